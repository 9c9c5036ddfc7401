"""The broad lines of a face's abilities, for a table that moves its own cards."""

from collections.abc import Iterable, Iterator

from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.script import (
    Aim,
    Counters,
    Do,
    Effect,
    Enchant,
    Enters,
    If,
    May,
    Modes,
    OtherCost,
    Script,
    Spell,
)


def spell_modes(script: Script) -> tuple[Do, ...]:
    """Returns each way in which the card may resolve. An Aura only has a target, and another permanent has none."""
    for ability in script:
        match ability:
            case Spell(Modes(options)):
                return options
            case Spell(Do() as body):
                return (body,)
            case Enchant(among):
                return (Do((), (Aim(among),)),)
    return ()


def possible(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Gives what may happen at once, whatever the conditions and the choices."""
    for effect in effects:
        match effect:
            case If(_, then, otherwise):
                yield from possible((*then, *otherwise))
            case May(chosen):
                yield from possible(chosen)
            case _:
                yield effect


def graveyard_cost(script: Script) -> OtherCost | None:
    return next((each for each in script if isinstance(each, OtherCost) and each.zone == "graveyard"), None)


def own_counter_kind(script: Script) -> str | None:
    """Returns a kind of counter that the permanent puts on itself."""
    for term in terms_in(script):
        match term:
            case Counters(kind, on="this") | Enters("this", counters=(kind, _)):
                return kind
    return None
