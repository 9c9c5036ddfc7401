"""Phrases that give a number."""

import re
from typing import Any

from kitgen.cards.abilities.grammar.building import joined, times
from kitgen.cards.abilities.grammar.matching import Phrase, rule, rules, same, word_kind
from kitgen.cards.abilities.grammar.nouns import Noun
from kitgen.cards.abilities.grammar.scope import Mention, Scope, sure
from kitgen.cards.abilities.grammar.things import it
from kitgen.cards.abilities.grammar.vocabulary import COLOURS, NUMBERS
from kitgen.cards.abilities.terms import Amount, Count, Is, Kinds, Math, Stat, Things

_SIZE = re.compile(r"(\d{1,3}|x)/(\d{1,3}|x)")
_BOOST = re.compile(r"([+-](?:\d{1,3}|x))/([+-](?:\d{1,3}|x))")
# These counters have rules of their own, or the word is no counter's name.
_NO_PLAIN_COUNTER = re.compile(
    r"stun|shield|finality|rad|lore|defense|level|flying|strike|deathtouch|decayed|exalted|haste|hexproof|lifelink"
    r"|indestructible|menace|reach|shadow|trample|vigilance|a|an|all|more|of|those|no|each|that|many|the|with|another|x"
)


def _counter_kind(word: str) -> str | None:
    is_plain = word.isalpha() and word not in NUMBERS and not _NO_PLAIN_COUNTER.fullmatch(word)
    return word if is_plain or word in ("+1/+1", "-1/-1") else None


def _figure(s: Scope, word: str) -> Amount:
    return times(-1 if word[0] == "-" else 1, sure(s.x) if word[-1] == "x" else int(word.lstrip("+-")))


word_kind("number", lambda word: int(word) if re.fullmatch(r"[0-9]{1,4}", word) else NUMBERS.get(word))
word_kind("counter kind", _counter_kind)
word_kind("size word", _SIZE.fullmatch)
word_kind("boost word", _BOOST.fullmatch)
word_kind("energy", lambda word: word.count("{e}") if re.fullmatch(r"(?:\{e\})+", word) else None)
rule("size", "<size word>")(lambda s, found: (_figure(s, found[1]), _figure(s, found[2])))
rule("boost", "<boost word>")(lambda s, found: (_figure(s, found[1]), _figure(s, found[2])))
rules("count", {
    "<number>": same,
    "(a|an)": lambda s: 1,
    "x": lambda s: sure(s.x),
    "that (much|many)": lambda s: sure(s.that_much),
    "twice x": lambda s: times(2, sure(s.x)),
    "twice that (much|many)": lambda s: times(2, sure(s.that_much)),
    "x plus <number>": lambda s, more: Math(sure(s.x), "+", more),
})  # fmt: skip


def _its_own(s: Scope) -> Mention:
    """After "deals damage to something", "its" could be either's."""
    found = it(s)
    sure(not s.is_object or not s.subject or s.subject.number == found.number or s.card.is_spell)
    return found


rule("whose", "its")(lambda s: _its_own(s).known)


@rule("whose", "~ 's")
def _this(s: Scope) -> Things:
    return "this" if s.mentions else s.mention(s.this()).known


rules("whose", {"(<one>|<target>) 's": lambda s, one, target: (one or target).known})
rule("bearer", "it")(_its_own)
rule("bearer", "(~|<attached>|<that one>)")(lambda s, one, that: one or that or s.mention(s.this()))
rules("stat", {"{power|toughness|mana value}": lambda s, name: name.removeprefix("mana ")})


@rule("counted", "<noun!>")
def _counted(s: Scope, phrase: Phrase) -> Is:
    with s.having(is_each=True):
        noun: Noun = phrase.read(s)
    return noun.all(s)


@rule("tally", "<noun> {destroyed|exiled|discarded|sacrificed|milled|revealed} this way")
def _this_way(s: Scope, noun: Noun, verb: str) -> Amount:
    sure(s.recall(lambda each: verb in each.nouns).now == "it")
    # What has left the board may have other types now, so its filter must add nothing.
    found: Mention = s.mentions[-1]
    if noun.zone == "board":
        sure(len(noun.tags) == 1 and not noun.by and not noun.where)
        sure(noun.names == {"permanent"} or noun.names == found.nouns - {verb, "card"})
        return Count("it")
    sure(verb != "exiled" or "permanent" not in found.nouns)
    return Count(noun.among("it") if noun.tags or noun.where else "it")


rule("variety", "{card type|card types|color|colors|basic land type|basic land types}")(
    lambda s, name: f"{name.rstrip('s')}s"
)
# A tally follows "for each" or "the number of".
rules("tally", {
    "<counted>": lambda s, things: Count(things),
    "<counter kind> counters? on <bearer>": lambda s, kind, one: Stat(f"counter:{kind}", one.known),
    "<counter kind> counters? (on|among) <counted>": lambda s, kind, things: Stat(f"counter:{kind}", things),
    "{experience|poison} counters? you have": lambda s, kind: Stat(f"counter:{kind}", "you"),
    "<variety> among <counted>": lambda s, name, things: Kinds(
        name, things
    ),
    "creatures? that died this turn": lambda s: "died",
    "times? (it|~) was kicked": lambda s: "kicked",
    "opponents? [you have]": lambda s: Count("opponents"),
    "cards? you've drawn this turn": lambda s: Stat("cards drawn", "you"),
    "spells? you've cast this turn": lambda s: Stat("spells cast", "you"),
    "1 life you gained this turn": lambda s: Stat("life gained", "you"),
    "<counted> and [each] <counted>": lambda s, a, b: sure(a.zone != b.zone) and joined("+", (Count(a), Count(b))),
})  # fmt: skip


def _just_done(s: Scope) -> Amount:
    sure(s.that_much == "amount")
    return "amount"


rules("measure", {
    "the [total] number of <tally>": same,
    "<whose> <stat>": lambda s, things, name: Stat(name, things),
    "the <stat> of (<one>|<target>)": lambda s, name, one, target: Stat(name, (one or target).known),
    "the (greatest|highest) <stat> among <counted>": lambda s, name, things: Stat(name, things, greatest=True),
    "the total <stat> of <counted>": lambda s, name, things: Stat(name, things),
    "<owner> life total": lambda s, who: Stat("life", who),
    "your devotion to <colour>": lambda s, colour: Stat(f"devotion:{COLOURS[colour]}", Is("permanent", "you")),
    "the [amount of] life you gained this turn": lambda s: Stat("life gained", "you"),
    "the [total] (life lost|damage dealt) this way": _just_done,
})  # fmt: skip
rules("amount", {
    "<measure>": same,
    "<number> plus <amount>": lambda s, number, amount: Math(number, "+", amount),
    "<measure> plus (<number>|<measure>)": lambda s, amount, number, more: Math(amount, "+", number or more),
    "<measure> minus <number>": lambda s, amount, number: Math(amount, "-", number),
    "twice <measure>": lambda s, amount: times(2, amount),
    "<number> times <measure>": lambda s, number, amount: times(number, amount),
    "half <measure> , rounded {up|down}": lambda s, amount, way: Math(amount, "/^" if way == "up" else "/", 2),
})  # fmt: skip
rules("figure", {"<count>": same, "<amount>": same})


def _compared(sign: str) -> Any:
    return lambda s, amount: (sign, amount)


rules("comparison", {
    "<count> or (less|fewer)": _compared("<="),
    "<count> or (greater|more)": _compared(">="),
    "at least <count>": _compared(">="),
    "[exactly|equal to] <figure>": _compared("=="),
    "(less|fewer) than <figure>": _compared("<"),
    "(greater|more) than <figure>": _compared(">"),
    "less than or equal to <figure>": _compared("<="),
    "greater than or equal to <figure>": _compared(">="),
})  # fmt: skip
