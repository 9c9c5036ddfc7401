"""Changes to the record of a creature in play."""

import re
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from kitgen.game.actions.board_actions import MAX_SIZE, Count, Size
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.limits import Name
from kitgen.game.names.table_names import read_as, read_at_table, why_no_card
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy
from kitgen.variants.real.abilities import read_abilities
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import AGILITIES, Now, RealAction
from kitgen.variants.real.state import Death, RealState, death_of

MAX_ITEMS = 100  # Of a creature's abilities, and of its equipment.
_BONUS = re.compile(r"([+-][0-9]+) ?/ ?([+-][0-9]+)")

Agility = Annotated[int, Meta(ge=AGILITIES[0], le=AGILITIES[-1])]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_ITEMS)]


def name_of(typed: str) -> str:
    if not tidy(typed):
        raise BadInput("Type a name.")
    return tidy(typed)


def _check_count(items: tuple[str, ...]) -> None:
    if len(items) > MAX_ITEMS:
        raise BadInput(f"A creature's record holds {MAX_ITEMS} of those. Edit some away first.")


def with_added(items: tuple[str, ...], *more: str) -> tuple[str, ...]:
    _check_count(items + more)
    return items + more


def _bonus(equipment: tuple[str, ...]) -> tuple[int, int]:
    """Power and toughness. Each piece states its own, such as +3/+0. If it states two, `Equip` wrote the last."""
    stated = [found[-1] for each in equipment if (found := _BONUS.findall(re.sub("[−–]", "-", each)))]
    return sum(int(power) for power, _ in stated), sum(int(toughness) for _, toughness in stated)


def _with_bonus_of(creature: Creature, equipment: tuple[str, ...]) -> Creature:
    """In place of the bonus of what it carries."""
    (old_power, old_toughness), (power, toughness) = _bonus(creature.equipment), _bonus(equipment)
    return replace(
        creature, power=creature.power + power - old_power, toughness=creature.toughness + toughness - old_toughness
    )


class Changed(Event[RealState], frozen=True, kw_only=True):
    record: Creature

    def apply(self, state: RealState) -> State:
        return state.with_creatures(self.record)


class Edited(Changed, frozen=True, kw_only=True, tag="edit"):
    death: Death | None = None

    def apply(self, state: RealState) -> State:
        if self.death:
            return state.with_deaths(self.death)
        return state.with_creatures(self.record)


class Edit(RealAction, frozen=True, kw_only=True, tag="edit"):
    """None leaves a part as it is. An empty list empties it."""

    creature: int
    name: Name | None = None
    controller: Name | None = None
    power: Size | None = None
    toughness: Size | None = None
    agility: Agility | None = None
    damage: Count | None = None
    experience: Count | None = None
    level: Count | None = None
    level_cost: Annotated[int, Meta(ge=1, le=9999)] | None = None
    abilities: Names | None = None
    equipment: Names | None = None

    def decide(self, now: Now) -> Event[RealState]:
        old = now.state.creature(self.creature)
        changes = self._changes(old, now.state)
        if not changes:
            raise NotNow(f"That changes nothing about {old.name}.")
        new = _edited(old, changes).with_experience(0, now.state.rising)
        _check_size(new)
        death = death_of(new) if changes.keys() & {"damage", "toughness", "abilities", "equipment"} else None
        what = listed("controller" if key == "player" else key.replace("_", " ") for key in changes)
        message = f"{new.name}, {new.size}: {what} edited.{' That is lethal, so it dies.' if death else ''}"
        return Edited(player=self.actor(now.state), record=new, death=death, message=message)

    def _changes(self, old: Creature, state: RealState) -> dict[str, Any]:
        given: dict[str, Any] = asdict(self) | {
            "name": self.name and name_of(self.name),
            "player": self.controller and state.seated(self.controller),
            "abilities": self.abilities and with_added((), *read_abilities(*self.abilities)),
            "equipment": self.equipment and tuple(map(name_of, self.equipment)),
        }
        present = asdict(old) | {"damage": old.turn.damage, "level_cost": old.next_level_cost(state.rising)}
        return {key: given[key] for key, value in present.items() if given.get(key) not in (None, value)}


def _edited(old: Creature, changes: dict[str, Any]) -> Creature:
    """A size that is typed in wins over what a change of equipment makes it."""
    parts = dict(changes)
    turn = replace(old.turn, damage=parts.pop("damage", old.turn.damage))
    new = old.with_abilities(parts.pop("abilities", old.abilities))
    new = _with_bonus_of(new, parts.get("equipment", old.equipment))
    new = replace(new, turn=turn, **parts)
    if "level_cost" in changes:
        return replace(new, cost_is_own_sum=False, cost_set_at=new.level)
    if new.cost_is_own_sum:  # Agility never grows, so a change corrects its starting value.
        return replace(new, level_cost=max(new.level_cost + new.agility - old.agility, 1))
    return new


def _check_size(creature: Creature) -> None:
    if max(abs(creature.power), abs(creature.toughness)) > MAX_SIZE:
        raise BadInput(f"Power and toughness go from −{MAX_SIZE} up to {MAX_SIZE}.")


class AbilityChosen(Changed, frozen=True, kw_only=True, tag="ability"):
    pass


class ChooseAbility(RealAction, frozen=True, kw_only=True, tag="ability"):
    creature: int
    ability: Name

    def decide(self, now: Now) -> Event[RealState]:
        creature, chosen = now.state.creature(self.creature), read_abilities(self.ability)
        if not creature.choices:
            raise NotNow(f"{creature.name} has an ability for each of its levels.")
        if len(chosen) > creature.choices:
            raise NotNow(f"That is {len(chosen)} abilities, and {creature.name} may choose {creature.choices}.")
        record = creature.with_chosen_abilities(chosen)
        _check_count(record.abilities)
        message = f"{creature.name} gains {listed(chosen)}."
        return AbilityChosen(player=self.actor(now.state), record=record, message=message)


class Equipped(Changed, frozen=True, kw_only=True, tag="equip"):
    exiled: str = ""  # The artifact's id, if it was on the board or the stack.

    def apply(self, state: RealState) -> State:
        return state.with_creatures(self.record).without_cards(self.exiled)


class Equip(RealAction, frozen=True, kw_only=True, tag="equip"):
    creature: int
    name: Name | None = None
    card_id: CardId | None = None
    bonus: Annotated[int, Meta(ge=0, le=MAX_SIZE)] | None = None

    def _artifact(self, now: Now) -> str:
        """Its name. A dealt card is exiled, from the board or straight from a hand."""
        if self.card_id is None:
            return name_of(self.name or "")
        if now.state.record_of(self.card_id):
            raise BadInput("A creature cannot be equipment.")
        if not (now.dealer and now.dealer.zones.locate(self.card_id)):
            return now.state.permanent(self.card_id).name
        place, card = now.dealer.find(self.card_id)
        now.dealer.move(place, card, Place(Zone.EXILE, card.owner))
        return now.dealer.zones.facts(card).face.name

    def decide(self, now: Now) -> Event[RealState]:
        creature, typed, bonus = now.state.present(self.creature), self._artifact(now), self.bonus
        reading = read_at_table(now, typed, mend=bonus is None)
        named = reading.named
        name = named.face.name if named else reading.name
        if bonus is None:
            if not named:
                raise BadInput(f"{why_no_card(reading)}. To equip it, give its mana value.")
            if "Artifact" not in named.face.types or named.face.is_creature:
                raise BadInput(f"{name} is not a noncreature artifact. To equip it anyway, give its mana value.")
            bonus = named.face.cost.value
        _check_size(creature.grown(bonus))
        record = replace(creature.grown(bonus), equipment=with_added(creature.equipment, f"{name} +{bonus}/+{bonus}"))
        message = f"{read_as(typed, reading, name)}{name} is exiled to equip {creature.name}: now {record.size}."
        if named:
            message += now.rules.ban_warning(named.card, named.face)
        return Equipped(player=self.actor(now.state), record=record, exiled=self.card_id or "", message=message)


ACTIONS = (Edit, ChooseAbility, Equip)
EVENTS = (Edited, AbilityChosen, Equipped)
