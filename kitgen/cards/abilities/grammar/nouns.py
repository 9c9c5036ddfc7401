"""Nouns with their adjectives and clauses, such as "nonblack creature you control with flying"."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kitgen.cards.abilities.grammar import vocabulary as words
from kitgen.cards.abilities.grammar.building import both, is_among, joined, uses
from kitgen.cards.abilities.grammar.matching import Phrase, rule, rules, same, word_kind
from kitgen.cards.abilities.grammar.scope import Mention, Scope, sure
from kitgen.cards.abilities.terms import Amount, Both, Count, Is, Math, Not, Of, Stat, Things, ZoneName

_SUPERTYPES = {"legendary": "Legendary", "basic": "Basic", "snow": "Snow"}
_HUES = (*words.COLOURS, "colorless", "monocolored", "multicolored")
_STATES = {each: each for each in ("tapped", "attacking", "blocking", "blocked", "enchanted", "equipped")}
_STATES |= {"untapped": "!tapped", "unblocked": "attacking !blocked"}
_ADJECTIVES = _SUPERTYPES | {each: each for each in _HUES} | _STATES | {"historic": "Artifact|Legendary|Saga"}
_ADJECTIVES |= {"outlaw": "Assassin|Mercenary|Pirate|Rogue|Warlock"}
_NEGATED = _ADJECTIVES | words.TYPES | {"token": "token"}
_HEADS = ("card", "spell", "permanent", "token", "source")


class Noun(Struct, frozen=True):
    tags: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()  # What a later "that" may call it.
    many: bool | None = None  # None for a word such as "Merfolk".
    by: Things | None = None
    zone: ZoneName | None = "board"  # None for a card whose place has not been said.
    where: Amount | None = None
    is_other: bool = False

    def tagged(self, *tags: str) -> "Noun":
        return replace(self, tags=(*self.tags, *tags))

    def such_that(self, where: Amount) -> "Noun":
        return replace(self, where=both(self.where, where))

    def held(self, zone: ZoneName, by: Things | None) -> "Noun":
        sure(self.zone is None and self.by is None)
        return replace(self, zone=zone, by=by)

    def among(self, things: Things) -> Is:
        sure(not self.is_other)
        return Is(" ".join(self.tags), self.by, where=self.where, among=things)

    def all(self, s: Scope) -> Is:
        noun = _other(s, self) if self.is_other else self
        return Is(" ".join(noun.tags), noun.by, sure(noun.zone), noun.where)

    def mention(self, term: Things | None, *, many: bool) -> Mention:
        owner = self.by if self.zone not in ("board", "stack") else None
        return Mention(term, term, self.names, many, self.zone or "library", owner)


def _other(s: Scope, noun: Noun) -> Noun:
    """Settles what "other" sets a noun apart from."""
    rivals = [each for each in s.mentions if each.names_any(noun.names) and each.term != "this" and not each.many]
    rivals = [each for each in rivals if each.term != "each"]
    if not rivals:
        sure(not s.card.is_spell or noun.zone != "board")
        sure(not s.is_object or sure(s.subject).term == "this")
        sure("creature" not in noun.names or not ("Aura" in s.card.type_line or "Equipment" in s.card.type_line))
        return noun.tagged("other")
    sure(len(rivals) == 1 and (s.card.is_spell or rivals[0].term == "attached" or "attached" in rivals[0].nouns))
    return noun.such_that(Not(is_among("each", rivals[0].known)))


def _negated(word: str) -> str | None:
    tag = _NEGATED.get(word.removeprefix("non").removeprefix("-"), "") if word.startswith("non") else ""
    return f"!{tag}" if tag.replace("-", "").isalpha() else None


word_kind("adjective", lambda word: _ADJECTIVES.get(word) or _negated(word))
word_kind("colour", lambda word: word if word in words.COLOURS else None)
word_kind("type", words.TYPES.get)
word_kind("type word", lambda word: word if word in words.TYPES or word in words.PLURAL_TYPES else None)
word_kind("head", lambda word: word if word.removesuffix("s") in _HEADS else None)


def listed(kind: str, item: str, joints: str = "or|and|and/or") -> None:
    """Adds the kind for "a or b" and "a, b, or c". Its value is the joint and the items."""
    rules(kind, {
        f"<{item}> [,] {{{joints}}} <{item}>": lambda s, first, joint, last: (joint, (first, last)),
        f"<{item}> , <{kind}>": lambda s, first, rest: (rest[0], (first, *rest[1])),
    })  # fmt: skip


listed("adjective list", "adjective", "or|and/or")
listed("type list", "type word")


@rule("quality", "<adjective list>")
def _any_quality(s: Scope, found: tuple[str, tuple[str, ...]]) -> str:
    sure(not any("!" in tag for tag in found[1]))
    return "|".join(found[1])


rule("quality", "<adjective>")(same)
rules("qualities", {"<quality> [[,] <qualities>]": lambda s, tag, rest: (*tag.split(), *(rest or ()))})
rules("types", {"<type word> [<types>]": lambda s, word, rest: (word, *(rest or ()))})


def _typed(groups: Sequence[Sequence[str]], head: str | None) -> Noun:
    """Each group holds type words, of which one must fit."""
    kinds = [[words.TYPES.get(word) or words.PLURAL_TYPES[word] for word in group] for group in groups]
    every = {kind for group in kinds for kind in group}
    last = head or groups[-1][-1]
    head = head and head.removesuffix("s")
    many = last != head if head else None if kinds[-1][-1] in words.UNCHANGED_IN_PLURAL else last not in words.TYPES
    names = {kind.lower() for kind in every} | {head or "permanent"}
    names |= {"creature"} if every & words.CREATURE_TYPES else {"land"} if every & {*words.LAND_TYPES} else set()
    tags = ["|".join(group) for group in kinds]
    if head == "token" or (head == "permanent" and not tags):
        tags.append(head)
    sure(head in ("card", "spell", "source") or not every & {"Instant", "Sorcery"})
    zone: ZoneName | None = None if head in ("card", "source") else "stack" if head == "spell" else "board"
    return Noun(tuple(tags), frozenset(names), many, zone=zone)


@rule("plain noun", "[<qualities>] (<types> [<head>]|<head>)")
def _plain(s: Scope, tags: tuple[str, ...] | None, types: tuple[str, ...] | None, *heads: str | None) -> Noun:
    head = heads[0] or heads[1]
    sure(all(word in words.TYPES for word in (types or ())[: None if head else -1]))
    noun = _typed([[word] for word in types or ()], head)
    return replace(noun, tags=(*(tags or ()), *noun.tags))


@rule("plain noun", "[<qualities>] [<type>] permanent {card|cards|spell|spells}")
def _permanent_card(s: Scope, tags: tuple[str, ...] | None, kind: str | None, head: str) -> Noun:
    noun = _typed([[kind.lower()]] if kind else [], head)
    return replace(noun, tags=(*(tags or ()), *noun.tags, "permanent"), names=noun.names | {"permanent"})


@rule("plain noun", "[<qualities>] <type list> [{creature|creatures}] [<head>]")
def _either(s: Scope, tags: tuple[str, ...] | None, found: Any, creature: str | None, head: str | None) -> Noun:
    joint, types = found
    noun = _typed([types, [creature]] if creature else [types], head)
    kinds = {*noun.tags[0].split("|")}
    sure(joint != "and" or noun.many is not False or s.is_each)
    sure(not creature or kinds <= words.CREATURE_TYPES)
    sure(not (head and any(word not in words.TYPES for word in types)))
    for tag in tags or ():  # Some adjectives may be meant for the first type alone.
        is_shared = tag.lstrip("!").split("|")[0] in (*_HUES, "token", "tapped")
        sure(is_shared or creature or (tag == "Basic" and kinds <= {*words.BASIC_TYPES}))
    return replace(noun, tags=(*(tags or ()), *noun.tags))


@rule("noun", "[{other}] <plain noun> [<clauses>]")
def _noun(s: Scope, other: str | None, noun: Noun, clauses: tuple[Any, ...] | None) -> Noun:
    for clause in clauses or ():
        noun = clause(noun)
    return replace(noun, is_other=noun.is_other or bool(other))


rules("alternative", {"<plain noun> [<having>]": lambda s, noun, clause: clause(noun) if clause else noun})
listed("alternatives", "alternative", "or|and/or")


@rule("noun", "<alternatives> [<place>]")
def _union(s: Scope, found: tuple[str, tuple[Noun, ...]], place: Any) -> Noun:
    """Reads such nouns as "artifact or tapped creature", whose parts have their own adjectives."""
    first, *_, last = nouns = found[1]
    sure(all(each.zone == last.zone for each in nouns))
    has_adjective = [each.tags[0] not in words.TYPES.values() if each.tags else False for each in nouns]
    sure(not has_adjective[0] or all(has_adjective) or last.zone != "board")
    sure(first.where or not last.where)  # Such a clause may be meant for all of them.
    where = joined("or", (Count(each.among("each")) for each in nouns))
    noun = replace(last, tags=(), where=where, names=frozenset().union(*(each.names for each in nouns)))
    return place(noun) if place else noun


def _tag(*tags: str) -> Any:
    return lambda noun: noun.tagged(*tags)


def _where(where: Amount) -> Any:
    return lambda noun: noun.such_that(where)


def _of_creatures(clause: Any) -> Any:
    """In "artifact or creature with flying" the clause is for the creature alone."""

    def add(noun: Noun) -> Any:
        sure(not any("|" in tag and {*tag.split("|")} & {*words.CARD_TYPES} for tag in noun.tags))
        return clause(noun)

    return add


def _controlled(by: Things) -> Any:
    return lambda noun: sure(noun.by is None and noun.zone in ("board", "stack")) and replace(noun, by=by)


@rule("having", "with {power|toughness|mana value} <comparison>")
def _measured(s: Scope, name: str, comparison: tuple[Any, Amount]) -> Any:
    sure(not uses(comparison[1], "each"))
    clause = _where(Math(Stat(name.removeprefix("mana "), "each"), *comparison))
    return clause if name == "mana value" else _of_creatures(clause)


def _has(keyword: str) -> str:
    return f"has:{keyword.replace(' ', '_')}"


rules("having", {
    "with <keyword name>": lambda s, name: _of_creatures(_tag(_has(name))),
    "with <keyword name> or <keyword name>": lambda s, a, b: _of_creatures(_tag(f"{_has(a)}|{_has(b)}")),
    "without <keyword name>": lambda s, name: _of_creatures(_tag(f"!{_has(name)}")),
    "with total power and toughness <comparison>": lambda s, test: _of_creatures(
        _where(Math(Math(Stat("power", "each"), "+", Stat("toughness", "each")), *test))
    ),
    "with power or toughness <comparison>": lambda s, test: _of_creatures(
        _where(joined("or", (Math(Stat(name, "each"), *test) for name in ("power", "toughness"))))
    ),
    "with [a|one or more] [<counter kind>] counters? on (it|them)": lambda s, kind: _tag(f"counter:{kind or 'any'}"),
    "with no [<counter kind>] counters on (it|them)": lambda s, kind: _tag(f"!counter:{kind or 'any'}"),
})  # fmt: skip
rules("controllers", {
    "you control": lambda s: "you",
    "(you don't control|an opponent controls|your opponents control)": lambda s: "opponents",
    "<player> controls?": lambda s, who: who.known,
})  # fmt: skip
rules("holder", {
    "your": lambda s: "you",
    "(a|any|all|each)": lambda s: None,
    "(an opponent's|your opponents')": lambda s: "opponents",
    "<player's>": lambda s, who: who.known,
})  # fmt: skip
rules("place", {
    "<controllers>": lambda s, by: _controlled(by),
    "(from|in) <holder> {graveyard|graveyards|hand}": lambda s, by, zone: lambda noun: noun.held(zone.rstrip("s"), by),
    "in graveyards": lambda s: lambda noun: noun.held("graveyard", None),
})  # fmt: skip


def _aimed_at(s: Scope, noun: Noun, player: Things | None = None) -> Any:
    """A creature spell or a creature card is not "a creature", so the target must be on the board."""
    sure(noun.zone == "board" and not noun.is_other)
    return _where(is_among(Of("targets", "each"), Both((player, noun.all(s))) if player else noun.all(s)))


rules("clause of a noun", {
    "<having>": same,
    "<place>": same,
    "on the battlefield": lambda s: lambda noun: sure(noun.zone == "board") and noun,
    "you own": lambda s: _where(is_among(Of("owner", "each"), "you")),
    "(you cast|you control cast)": lambda s: _controlled("you"),
    "your opponents cast": lambda s: _controlled("opponents"),
    "named ~": lambda s: _tag(f"named:{sure(s.card.name).replace(' ', '_')}"),
    "of the chosen (type|color)": lambda s: _tag("chosen"),
    "(that's|that are) <quality>": lambda s, tag: _tag(*tag.split()),
    "that's (a|an) <type> [or [a|an] <type>]": lambda s, a, b: _tag(f"{a}|{b}" if b else a),
    "that (isn't|aren't) [a|an] <type>": lambda s, kind: _tag(f"!{kind}"),
    "(that was|that were) dealt damage this turn": lambda s: _tag("damaged"),
    "that entered this turn": lambda s: _tag("new"),
    "other than ~": lambda s: _tag("other"),
    "(blocking or blocked by) <one>": lambda s, one: _where(is_among("each", Of("foes", one.permanents))),
    "blocking <one>": lambda s, one: lambda noun: noun.tagged("blocking").such_that(
        is_among("each", Of("foes", one.permanents))
    ),
    "attached to <bearer>": lambda s, one: _where(is_among("each", Of("attachments", one.permanents))),
    "that targets ~": lambda s: _where(is_among(Of("targets", "each"), s.mention(s.this()).live)),
    "that targets you or (a|an) <noun>": lambda s, noun: _aimed_at(s, noun, "you"),
    "that targets you": lambda s: _where(is_among(Of("targets", "each"), "you")),
    "that targets (a|an|one or more) <noun>": _aimed_at,
})  # fmt: skip


@rule("clauses", "<clause of a noun!> [<clauses!>]")
def _clauses(s: Scope, first: Phrase, rest: Phrase | None) -> tuple[Any, ...]:
    # A clause after an inner noun is that noun's, as in "that targets a permanent you control".
    sure(not rest or not {"targets", "number", "among"} & {*first.words} or rest.words[0] == "from")
    return first.read(s), *(rest.read(s) if rest else ())
