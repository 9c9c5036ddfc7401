"""A deck for REAL Magic: how one is built, and what makes one legal."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from kitgen.cards.card import Face, Format
from kitgen.cards.cost import COLOURS
from kitgen.cards.traits import Trait
from kitgen.variants.deckbuilding.checked_deck import Contents, Finding, Severity, total
from kitgen.variants.deckbuilding.checks import no_banned_cards, real_cards_only, within_format
from kitgen.variants.deckbuilding.recipe import DeckRequest, Recipe, Slot
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.rules import AGILITIES, DECK_SIZE, SIDEBOARD_SIZE
from kitgen.words import counted, listed

_BASICS = dict(zip(COLOURS, ("Plains", "Island", "Swamp", "Mountain", "Forest"), strict=True))
_LANDS = 48
_PAIR = 2
# By mana value, the agility of each pair of creatures. Slow ones are worth having only when they are big.
_CREATURES = {1: (2, 3), 2: (2, 2, 3, 3, 2), 3: (2, 3, 3, 2, 1, 1), 4: (2, 2, 3, 3, 1), 5: (1, 3, 2), 6: (1, 3)}
_REMOVAL = {range(1, 3): 4, range(3, 5): 4}  # Pairs again.
_ARTIFACTS = {range(1, 3): 4, range(3, 5): 6}  # Single cards. One is worth its mana value to a creature.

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


def _is_awkward(face: Face) -> bool:
    """Basic lands of two colours cannot pay it, or seldom on time."""
    symbols = [symbol for symbol in face.cost.symbols if not symbol.isdecimal()]
    return len(symbols) > 2 or any(symbol not in COLOURS for symbol in symbols)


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
    return 5 * weakness + (0 if fights else 15) + (0 if face.text else 3)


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
    return (0 if _is_plain(face, _EQUIPMENT_LINE) else 2) + (4 if _is_awkward(face) else 0)


def _obscurity(face: Face) -> int:
    return 2


def _is_removal(face: Face) -> bool:
    return Trait.REMOVAL in face.traits and not face.is_creature


def _is_equipment(face: Face) -> bool:
    return "Equipment" in face.type_line and not face.is_creature


def _has_agility(agility: int, face: Face) -> bool:
    return suggested_agility(face) == agility


_HAS_AGILITY = {agility: partial(_has_agility, agility) for agility in AGILITIES}


def _slots(request: DeckRequest) -> Iterator[Slot]:
    colours, turn = tuple(request.colours), cycle(request.colours)
    creature = partial(Slot, type="Creature", flaws=_creature_flaws, obscurity=_creature_obscurity, copies=_PAIR)
    any_creature = creature(colours=(*colours, request.colours, ""), values=range(1, 7))
    for value, agilities in _CREATURES.items():
        exact, near = range(value, value + 1), range(max(value - 1, 1), value + 2)
        for agility in agilities:
            fits, kind = _HAS_AGILITY[agility], f"agility-{agility} creature"
            stand_ins = (
                creature(colours=(*colours, ""), values=near, fits=fits),
                creature(colours=colours, values=exact),
            )
            yield creature(
                _PAIR, colours=(next(turn),), values=exact, fits=fits, kind=kind, or_else=(*stand_ins, any_creature)
            )
    removal = partial(
        Slot,
        fits=_is_removal,
        kind="removal spell",
        flaws=_removal_flaws,
        obscurity=_obscurity,
        is_key=True,
        copies=_PAIR,
    )
    any_removal = removal(colours=(*colours, request.colours, ""), values=range(1, 6))
    for values, pairs in _REMOVAL.items():
        for colour in colours:
            count = _PAIR * pairs // len(colours)
            yield removal(count, colours=(colour,), values=values, or_else=(any_removal, any_creature))
    artifact = partial(
        Slot,
        type="Artifact",
        fits=_is_equipment,
        kind="Equipment card",
        flaws=_artifact_flaws,
        obscurity=_obscurity,
        is_key=True,
    )
    for values, count in _ARTIFACTS.items():
        any_artifact = artifact(colours=(*colours, ""), values=range(1, 7))
        yield artifact(count, colours=("",), values=values, or_else=(any_artifact, any_creature))
    for colour in colours:
        yield Slot(_LANDS // len(colours), names=(_BASICS[colour],))


def _sizes(deck: Contents) -> Iterator[Finding]:
    if deck.size < DECK_SIZE:
        has = counted(deck.size, "card")
        yield Severity.PROBLEM, f"The deck has {has}, and needs {DECK_SIZE} or more. Add {DECK_SIZE - deck.size}."
    if (over := deck.sideboard_size - SIDEBOARD_SIZE) > 0:
        has = counted(deck.sideboard_size, "card")
        yield Severity.PROBLEM, f"The sideboard has {has}, and the limit is {SIDEBOARD_SIZE}. Take out {over}."


def _make_up(deck: Contents) -> Iterator[Finding]:
    creatures: Counter[int] = Counter()
    for each in deck.having(lambda face: face.is_creature):
        creatures[suggested_agility(each.face)] += each.count
    lands = counted(total(deck.having(lambda face: face.is_land)), "land")
    agilities = listed(f"{creatures[agility]} of agility {agility}" for agility in AGILITIES)
    if not deck.unknown:
        yield Severity.NOTE, f"It has {lands} and {counted(creatures.total(), 'creature')}: {agilities}."


RECIPE = Recipe(
    title="A REAL Magic deck",
    size=DECK_SIZE,
    slots=lambda request: tuple(_slots(request)),
    rules=(_sizes, real_cards_only, no_banned_cards, within_format, _make_up),
    max_colours=2,
    formats=(Format.VINTAGE, Format.LEGACY, Format.STANDARD),
)
