"""Making tokens."""

from typing import Any

from msgspec.structs import replace

from kitgen.cards.abilities.grammar.building import flat
from kitgen.cards.abilities.grammar.matching import rule, rules, same, word_kind
from kitgen.cards.abilities.grammar.nouns import listed
from kitgen.cards.abilities.grammar.scope import Scope, sure
from kitgen.cards.abilities.grammar.vocabulary import CARD_TYPES, TYPES
from kitgen.cards.abilities.script import (
    Activated,
    Aim,
    Cost,
    Counters,
    Create,
    Discard,
    Do,
    Draw,
    Effect,
    Gain,
    If,
    Keyword,
    Mana,
    May,
    Move,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Token,
    Unread,
)
from kitgen.cards.abilities.terms import Amount, Count, Is, Pick, Target, Things, Top

ANY_COLOUR = ("W", "U", "B", "R", "G")
DISCARD_ONE = Discard(Pick(Is(by="you", zone="hand")))
_GO = (Sacrifice("this"),)
_TYPE_ORDER = ("Enchantment", "Artifact", "Land", "Creature")


def explore(things: Things) -> tuple[Effect, ...]:
    otherwise = (Counters("+1/+1", on=things), If(Count("it"), (May((Move("it", "graveyard"),)),)))
    return Reveal(Top()), If(Count(Is("Land", among="it")), (Move("it", "hand"),), otherwise)


def _artifact(name: str, cost: Cost, *effects: Effect, aim: str = "") -> Token:
    aims = (Aim(Is("Creature", "you" if aim == "yours" else None)),) if aim else ()
    ability = Activated(cost, Do(effects, aims), timing="sorcery" if aim else "instant")
    return Token(name, f"Artifact — {name}", abilities=(ability,))


PREDEFINED = {
    token.name.lower(): token
    for token in (
        _artifact("Treasure", Cost("", True, _GO), Mana(ANY_COLOUR)),
        _artifact("Gold", Cost("", False, _GO), Mana(ANY_COLOUR)),
        _artifact("Food", Cost("{2}", True, _GO), Gain(3)),
        _artifact("Clue", Cost("{2}", False, _GO), Draw()),
        _artifact("Blood", Cost("{1}", True, (DISCARD_ONE, *_GO)), Draw()),
        _artifact("Lander", Cost("{2}", True, _GO), Search("Basic Land", "board", tapped=True)),
        _artifact("Map", Cost("{1}", True, _GO), *explore(Target()), aim="yours"),
        _artifact("Mutagen", Cost("{1}", True, _GO), Counters("+1/+1", on=Target()), aim="any"),
        Token("Shard", "Enchantment — Shard", abilities=(Activated(Cost("{2}", False, _GO), Do((Scry(), Draw()))),)),
    )
}
word_kind("predefined", PREDEFINED.get)


@rule("token", "[<size>] <colours> <types> tokens? [with (<grants>|{changeling})]")
def _token(s: Scope, size: Any, colours: str, words: tuple[str, ...], abilities: Any, keyword: str | None) -> Token:
    types = [sure(TYPES.get(word)) for word in words]
    subtypes = " ".join(kind for kind in types if kind not in CARD_TYPES)
    kinds = " ".join(kind for kind in _TYPE_ORDER if kind in types)
    sure(subtypes and kinds and bool(size) == ("Creature" in types))
    return Token(subtypes, f"{kinds} — {subtypes}", size, colours, flat(abilities, keyword and Keyword(keyword)))


@rule("token", "<size> <colours> <types> tokens? with banding")
def _banding_token(s: Scope, size: Any, colours: str, words: tuple[str, ...]) -> Token:
    """The token is made, and its banding is left to the table."""
    return _token(s, size, colours, words, (Keyword("banding"), Unread(shapes=False)), None)


rules("token", {"<predefined> tokens?": same})
rules("arrival", {"(that's|that are) {tapped and attacking|attacking}": same})


@rule("tokens", "<count> [{tapped|tapped and attacking}] <token> [<arrival>]")
def _tokens(s: Scope, count: Amount, how: str | None, token: Token | Things, later: str | None) -> Create:
    how = how or later or ""
    return Create(token, count, s.doer, "tapped" in how, "attacking" in how)


rules("tokens", {
    "a number of [{tapped}] <token> equal to <amount>": lambda s, how, token, count: (
        _tokens(s, count, how, token, None)
    ),
    "<count> [{tapped}] tokens? (that's a copy|that are copies) of <thing>": lambda s, count, how, thing: _tokens(
        s, count, how, sure((thing.zone == "board" or thing.term == "this") and not thing.many and thing.term), None
    ),
})  # fmt: skip
listed("token list", "tokens", "and")
rules("deed", {"creates? <tokens>": same, "creates? <token list>": lambda s, found: found[1]})
rules("deed", {
    "investigates?": lambda s: Create(PREDEFINED["clue"], who=s.doer),
    "investigates? twice": lambda s: Create(PREDEFINED["clue"], 2, s.doer),
})  # fmt: skip
rule("order", "populate")(lambda s: Create(Pick(Is("Creature token", "you"))))


def with_abilities(effect: Effect, abilities: Any) -> Effect:
    """Gives the tokens of the latest effect what the next sentence says that they have."""
    if isinstance(effect, If) and not effect.otherwise:
        return replace(effect, then=(*effect.then[:-1], with_abilities(effect.then[-1], abilities)))
    token = sure(effect.token if isinstance(effect, Create) and isinstance(effect.token, Token) else None)
    return replace(effect, token=replace(token, abilities=flat(token.abilities, abilities)))
