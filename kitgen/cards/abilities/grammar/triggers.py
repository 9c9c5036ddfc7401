"""The moments at which abilities trigger."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.cards.abilities.grammar.building import flat, is_among
from kitgen.cards.abilities.grammar.matching import Phrase, rule, rules, same
from kitgen.cards.abilities.grammar.nouns import Noun, listed
from kitgen.cards.abilities.grammar.scope import Mention, Scope, players, sure
from kitgen.cards.abilities.script import Do, Moment, Trigger, When
from kitgen.cards.abilities.terms import Amount, Count, Is, Math, Not, Of, Stat, Things

_ATTACKERS = Count(Is("Creature attacking"))
_ON_STACK = Mention("other", "other", frozenset({"spell"}), zone="stack", is_second=True)


class _Event(NamedTuple):
    """What happens to the subject, and what the rest of the ability may then speak of."""

    moment: Moment
    other: Things | None = None
    second: Mention | None = None
    only_if: Amount = 1
    by: Things | None = None


class _Subject(NamedTuple):
    each: tuple[Things, ...]
    mention: Mention
    batches: bool = False


def _trigger(*when: When, **fields: Any) -> Trigger:
    return Trigger(when, Do(()), **fields)


def _any(s: Scope, noun: Noun, *, many: bool = False) -> _Subject:
    # In a trigger, "another" is always said of this card.
    things = replace(noun.tagged("other") if noun.is_other else noun, is_other=False).all(s)
    sure(not noun.is_other or "creature" not in noun.names or "Equipment" not in s.card.type_line)
    return _Subject((things,), noun.mention("it", many=many), many)


def _or_this(s: Scope, noun: Noun) -> _Subject:
    found = _any(s, replace(noun, is_other=True))
    return found._replace(each=("this", *found.each))


rules("indefinite", {
    "(a|an) <noun>": lambda s, noun: sure(not noun.many) and noun,
    "another <noun>": lambda s, noun: replace(noun, is_other=True),
})  # fmt: skip
rules("subject", {
    "~": lambda s: _Subject(("this",), s.this()),
    "<attached>": lambda s, one: _Subject(("attached",), one),
    "<indefinite>": _any,
    "~ or (another|a|an) <noun>": _or_this,
    "one or more <noun>": lambda s, noun: _any(s, noun, many=True),
})  # fmt: skip


def _with(s: Scope, moment: Moment, noun: Noun) -> _Event:
    return _Event(moment, noun.all(s), replace(noun.mention("other", many=False), is_second=True))


@rule("event", "deals? [{combat}] damage [to <receiver>]")
def _deals(s: Scope, combat: str | None, to: tuple[Things, Mention | None] | None) -> _Event:
    moment: Moment = "deals combat damage" if combat else "deals damage"
    return _Event(moment, *to) if to else _Event(moment)


rules("receiver", {
    "(a|an) {player|opponent}": lambda s, who: (Is(who), players("that player")),
    "one of your opponents": lambda s: (Is("opponent"), players("that player")),
    "you": lambda s: ("you", None),
    "(a|an) {player|opponent} or [a] {planeswalker|battle}": lambda s, who, kind: (Is(f"{kind.title()}|{who}"), None),
    "<indefinite>": lambda s, noun: _with(s, "deals damage", noun)[1:3],
})  # fmt: skip
rules("aimer", {
    "a spell or ability [<controllers>]": lambda s, by: Is("spell|ability", by, "stack"),
    "<indefinite>": lambda s, noun: sure(noun.zone == "stack") and noun.all(s),
})  # fmt: skip
rules("event", {
    "enters?": lambda s: _Event("enters"),
    "enters? under your control": lambda s: _Event("enters", by="you"),
    "enters? under an opponent's control": lambda s: _Event("enters", by="opponents"),
    "(dies?|(is|are) put into a graveyard from the battlefield)": lambda s: _Event("dies"),
    "is put into your graveyard from the battlefield": lambda s: (
        _Event("dies", only_if=is_among(Of("owner", "it"), "you"))
    ),
    "leaves? the battlefield": lambda s: _Event("leaves"),
    "attacks?": lambda s: _Event("attacks"),
    "attacks you or a planeswalker you control": lambda s: _Event("attacks", only_if=is_among("that player", "you")),
    "attacks alone": lambda s: _Event("attacks", only_if=Math(_ATTACKERS, "==", 1)),
    "attacks while <fact>": lambda s, fact: _Event("attacks", only_if=fact),
    "attacks and isn't blocked": lambda s: _Event("is unblocked"),
    "blocks": lambda s: _Event("blocks"),
    "blocks <indefinite>": lambda s, noun: _with(s, "blocks", noun),
    "becomes blocked": lambda s: _Event("is blocked"),
    "becomes blocked by <indefinite>": lambda s, noun: _with(s, "is blocked by", noun),
    "becomes {tapped|untapped}": lambda s, state: _Event("is tapped" if state == "tapped" else "is untapped"),
    "becomes the target of <aimer>": lambda s, other: _Event("is targeted", other, _ON_STACK),
    "is dealt damage": lambda s: _Event("is dealt damage"),
})  # fmt: skip
listed("event list", "event", "or")
rules("events", {
    "blocks or becomes blocked by <indefinite>": lambda s, noun: (
        (_with(s, "blocks", noun), _with(s, "is blocked by", noun))
    ),
    "<event>": lambda s, event: (event,),
    "<event list>": lambda s, found: found[1],
})  # fmt: skip


@rule("happening", "<subject> <events>")
def _happens(s: Scope, subject: _Subject, events: tuple[_Event, ...]) -> Trigger:
    first, moments, one = events[0], {each.moment for each in events}, subject.mention
    sure(one.zone == "board" and all(each.only_if == first.only_if for each in events))
    if moments & {"dies", "leaves"}:
        gone = "graveyard" if moments == {"dies"} else "any"
        one = replace(one, now="it", zone=gone, nouns=one.nouns | {"card", "died"})

    if moments & {"dies", "leaves"} and "attached" in subject.each and "Aura" in s.card.type_line:
        s.mention(replace(s.this(), now=None, is_second=True))  # The Aura has gone too.
    s.is_on_board = "this" in subject.each
    s.mention(replace(one, term="it", now="it", nouns=one.nouns | {"attached"}) if one.term == "attached" else one)
    if all(each.second == first.second for each in events) and first.second:
        s.mention(first.second)
    elif first.by == "opponents" or (
        moments <= {"enters", "dies"} and getattr(subject.each[0], "by", "") == "opponents"
    ):
        s.mention(players("that player"))
    if all("damage" in each for each in moments) and not subject.batches:
        s.that_much = "amount"
    s.is_attack = moments <= {"attacks", "is unblocked", "is blocked", "is blocked by"} and not subject.batches
    if subject.each == ("this",) and moments == {"enters"} and "{X}" in s.card.cost:
        s.x = "x"
    when = [
        When(event.moment, replace(each, by=event.by) if event.by and isinstance(each, Is) else each, event.other)
        for event in events
        for each in subject.each
    ]
    if subject.batches and first.other:  # It triggers once for each player who is hit, but "it" holds all that hit any.
        sure(moments == {"deals combat damage"})
        s.lose("it")
    return _trigger(*when, only_if=first.only_if, batches=subject.batches)


def _who(s: Scope, who: Things) -> Things:
    if who != "you":
        s.mention(players("that player"))
    return who


rules("someone", {
    "you": lambda s: "you",
    "(a|each) player": lambda s: _who(s, "players"),
    "(an|each) opponent": lambda s: _who(s, "opponents"),
})  # fmt: skip


def _does(s: Scope, who: Things, moment: Moment, noun: Noun, zone: Any, **fields: Any) -> Trigger:
    sure(noun.by is None and noun.zone == {"stack": "stack", "board": "board"}.get(zone))
    subject = _any(s, replace(noun, by=None if who == "players" else who, zone=zone))
    named = [each for each in s.mentions if each.term == "this"]
    s.mention(subject.mention if zone == "stack" else replace(subject.mention, zone="graveyard"))
    for each in named:
        s.mention(each)
    return _trigger(When(moment, subject.each[0]), **fields)


def _this(s: Scope, moment: Moment, zone: Any) -> Trigger:
    s.zone, s.is_on_board = zone, True
    s.mention(replace(s.this(), zone=zone))
    s.x = "x" if moment == "is cast" and "{X}" in s.card.cost else None
    return _trigger(When(moment), zone=zone)


def _life(s: Scope, who: Things, verb: str) -> Trigger:
    s.that_much = "amount"
    return _trigger(When("gains life" if verb.startswith("gain") else "loses life", who))


def _nth(name: str, place: str) -> Amount:
    return Math(Stat(name, "that player"), "==", ("first", "second", "third").index(place) + 1)


_SPELL = Noun(names=frozenset({"spell"}), zone="stack")
rules("happening", {
    "you cast ~": lambda s: _this(s, "is cast", "stack"),
    "you cycle ~": lambda s: _this(s, "is cycled", "graveyard"),
    "<someone> casts? <indefinite>": lambda s, who, noun: _does(s, who, "is cast", noun, "stack"),
    "you cast <indefinite> during an opponent's turn": lambda s, noun: _does(
        s, "you", "is cast", noun, "stack", only_if=Not("your turn")
    ),
    "<someone> casts? (your|their) {first|second|third} spell each turn": lambda s, who, place: _does(
        s, who, "is cast", _SPELL, "stack", only_if=_nth("spells cast", place)
    ),
    "<someone> sacrifices? <indefinite>": lambda s, who, noun: _does(s, who, "is sacrificed", noun, "board"),
    # A card that is cycled is discarded too.
    "<someone> (discards?|cycles? or discards?) <indefinite>": lambda s, who, noun: (
        _does(s, who, "is discarded", noun, "hand")
    ),
    "<someone> cycles? <indefinite>": lambda s, who, noun: _does(s, who, "is cycled", noun, "hand"),
    "<someone> {gain|gains|lose|loses} life": _life,
    "<someone> draws? a card": lambda s, who: _trigger(When("draws", who)),
    "<someone> draws? (your|their) {second|third} card each turn": lambda s, who, place: _trigger(
        When("draws", who), only_if=_nth("cards drawn", place)
    ),
    "you're dealt damage": lambda s: s.restore({"that_much": "amount"}) or _trigger(When("is dealt damage", "you")),
    "you sacrifice ~": lambda s: replace(
        _happens(s, _Subject(("this",), s.this()), (_Event("dies"),)), when=(When("is sacrificed"),)
    ),
    "you attack": lambda s: _trigger(When("declares attackers", "you")),
    "you attack with <comparison> <noun>": lambda s, test, noun: _trigger(
        When("declares attackers", "you"), only_if=Math(Count(noun.tagged("attacking").all(s)), *test)
    ),
    "~ and at least <number> other creatures attack": lambda s, count: replace(
        _happens(s, _Subject(("this",), s.this()), (_Event("attacks"),)), only_if=Math(_ATTACKERS, ">", count)
    ),
})  # fmt: skip
_STEPS = {"first main phase": "main phase", "precombat main phase": "main phase"}
rules(
    "turn step",
    {"{upkeep|draw step|end step|first main phase|precombat main phase}": lambda s, step: _STEPS.get(step, step)},
)
rules("whose turn", {
    "your": lambda s: "you",
    "(each|the|each player's)": lambda s: _who(s, "players"),
    "each opponent's": lambda s: _who(s, "opponents"),
})  # fmt: skip
rules("moment", {
    "(when|whenever) <happening>": same,
    "at the beginning of <whose turn> <turn step>": lambda s, who, step: _trigger(When(step, who)),
    "at the beginning of combat on <whose turn> turn": lambda s, who: _trigger(When("combat", who)),
    "at the beginning of each combat": lambda s: _trigger(When("combat", "players")),
    "at end of combat": lambda s: _trigger(When("end of combat", "players")),
    "at the beginning of the <turn step> of <attached> 's controller": lambda s, step, one: _trigger(
        When(step, _who(s, Of("controller", one.live)))
    ),
})  # fmt: skip


@rule("moment", "(when|whenever) <happening!> (or|(and|or) (when|whenever)) <happening!>")
@rule("moment", "(when|whenever) <happening!> (and|or) <moment!>")
def _either(s: Scope, first: Phrase, second: Phrase) -> Trigger:
    """Only the card itself can be spoken of afterwards."""
    found: list[Trigger] = [each.read(Scope(s.card)) for each in (first, second)]
    sure(all(each == _trigger(*each.when) for each in found))
    sure(not any(when.moment in ("dies", "leaves") and when.subject == "this" for each in found for when in each.when))
    s.is_on_board = True
    return _trigger(*flat(*(each.when for each in found)))
