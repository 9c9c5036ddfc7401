"""Changes to the record of a creature in play."""

import re
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from kitgen.cards.names import Speller, fold
from kitgen.errors import BadInput
from kitgen.variants.real.creature import MOST_SIZE, Creature, Keyword, Stage, Turn
from kitgen.variants.real.rules import AGILITIES, Now
from kitgen.variants.real.state import Death, RealAction, RealState
from kitgen.variants.table import Event, Name, NotNow, State
from kitgen.variants.words import counted, listed, tidy

MOST_ITEMS = 100  # Of a creature's abilities, and of its equipment.

Size = Annotated[int, Meta(ge=-MOST_SIZE, le=MOST_SIZE)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Agility = Annotated[int, Meta(ge=AGILITIES[0], le=AGILITIES[-1])]
Names = Annotated[tuple[Name, ...], Meta(max_length=MOST_ITEMS)]

_KEYWORDS = {fold(keyword): keyword.value for keyword in Keyword}


def name_of(typed: str) -> str:
    if not tidy(typed):
        raise BadInput("Type a name.")
    return tidy(typed)


def _adding(items: tuple[str, ...], *more: str) -> tuple[str, ...]:
    if len(items) + len(more) > MOST_ITEMS:
        raise BadInput(f"A creature's record holds {MOST_ITEMS} of those. Edit some away first.")
    return items + more


def _abilities(*typed: str) -> tuple[str, ...]:
    """Each of a list such as "first strike, trample", with a slip in a keyword mended."""
    abilities = []
    for part in filter(None, map(tidy, re.split(r"[,;]| and | & ", ",".join(typed)))):
        key = fold(part)
        if key.startswith(("banding", "bandswith")):
            raise BadInput("REAL Magic has no banding. Choose another ability.")
        near = [key] if key in _KEYWORDS else Speller(_KEYWORDS).nearest(key)
        abilities.append(_KEYWORDS[near[0]] if near else part)
    if typed and not abilities:
        raise BadInput("Type an ability.")
    return tuple(abilities)


class Changed(Event, frozen=True, kw_only=True):
    record: Creature

    def apply(self, state: RealState) -> State:
        return state.with_creatures(self.record)


class Edited(Changed, frozen=True, kw_only=True, tag="edit"):
    def apply(self, state: RealState) -> State:
        if state.creature(self.record.number).player != self.record.player:
            state = state.out_of_combat(self.record.number)
        return state.with_creatures(self.record)


class Edit(RealAction, frozen=True, kw_only=True, tag="edit"):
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

    def decide(self, now: Now) -> Event:
        old = now.state.creature(self.creature)
        given: dict[str, Any] = asdict(self) | {
            "name": self.name and name_of(self.name),
            "player": self.controller and now.state.seated(self.controller),
            "abilities": self.abilities and _adding((), *_abilities(*self.abilities)),
            "equipment": self.equipment and tuple(map(name_of, self.equipment)),
        }
        changes = {key: given[key] for key, value in asdict(old).items() if given.get(key) not in (None, value)}
        new = replace(old, **changes)
        if self.damage not in (None, old.turn.damage):
            changes["damage"] = self.damage
            new = replace(new, turn=replace(old.turn, damage=self.damage))
        if not changes:
            raise NotNow(f"That changes nothing about {old.name}.")
        if "level_cost" in changes:
            new = replace(new, cost_is_own_sum=False)
        elif new.cost_is_own_sum:  # Agility never grows, so a change corrects its starting value.
            new = replace(new, level_cost=max(new.level_cost + new.agility - old.agility, 1))
        new = new.gaining(0, now.state.rising)
        what = listed("controller" if key == "player" else key.replace("_", " ") for key in changes)
        return Edited(player=self.actor(now.state), record=new, message=f"{new.name}, {new.size}: {what} edited.")


class AbilityChosen(Changed, frozen=True, kw_only=True, tag="ability"):
    pass


class ChooseAbility(RealAction, frozen=True, kw_only=True, tag="ability"):
    creature: int
    ability: Name

    def decide(self, now: Now) -> Event:
        creature, chosen = now.state.creature(self.creature), _abilities(self.ability)
        if not creature.choices:
            raise NotNow(f"{creature.name} has an ability for each of its levels.")
        if len(chosen) > creature.choices:
            raise NotNow(f"That is {len(chosen)} abilities, and {creature.name} may choose {creature.choices}.")
        abilities = _adding(creature.abilities, *chosen)
        record = replace(creature, abilities=abilities, choices=creature.choices - len(chosen))
        message = f"{creature.name} gains {listed(chosen)}."
        return AbilityChosen(player=self.actor(now.state), record=record, message=message)


class Equipped(Changed, frozen=True, kw_only=True, tag="equip"):
    pass


class Equip(RealAction, frozen=True, kw_only=True, tag="equip"):
    creature: int
    name: Name
    bonus: Annotated[int, Meta(ge=0, le=MOST_SIZE)] | None = None

    def decide(self, now: Now) -> Event:
        creature, name, bonus = now.state.present(self.creature), name_of(self.name), self.bonus
        named = now.cards.find(name) or (now.cards.mend(name) if bonus is None else None)
        if named:
            name = named.face.name
        if bonus is None:
            if not named:
                raise BadInput(f"“{name}” is not in the card list. To equip it, give its mana value.")
            if "Artifact" not in named.face.types or named.face.is_creature:
                raise BadInput(f"{name} is not a noncreature artifact. To equip it anyway, give its mana value.")
            bonus = named.face.cost.value
        if max(creature.power, creature.toughness) + bonus > MOST_SIZE:
            raise BadInput(f"Power and toughness go up to {MOST_SIZE}.")
        record = replace(creature.grown(bonus), equipment=_adding(creature.equipment, f"{name} +{bonus}/+{bonus}"))
        message = f"{name} is exiled to equip {creature.name}: now {record.size}."
        if named:
            message += now.rules.ban_warning(named.card, named.face)
        return Equipped(player=self.actor(now.state), record=record, message=message)


class Boosted(Changed, frozen=True, kw_only=True, tag="this-turn"):
    death: Death | None

    def apply(self, state: RealState) -> State:
        return state.burying(self.death) if self.death else state.with_creatures(self.record)


class ThisTurn(RealAction, frozen=True, kw_only=True, tag="this-turn"):
    """What a spell or an ability does to a creature until the turn ends."""

    creature: int
    power: Size = 0
    toughness: Size = 0
    damage: Count = 0
    ability: Name | None = None

    def decide(self, now: Now) -> Event:
        creature = now.state.present(self.creature)
        old, news = creature.turn, []
        gained = _abilities(self.ability) if self.ability else ()
        abilities = _adding(old.abilities, *gained)
        turn = Turn(old.power + self.power, old.toughness + self.toughness, old.damage + self.damage, abilities)
        record = replace(creature, turn=turn)
        if self.power or self.toughness:
            news.append(f"gets {self.power:+}/{self.toughness:+} this turn".replace("-", "−"))
        if self.ability:
            news.append(f"has {listed(gained)} this turn")
        if self.damage:
            news.append(f"takes {self.damage} damage")
        if not news:
            raise BadInput("Give a change of power or toughness, some damage or an ability.")
        death = None
        if record.toughness_now <= 0 or (
            turn.damage >= record.toughness_now and not record.has(Keyword.INDESTRUCTIBLE)
        ):
            death = Death(record, may_regenerate=record.toughness_now > 0)
            news.append("dies")
        message = f"{creature.name} {listed(news)}."
        return Boosted(player=self.actor(now.state), record=record, death=death, message=message)


class TurnEnded(Event, frozen=True, kw_only=True, tag="end-turn"):
    def apply(self, state: RealState) -> State:
        creatures = tuple(
            replace(each, turn=Turn(), quest=replace(each.quest, stage=Stage.BACK))
            if each.quest and each.is_away
            else replace(each, turn=Turn())
            for each in state.creatures
        )
        state = replace(state, deaths=(), attacked=None, quested=(), hid=(), reports=())
        return replace(state, turn=state.turn + 1, creatures=creatures)


class EndTurn(RealAction, frozen=True, kw_only=True, tag="end-turn"):
    turn: int | None = None

    def decide(self, now: Now) -> Event:
        state = now.state
        if self.turn not in (None, state.turn):
            raise NotNow("That turn has ended already.")
        if state.attack and not state.turn_was_not_ended:
            raise NotNow("An attack is declared. Roll it, or withdraw it, first.")
        worn = sum(creature.turn != Turn() for creature in state.creatures)
        news = [f"Turn {state.turn} ends."]
        news += [f"Damage and changes wear off {counted(worn, 'creature')}."] * bool(worn)
        news += [f"{creature.name} is back from its quest." for creature in state.creatures if creature.is_away]
        return TurnEnded(player=self.actor(state), message=" ".join(news))


ACTIONS = (Edit, ChooseAbility, Equip, ThisTurn, EndTurn)
EVENTS = (Edited, AbilityChosen, Equipped, Boosted, TurnEnded)
