"""A creature gets its record however it comes to the board."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from kitgen.cards.abilities.keywords import keywords_in
from kitgen.cards.abilities.spell_text import AMOUNTS
from kitgen.cards.card import Face
from kitgen.cards.cost import COLOUR_NAMES
from kitgen.cards.traits import Trait
from kitgen.game.actions.moving import Milled, Moved
from kitgen.game.actions.tokens import TokensMade, number_of
from kitgen.game.objects.counters import Counters
from kitgen.game.objects.permanent import Permanent, card_id_of, fixed_size
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.words import counted
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.creature import BUSHIDO, PROTECTION, RAMPAGE, Creature, Keyword
from kitgen.variants.real.rules import MAX_CREATURES, Now
from kitgen.variants.real.state import RealState
from kitgen.variants.real.wording import cost_of_level

_ENTERS_WITH = re.compile(
    r"(?:^|\. )(?P<before>[^.\n]*?)\b[Ee]nters (?:the battlefield )?(?:tapped )?with (?P<amount>[\w ]+?) "
    r"(?P<kind>[-+\w/]+) counters?(?P<condition>[^.\n]*)",
    re.MULTILINE,
)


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
        abilities=(
            *(each.value for each in Keyword if each.replace(" ", "-") in traits or each in keywords),
            *(each for each in keywords if each.startswith((RAMPAGE, BUSHIDO, PROTECTION))),
        ),
        qualities=_qualities(face),
    )


def _qualities(face: Face) -> tuple[str, ...]:
    colours = [COLOUR_NAMES[each].lower() for each in face.colours]
    mix = ["colorless", "monocolored", "multicolored"][min(len(colours), 2)]
    any_colour = ("all colors", "each color") if colours else ()
    return (*colours, mix, mix.replace("color", "colour"), *any_colour, *re.findall(r"[\w-]+", face.type_line.lower()))


def counters_on_arrival(face: Face) -> tuple[Counters, str]:
    """Those that its text gives it without fail, and a sentence on them or on any that it may get."""
    if not (found := _ENTERS_WITH.search(face.text)):
        return (), ""
    is_sure = found["condition"].strip() in ("", "on it") and not re.search(
        r"(?i)\b(?:if|each|other|then)\b|\(", found["before"]
    )
    if found["amount"] not in AMOUNTS or not is_sure:
        return (), f" It may enter with {found['kind']} counters: put those on its tile."
    count = AMOUNTS[found["amount"]]
    return ((found["kind"], count),), f" It enters with {counted(count, found['kind'] + ' counter')}."


def _records(now: Now, permanents: tuple[Permanent, ...]) -> tuple[Creature, ...]:
    """One with no fixed size starts as a 0/1, until its size is set."""
    records: list[Creature] = []
    for place, each in enumerate(permanents):
        if each.is_a("Creature") or each.own_size:
            facts, number = each.face, number_of(now.version, place)
            named = None if each.token else now.cards.find(facts.name)
            face = (
                named.face
                if named
                else Face(
                    name=facts.name,
                    type_line=facts.type_line,
                    text=facts.text,
                    mana_cost=facts.cost,
                    indicator=facts.indicator,
                )
            )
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
