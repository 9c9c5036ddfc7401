"""Static abilities, and those that say how a card enters or is cast."""

import re
from typing import Any

from msgspec.structs import replace

from kitgen.cards.abilities.grammar.building import at_least_zero, both, opposite, swapped, times, uses
from kitgen.cards.abilities.grammar.changes import said_of
from kitgen.cards.abilities.grammar.matching import Phrase, rule, rules, same, word_kind
from kitgen.cards.abilities.grammar.nouns import Noun
from kitgen.cards.abilities.grammar.scope import Mention, Scope, sure
from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.script import (
    Ability,
    Blocking,
    Change,
    Cost,
    Costs,
    Enters,
    ExtraCost,
    Forbid,
    If,
    Keyword,
    Name,
    OtherCost,
    Pay,
    Static,
    Tap,
)
from kitgen.cards.abilities.terms import Amount, Math, Not, Of, Things

Abilities = tuple[Ability, ...]

word_kind("generic", lambda word: int(word[1:-1]) if re.fullmatch(r"\{[0-9]{1,2}\}", word) else None)


@rule("standing", "<things> [each|also] <predicates!>")
def _changed(s: Scope, subject: Mention, phrase: Phrase) -> Abilities:
    found = said_of(s, subject, phrase)
    sure(not s.first and not any(until for _, until in found) and "becomes" not in phrase.words)
    return tuple(does if isinstance(does, Blocking) else Static(subject.live, does) for does, _ in found)


def _has(things: Things, keyword: str) -> Abilities:
    return (Static(things, Change(gains=(keyword,))),)


def _printed(s: Scope, place: int) -> int:
    figure = s.card.size.split("/")[place] if "/" in s.card.size else ""
    return int(sure(re.fullmatch(r"[0-9]+", figure))[0])


def _sized(s: Scope, power: Amount, toughness: Amount) -> Abilities:
    sure("*" in s.card.size or s.card.name == "")
    return (Static("this", Change(base=(power, toughness))),)


def _spells(s: Scope, noun: Noun, by: Things | None = None) -> Things:
    sure(noun.zone == "stack" and noun.many and not any(isinstance(each, Of) for each in terms_in(noun.where)))
    return replace(noun, by=by or noun.by).all(s)


def _costs(spells: Things, amount: Amount, way: str, tally: Amount | None) -> Abilities:
    return (Costs(spells, times(times(-1 if way == "less" else 1, amount), tally or 1)),)


word_kind("x symbol", lambda word: True if word == "{x}" else None)
rules("discount", {"[up to] <generic>": same, "<x symbol>": lambda s, _: sure(s.x == "n" and s.x)})
rules("standing", {
    "you control <attached>": lambda s, one: (Static(one.live, Change(control=True)),),
    "you have {hexproof|shroud}": lambda s, name: _has("you", name),
    "<side> (have|has) no maximum hand size": lambda s, who: _has(who, "no hand limit"),
    "<side> may play an additional land on each of (your|their) turns": lambda s, who: _has(who, "extra land"),
    "<side> can't gain life": lambda s, who: _has(who, "can't gain life"),
    "<side> play with their hands revealed": lambda s, who: _has(who, "hand revealed"),
    "<side> can't cast <noun>": lambda s, who, noun: (Forbid(_spells(s, noun, who)),),
    "<noun> can't be cast": lambda s, noun: (Forbid(_spells(s, noun)),),
    "<attached> 's activated abilities can't be activated": lambda s, one: _has(one.live, "can't activate"),
    "activated abilities of <group> can't be activated": lambda s, things: _has(things.permanents, "can't activate"),
    "<noun> costs? <discount> {less|more} to cast [for each <tally>]": lambda s, noun, n, way, tally: _costs(
        _spells(s, noun), n, way, tally
    ),
    "each <noun> costs <discount> {less|more} to cast": lambda s, noun, n, way: _costs(
        _spells(s, replace(noun, many=True)), n, way, None
    ),
    "~ costs <discount> {less|more} to cast [for each <tally>]": lambda s, n, way, tally: _costs("this", n, way, tally),
    "~'s power and toughness are each equal to <amount>": lambda s, amount: _sized(s, amount, amount),
    "~'s power is equal to <amount>": lambda s, amount: _sized(s, amount, _printed(s, 1)),
    "~'s toughness is equal to <amount>": lambda s, amount: _sized(s, _printed(s, 0), amount),
    "~'s power is equal to <amount> and its toughness is equal to that number plus <number>": lambda s, amount, more: (
        _sized(s, amount, Math(amount, "+", more))
    ),
    "<prevention!>": lambda s, phrase: sure("turn" not in phrase.words) and phrase.read(s),
})  # fmt: skip


# Entering.


@rule("entering", "[{tapped}] [and] [with <counters!> on (it|them) [for each <tally>]]")
def _entering(s: Scope, tapped: str | None, phrase: Phrase | None, tally: Amount | None) -> Enters:
    with s.having(x=s.x or ("x" if "{X}" in s.card.cost else None)):
        kind, count = phrase.read(s) if phrase else ("", 0)
    sure(tapped or kind)
    return Enters(tapped=bool(tapped), counters=(kind, times(count, tally or 1)) if kind else None)


rule("entering", "with a number of <counter kind> counters on it equal to <amount>")(
    lambda s, kind, count: Enters(counters=(kind, count))
)


@rule("standing", "<things> enters? <entering>")
def _enters(s: Scope, things: Mention, how: Enters) -> Abilities:
    sure(things.term == "this" or not uses(how, "x"))
    return (replace(how, things=things.permanents),)


@rule("standing", "<one> enters <entering> and with <grants>")
def _enters_with(s: Scope, one: Mention, how: Enters, abilities: Abilities) -> Abilities:
    sure(one.term == "this" and all(isinstance(each, Keyword) for each in abilities))
    return how, Static("this", Change(gains=tuple(each.name for each in abilities if isinstance(each, Keyword))))


def _unless_paid(s: Scope, cost: Cost) -> Abilities:
    return (Enters(does=(Pay(cost), If(Not("did"), (Tap(),)))),)


rules("static", {
    "as (~|it) enters , choose a {color|creature type}": lambda s, kind: (Enters(does=(Name(kind),)),),
    "as ~ enters , you may <toll> . if you don't , (it|~) enters tapped": _unless_paid,
    "~ can't be countered": lambda s: (Keyword("can't be countered"),),
    "~ can be your commander": lambda s: (Keyword("commander"),),
    "as an additional cost to cast ~ , <cost>": lambda s, cost: (ExtraCost(sure("X" not in cost.mana and cost)),),
    "[if <condition> ,] you may <cost> rather than pay ~'s mana cost": lambda s, condition, cost: (
        OtherCost("other cost", sure("X" not in cost.mana + s.card.cost and cost), condition=condition or 1),
    ),
    "if <condition> , you may cast ~ without paying its mana cost": lambda s, condition: (
        OtherCost("free", sure("X" not in s.card.cost and Cost()), condition=condition),
    ),
})  # fmt: skip


# Conditions.


def _while(abilities: Abilities, condition: Amount, word: str = "as long as") -> Abilities:
    sure(not uses(condition, "each"))
    for each in abilities:
        sure(isinstance(each, Static | Blocking | Forbid | Costs | Enters))
        # "If" is tested once, and so it suits a lasting change only where the answer cannot change.
        sure(
            word != "if"
            or not isinstance(each, Static)
            or condition == "kicked"
            or each.change.gains[:1] == ("can't block",)
        )
        sure(word == "if" or word == "unless" or not isinstance(each, Enters))
    holds = opposite(condition) if word == "unless" else condition
    return tuple(replace(each, condition=both(getattr(each, "condition", 1), holds)) for each in abilities)


@rule("conditional", "<standing!> [,] where x is <amount!>")
def _where_x(s: Scope, phrase: Phrase, amount: Phrase) -> Any:
    with s.having(x="n"):
        abilities = phrase.read(s)
    return swapped(sure(uses(abilities, "n") and abilities), "n", at_least_zero(amount.read(s)))


rules("conditional", {
    "<standing>": same,
    "<standing> [,] and <standing>": lambda s, first, second: first + second,
})  # fmt: skip
rules("static", {
    "<conditional>": same,
    "<standing> {as long as|if|unless} <condition>": lambda s, found, word, condition: _while(found, condition, word),
    "{as long as|if} <condition> , <conditional>": lambda s, word, condition, found: _while(found, condition, word),
    "during your turn , <conditional>": lambda s, found: _while(found, "your turn"),
    "<standing> during your turn": lambda s, found: _while(found, "your turn"),
    "during turns other than yours , <conditional>": lambda s, found: _while(found, Not("your turn")),
})  # fmt: skip
