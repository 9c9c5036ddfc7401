"""Judging any card by its text, for where a collection, a format or a ban leaves too few of the listed cards."""

import re

from msgspec.structs import replace

from kitgen.cards.card import Face
from kitgen.cards.cost import COLOURS
from kitgen.cards.traits import Trait
from kitgen.variants.deckbuilding.recipe import Slot
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.decks.colour_cards import Job, cards_for

# A card plays well in any deck if every line of its text is one of these.
_KEYWORD = "(?:flying|reach|trample|vigilance|haste|flash|first strike|double strike|deathtouch|lifelink|menace)"
_KEYWORDS = rf"{_KEYWORD}(?:(?:,|, and| and) {_KEYWORD})*"
_GAIN = r"(?:(?:you )?draw a card|you gain \d life|scry \d|create (?:a|two) \d/\d [\w ]+ creature tokens?)"
_CREATURE_LINE = rf"{_KEYWORDS}|when this creature (?:enters|dies), {_GAIN}\."
_PRICE = r"(?:(?:its|that creature's) controller (?:creates|gains|manifests|may search)|you (?:gain|lose))[^.]+"
_VICTIM = (
    r"target (?:attacking |attacking or blocking |tapped |nonblack |nonartifact(?:, nonblack)? |artifact or )?"
    r"creature(?: or \w+)?(?: an opponent controls)?"
)
_REMOVAL_LINE = (
    rf"(?:(?:destroy|exile) {_VICTIM}|[^.:]+ deals [3-6] damage to (?:any target|{_VICTIM})(?: and \d damage to you)?"
    rf"|{_VICTIM} gets -[3-6]/-[3-6] until end of turn|return {_VICTIM} to its owner's hand"
    rf"|put {_VICTIM} on top of its owner's library"
    r"|target creature you control (?:gets \+\d/\+\d until end of turn\. (?:then )?it )?"
    r"(?:fights|deals damage equal to its power to) target creature (?:you don't control|an opponent controls))"
    rf"\.(?: {_GAIN}\.| it can't be regenerated\.| {_PRICE}\.)*|{_GAIN}\.|foretell \S+"
)
_EQUIPMENT_LINE = (
    rf"equipped creature (?:gets \+[1-9]/\+\d(?: and has {_KEYWORDS})?|has {_KEYWORDS})\.|equip \{{[1-3]\}}"
)
_BOUNCE = re.compile(r"owner's hand", re.IGNORECASE)
# Signs that a card leans on others: a mechanic that needs a deck built for it, or a type that it does not make itself.
_THEME = re.compile(
    r"\{[ES]\}|\b(?:energy|snow|affinity|improvise|metalcraft|delirium|constellation|historic|party|domain|chosen type"
    r"|(?:artifact|enchantment|legendary|multicolou?red)s? (?:\w+ )?(?:you control|of yours|cards?|spells?)"
    r"|(?:control|sacrifice|whenever|each time) (?:an|another) (?:artifact|enchantment))\b",
    re.IGNORECASE,
)
_TYPE = re.compile(r"(?<=[a-z,] )(?!Equipment|Aura)[A-Z][a-z]+")
_MAKES_TOKENS = re.compile(r"[^.]*\btokens?\b[^.]*")
# Removal that wants a sacrifice, or takes only one sort of creature.
_NARROW = re.compile(
    r"sacrifice an? |(?:with|that has) (?:flying|defender)|\b(?:white|blue|black|red|green) (?:creature|permanent)"
    r"|(?:it's|it is|that is) (?:white|blue|black|red|green)",
    re.IGNORECASE,
)
_TRICK = re.compile(r"target creature[^.]* \+\d/\+\d", re.IGNORECASE)
_SWEEPER = re.compile(
    r"(?:destroy|exile) all creatures\.|deals [3-9] damage to each creature(?: and each \w+)?\."
    r"|all creatures get -[3-9]/-[3-9]|every creature is destroyed",
    re.IGNORECASE,
)
_DRAW = re.compile(r"\bdraws? (?:two|three)\b", re.IGNORECASE)
# What an ability adds to a body, in points of power or toughness.
_WORTH = {
    Trait.FLYING: 1,
    Trait.FIRST_STRIKE: 1,
    Trait.HASTE: 1,
    Trait.TRAMPLE: 1,
    Trait.DEATHTOUCH: 2,
    Trait.DOUBLE_STRIKE: 2,
    Trait.FASTTRIP: 2,
    Trait.REMOVAL: 3,
}


def _is_plain(face: Face, pattern: str) -> bool:
    lines = re.sub(r" ?\([^)]*\)", "", face.text.lower()).splitlines()
    return all(re.fullmatch(pattern, line) for line in lines if line)


def _stands_alone(face: Face) -> bool:
    text = re.sub(r" ?\([^)]*\)", "", face.text).replace(face.name, "it").replace(face.name.partition(",")[0], "it")
    return not (_THEME.search(text) or _TYPE.search(_MAKES_TOKENS.sub("", text)))


def _is_awkward(face: Face) -> bool:
    """Basic lands of two colours cannot pay it, or seldom on time."""
    symbols = [symbol for symbol in face.cost.symbols if not symbol.isdecimal()]
    return len(symbols) > 2 or any(symbol not in COLOURS for symbol in symbols)


def _leaning(face: Face) -> int:
    """So many flaws that only a collection with nothing else offers such a card."""
    return 0 if _stands_alone(face) else 40


def _creature_flaws(face: Face) -> int:
    """A good creature is worth twice its mana value, and one more if it is cheap."""
    if not (face.power.isdecimal() and face.toughness.isdecimal()) or face.toughness == "0":
        return 50
    power, value = int(face.power), face.cost.value
    body = power + int(face.toughness)
    worth = body + sum(_WORTH.get(trait, 0) for trait in face.traits)
    if Trait.FLYING in face.traits and power > 2:
        worth += 1
    fights = power >= max(value / 2, 1) and Trait.DEFENDER not in face.traits and not _is_awkward(face)
    good = 2 * value + 1 if value < 4 else 2 * value
    weakness = min(max(good - worth, 0), 3)
    return _leaning(face) + 5 * weakness + (0 if fights else 15) + (0 if face.text else 3)


def _creature_obscurity(face: Face) -> int:
    """An unknown card's text may hide a drawback, or lean on cards that this deck lacks."""
    return 4 if _is_plain(face, _CREATURE_LINE) else 14


def _removal_flaws(face: Face) -> int:
    """Removal that draws a card is mostly weak or narrow, and a bounced creature comes back."""
    is_weak = Trait.FASTTRIP in face.traits
    return (
        (0 if _is_plain(face, _REMOVAL_LINE) else 6)
        + (9 if _is_awkward(face) else 0)
        + (2 if is_weak else 0)
        + (3 if _BOUNCE.search(face.text) else 0)
    )


def _artifact_flaws(face: Face) -> int:
    return _leaning(face) + (0 if _is_plain(face, _EQUIPMENT_LINE) else 2) + (4 if _is_awkward(face) else 0)


def _wordiness(face: Face) -> int:
    return len(face.text) // 60 + (4 if _is_awkward(face) else 0)


def _is_spell(face: Face) -> bool:
    return not face.is_creature and not face.is_land and _stands_alone(face)


def _is_slow(face: Face) -> bool:
    return suggested_agility(face) == 1 and _stands_alone(face)


def _is_removal(face: Face) -> bool:
    is_general = Trait.REMOVAL in face.traits and _is_spell(face) and not _NARROW.search(face.text)
    return is_general or face.name in _LISTED_REMOVAL


def _is_trick(face: Face) -> bool:
    return (
        "Instant" in face.types and bool(Trait.PROTECTS in face.traits or _TRICK.search(face.text)) and _is_spell(face)
    )


def _is_sweeper(face: Face) -> bool:
    return not face.is_permanent and bool(_SWEEPER.search(face.text)) and _is_spell(face)


def _is_draw(face: Face) -> bool:
    return not face.is_permanent and bool(_DRAW.search(face.text)) and _is_spell(face)


def _is_equipment(face: Face) -> bool:
    return "Equipment" in face.type_line and not face.is_creature


_LISTED_REMOVAL = frozenset(cards_for(Job.REMOVAL, COLOURS))
_CREATURE = Slot(type="Creature", kind="creature", flaws=_creature_flaws, obscurity=_creature_obscurity)

# Any card that does the job. The deck adds the count, the colours and the mana values.
STAND_INS = {
    Job.CREATURE: _CREATURE,
    Job.SLOW_CREATURE: replace(_CREATURE, kind="agility-1 creature", fits=_is_slow),
    Job.REMOVAL: Slot(kind="removal spell", fits=_is_removal, flaws=_removal_flaws, is_key=True),
    Job.TRICK: Slot(type="Instant", kind="trick", fits=_is_trick, flaws=_wordiness),
    Job.SWEEPER: Slot(kind="sweeper", fits=_is_sweeper, flaws=_wordiness),
    Job.DRAW: Slot(kind="card-draw spell", fits=_is_draw, flaws=_wordiness),
    Job.EQUIPMENT: Slot(type="Artifact", kind="Equipment card", fits=_is_equipment, flaws=_artifact_flaws, is_key=True),
}
