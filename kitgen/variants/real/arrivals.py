"""A creature gets its record however it comes to the board."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from kitgen.cards.card import Face
from kitgen.cards.keywords import keywords_in
from kitgen.cards.traits import Trait
from kitgen.variants.engine.model import Event, State
from kitgen.variants.engine.refusals import NotNow
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.creature import Creature, Keyword
from kitgen.variants.real.rules import MAX_CREATURES, Now
from kitgen.variants.real.state import RealState
from kitgen.variants.real.wording import cost_of_level
from kitgen.variants.zones.moving import Milled, Moved
from kitgen.variants.zones.permanent import Permanent, card_id_of, fixed_size
from kitgen.variants.zones.tokens import TokensMade, number_of


def check_room(state: RealState, more: int) -> None:
    if len(state.creatures) + more > MAX_CREATURES:
        raise NotNow(f"A table holds {MAX_CREATURES} creatures. Take some out of play first.")


def unique_name(name: str, state: RealState, others: Iterable[Creature] = ()) -> str:
    taken = {each.name for each in (*state.creatures, *(death.creature for death in state.deaths), *others)}
    return name if name not in taken else next(label for copy in count(2) if (label := f"{name} #{copy}") not in taken)


def new_record(now: Now, player: str, face: Face, size: tuple[int, int], agility: int | None = None) -> Creature:
    keywords = keywords_in(face.text)
    traits = face.traits.union(trait for trait in Trait if trait.replace("-", " ") in keywords)
    agility = agility or suggested_agility(replace(face, traits=traits))
    return Creature(
        number=now.version,
        name=unique_name(face.name, now.state),
        player=player,
        power=size[0],
        toughness=size[1],
        agility=agility,
        level_cost=cost_of_level(now.rules, *size, agility),
        cost_is_own_sum=not now.rules.level_cost,
        abilities=tuple(keyword.value for keyword in Keyword if keyword.replace(" ", "-") in traits),
    )


def _records(now: Now, permanents: tuple[Permanent, ...]) -> tuple[Creature, ...]:
    """One with no fixed size starts as a 0/1, until its size is set."""
    records: list[Creature] = []
    for place, each in enumerate(permanents):
        if each.is_a("Creature") or each.own_size:
            facts, number = each.face, number_of(now.version, place)
            named = None if each.token else now.cards.find(facts.name)
            face = named.face if named else Face(name=facts.name, type_line=facts.type_line, text=facts.text)
            record = new_record(now, each.player, face, each.own_size or fixed_size(facts.size) or (0, 1))
            name, dealt_id = unique_name(face.name, now.state, records), each.card_id
            record = replace(record, number=number, name=name, card="" if each.token else facts.name)
            records.append(record if dealt_id == card_id_of(number) else replace(record, dealt_id=dealt_id))
    check_room(now.state, len(records))
    return tuple(records)


def _recorded(state: State, records: tuple[Creature, ...]) -> State:
    assert isinstance(state, RealState)
    return state.with_creatures(*records)


class TokensRecorded(TokensMade, frozen=True, kw_only=True, tag="token"):
    records: tuple[Creature, ...]

    def apply(self, state: State) -> State:
        return _recorded(super().apply(state), self.records)


class MoveRecorded(Moved, frozen=True, kw_only=True, tag="move"):
    records: tuple[Creature, ...]

    def apply(self, state: State) -> State:
        return _recorded(super().apply(state), self.records)


class MillRecorded(Milled, frozen=True, kw_only=True, tag="mill"):
    records: tuple[Creature, ...]

    def apply(self, state: State) -> State:
        return _recorded(super().apply(state), self.records)


_RECORDED: dict[type, Any] = {TokensMade: TokensRecorded, Moved: MoveRecorded, Milled: MillRecorded}


def with_records(now: Now, event: Event[Any]) -> Event[Any]:
    if not isinstance(event, TokensMade | Moved):
        return event
    arrivals = (event.cast.card,) if isinstance(event, Moved) and event.cast else event.permanents
    recorded: Event[Any] = _RECORDED[type(event)](**asdict(event), records=_records(now, arrivals))
    return recorded


EVENTS = tuple(_RECORDED.values())
