"""Changes to a creature in play."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from kitgen.cards.cost import printed_cost
from kitgen.game.actions import board
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.event import Event
from kitgen.game.limits import MAX_SIZE, CardId, Count, Name, Strength
from kitgen.game.moves import Move, move
from kitgen.game.names.table_names import read_as, read_at_table, why_no_card
from kitgen.game.objects.facts import FaceFacts, facts_of, plain_facts
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import give_control, leave
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy
from kitgen.variants.real.abilities import read_abilities
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import AGILITIES, RealAction, RealContext, RealView
from kitgen.variants.real.turns import die_if_doomed, note_move

MAX_ITEMS = 100  # Of a creature's abilities, and of its equipment.
_BONUS = re.compile(r"([+-][0-9]+) ?/ ?([+-][0-9]+)")
_USUAL_ABILITIES = ("first strike", "flying", "trample")

Agility = Annotated[int, Meta(ge=AGILITIES[0], le=AGILITIES[-1])]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_ITEMS)]


def name_of(typed: str) -> str:
    if not tidy(typed):
        raise BadInput("Type a name.")
    return tidy(typed)


def _bonus(equipment: tuple[str, ...]) -> tuple[int, int]:
    """Each piece states its own, such as +3/+0. If it states two, `Equip` wrote the last."""
    stated = [found[-1] for each in equipment if (found := _BONUS.findall(re.sub("[−–]", "-", each)))]
    return sum(int(power) for power, _ in stated), sum(int(toughness) for _, toughness in stated)


def _has_room_for(creature: Creature) -> bool:
    return max(len(creature.listed_abilities), len(creature.equipment)) <= MAX_ITEMS


def _save(now: RealContext, creature: Creature) -> Creature:
    if max(map(abs, creature.lasting_size or (0,))) > MAX_SIZE:
        raise BadInput(f"Power and toughness go from −{MAX_SIZE} up to {MAX_SIZE}.")
    if not _has_room_for(creature):
        raise BadInput(f"A creature holds {MAX_ITEMS} of those. Edit some away first.")
    now.modify(creature.card_id, **asdict(now.rules.prepared(now, creature)))
    return now.state.in_play[creature.card_id]


class Edit(RealAction, frozen=True, kw_only=True, tag="edit"):
    """None leaves a part as it is. An empty list empties it."""

    creature: int
    name: Name | None = None
    controller: Name | None = None
    power: Strength | None = None
    toughness: Strength | None = None
    agility: Agility | None = None
    damage: Count | None = None
    experience: Count | None = None
    level: Count | None = None
    level_cost: Annotated[int, Meta(ge=1, le=9999)] | None = None
    abilities: Names | None = None
    equipment: Names | None = None

    def decide(self, now: RealContext) -> Event:
        state, old = now.state, now.state.creature(self.creature)
        given: dict[str, Any] = asdict(self) | {
            "name": self.name and name_of(self.name),
            "controller": self.controller and state.seated(self.controller),
            "abilities": self.abilities and read_abilities(*self.abilities),
            "equipment": self.equipment and tuple(map(name_of, self.equipment)),
        }
        del given["player"], given["anyway"]
        present = old.json() | {"controller": old.controller, "damage": old.damage}
        present["level_cost"] = old.next_level_cost(state.rising)
        if not (changes := {key: value for key, value in given.items() if value not in (None, present[key])}):
            raise NotNow(f"That changes nothing about {old.name}.")
        new = _save(now, _edited(old, dict(changes)).with_experience(0, state.rising))
        if "controller" in changes:
            give_control(now, new, new.controller)
        message = f"{new.name}, {now.state.size_of(new)}: {listed(key.replace('_', ' ') for key in changes)} edited."
        dies = changes.keys() & {"damage", "toughness", "abilities", "equipment"} and die_if_doomed(now, new.card_id)
        return self.event(now, f"{message}{' That is lethal, so it dies.' if dies else ''}")


def _edited(old: Creature, parts: dict[str, Any]) -> Creature:
    """A size that is typed in wins over what a change of equipment makes it."""
    was, bonus = _bonus(old.equipment), _bonus(parts.get("equipment", old.equipment))
    new = old.with_abilities(parts.pop("abilities", old.listed_abilities)).grown(bonus[0] - was[0], bonus[1] - was[1])
    if new.base_size is None and parts.keys() & {"power", "toughness"}:
        new = replace(new, own_size=(parts.get("power", 0), parts.get("toughness", 0)))
    power, toughness = new.lasting_size or (0, 0)
    new = replace(new.grown(parts.pop("power", power) - power, parts.pop("toughness", toughness) - toughness), **parts)
    if "level_cost" in parts:
        return replace(new, cost_is_own_sum=False, cost_set_at=new.level)
    if new.cost_is_own_sum:  # Agility never grows, so a change corrects its starting value.
        return replace(new, level_cost=max(new.level_cost + new.agility - old.agility, 1))
    return new


class ChooseAbility(RealAction, frozen=True, kw_only=True, tag="ability"):
    creature: int
    ability: Name

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        """Any other ability may be typed."""
        for number, creature in view.state.creatures.items():
            if view.state.is_automatic and not view.acts_for(creature.controller):
                continue
            for each in _USUAL_ABILITIES if creature.choices and len(creature.listed_abilities) < MAX_ITEMS else ():
                yield move(each.capitalize(), "ability", creature=number, ability=each)

    def decide(self, now: RealContext) -> Event:
        creature, chosen = now.state.creature(self.creature), read_abilities(self.ability)
        if not creature.choices:
            raise NotNow(f"{creature.name} has an ability for each of its levels.")
        if len(chosen) > creature.choices:
            raise NotNow(f"That is {len(chosen)} abilities, and {creature.name} may choose {creature.choices}.")
        _save(now, creature.with_chosen_abilities(chosen))
        return self.event(now, f"{creature.name} gains {listed(chosen)}.")


def _is_equipment(face: FaceFacts) -> bool:
    return "Artifact" in face.type_line and "Creature" not in face.type_line


class Equip(RealAction, frozen=True, kw_only=True, tag="equip"):
    creature: int
    name: Name | None = None
    card_id: CardId | None = None
    bonus: Annotated[int, Meta(ge=0, le=MAX_SIZE)] | None = None

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        state = view.state
        cards = [(c.card_id, c.controller) for c in state.board if _is_equipment(c.face) and not state.is_creature(c)]
        cards += [(card.card_id, view.seat or "") for card in view.seen.hand if _is_equipment(card.facts.face)]
        for card_id, player in (each for each in cards if view.acts_for(each[1])):
            for each in (c for c in state.creatures.values() if c.controller == player and not state.why_absent(c)):
                yield move(f"Exile to equip {each.name}", "equip", card_id=card_id, creature=each.number)

    def _exiled(self, now: RealContext, card_id: str) -> FaceFacts:
        """A dealt card may come straight from a hand."""
        card = now.state.in_play.get(card_id)
        if card and now.state.is_creature(card):
            raise BadInput("A creature cannot be equipment.")
        if (card and not card.face_down) or not now.state.is_dealt:
            leave(now, card := card or now.state.permanent(card_id), Zone.EXILE)
            return card.face
        found = now.dealer.find(card_id)
        if card:
            leave(now, card, Zone.EXILE)
        else:
            now.dealer.move(found, Place(Zone.EXILE, found.card.owner))
        return now.state.printed(found.card).face

    def _typed(self, now: RealContext) -> tuple[FaceFacts, str]:
        """Also returns a sentence on how the name was read."""
        reading = read_at_table(now, typed := name_of(self.name or ""), mend=self.bonus is None)
        if named := reading.named:
            now.warn(now.rules.ban_warning(named.card, named.face))
            return facts_of(named.card, named.face).face, read_as(typed, reading, named.face.name)
        if self.bonus is None:
            raise BadInput(f"{why_no_card(reading)}. To equip it, give its mana value.")
        return plain_facts(reading.name).face, read_as(typed, reading, reading.name)

    def decide(self, now: RealContext) -> Event:
        now.state.at_hand(self.creature)
        face, preface = (self._exiled(now, self.card_id), "") if self.card_id else self._typed(now)
        if self.bonus is None and not _is_equipment(face):
            raise BadInput(f"{face.name} is not a noncreature artifact. To equip it anyway, give its mana value.")
        bonus, old = (
            printed_cost(face.cost).value if self.bonus is None else self.bonus,
            now.state.creature(self.creature),
        )
        new = _save(now, replace(old.grown(bonus, bonus), equipment=(*old.equipment, f"{face.name} +{bonus}/+{bonus}")))
        return self.event(now, f"{preface}{face.name} is exiled to equip {new.name}: now {now.state.size_of(new)}.")


class ThisTurn(RealAction, frozen=True, kw_only=True, tag="this-turn"):
    """This is what a spell or an ability does to a creature until the turn ends."""

    creature: int
    power: Strength = 0
    toughness: Strength = 0
    damage: Count = 0
    ability: Name | None = None

    def decide(self, now: RealContext) -> Event:
        creature = now.state.at_hand(self.creature)
        # Anyone may type it in, so harm is taken for an opponent's move and help for the controller's.
        harms = self.damage > 0 or self.power + self.toughness < 0
        note_move(now, *(now.state.opponents(creature.controller) if harms else [creature.controller]))
        gained = read_abilities(self.ability) if self.ability else ()
        news = board.boost(now, creature, (self.power, self.toughness), gained, self.damage)
        news += ["dies"] if die_if_doomed(now, creature.card_id) else []
        return self.event(now, f"{creature.name} {listed(news)}.")


class Boost(board.Boost, frozen=True, kw_only=True, tag="boost"):
    def decide(self, now: AnyContext) -> Event:
        if not now.state.is_creature(card := now.state.permanent(self.card_id)):
            return super().decide(now)
        fields = {key: value for key, value in asdict(self).items() if key != "card_id"}
        return ThisTurn(creature=card.number, **fields).decide(now)


ACTIONS = (Edit, ChooseAbility, Equip, ThisTurn, Boost)
