"""Creatures coming into play, hiding, and leaving."""

import re

from msgspec.structs import replace

from kitgen.cards.card import Card, Face
from kitgen.cards.names.reading import ReadAs, Reading
from kitgen.cards.names.spelling import fold
from kitgen.game.actions.board_actions import Size
from kitgen.game.actions.playing import count_spell, face_down, pay, pick_up
from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dealing.piles import BOARD, STACK, Held, Zone
from kitgen.game.limits import Name
from kitgen.game.names.table_names import read_as, read_at_table, why_no_card
from kitgen.game.objects.counters import Counters
from kitgen.game.objects.facts import CardFacts, facts_of
from kitgen.game.objects.permanent import Cast, Permanent, entering
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.variants.real.arrivals import check_room, counters_on_arrival, new_record
from kitgen.variants.real.creature import Creature, Turn
from kitgen.variants.real.creature_edits import Agility, Changed, name_of
from kitgen.variants.real.rules import HIDING_COST, Now, RealAction
from kitgen.variants.real.state import RealState

_PAID_FROM = (Zone.HAND, Zone.BOARD)  # A hidden creature lies face down on the board.


class Entered(Changed, frozen=True, kw_only=True, tag="creature"):
    creature: int
    facts: CardFacts | None
    was_hidden: bool
    token: CardFacts | None = None
    counters: Counters = ()
    on_stack: bool = False
    warnings: tuple[str, ...] = ()

    def apply(self, state: RealState) -> State:
        player = self.record.player
        state = replace(state, hidden=state.hidden | {player: state.hidden[player] - self.was_hidden})
        state = (
            state.with_cast(Cast(self.permanent, Zone.BOARD))
            if self.on_stack
            else state.with_permanents(self.permanent)
        )
        return replace(state.with_creatures(self.record), shown=self.facts, reports=())

    @property
    def permanent(self) -> Permanent:
        record = self.record
        permanent = entering(record.card_id, record.player, record.name, record.number, self.facts or self.token)
        return replace(permanent, token=not record.card, counters=(*permanent.counters, *self.counters))


class AddCreature(RealAction, frozen=True, kw_only=True, tag="creature"):
    name: Name | None = None
    card_id: CardId | None = None
    power: Size | None = None
    toughness: Size | None = None
    agility: Agility | None = None
    token: bool = False
    hidden: bool = False

    def decide(self, now: Now) -> Event[RealState]:
        if self.card_id is None:
            if now.dealer and self.hidden:
                raise BadInput("Tap the hidden creature, or give its “card_id”.")
            return self._entered(now)
        place, card, facts = pick_up(now, self.card_id)
        face = max(facts.faces, key=lambda face: "Creature" in face.type_line)
        entered = replace(self, name=face.name, hidden=place == BOARD, token=False)._entered(now)
        now.deals().move(place, card, BOARD if place == BOARD else STACK)
        player = entered.record.player
        warnings = count_spell(now, player) + (pay(now, player, face.cost) if place.zone in _PAID_FROM else [])
        return replace(
            entered,
            record=replace(entered.record, dealt_id=card.card_id, card=face.name),
            on_stack=place != BOARD,
            warnings=tuple(warnings),
            message=" ".join((entered.message, *warnings)),
        )

    def _entered(self, now: Now) -> Entered:
        state, player, name = now.state, now.state.seated(self.player), name_of(self.name or "")
        check_room(state, 1)
        if self.hidden and not state.hidden[player]:
            raise NotNow(f"{player} has no hidden creature.")
        reading = self._reading(now, name)
        face, card = self._face(reading), reading.named.card if reading.named else None
        creature = new_record(now, player, face, self._size(face, reading), self.agility)
        creature = replace(creature, card=face.name if card else "")
        what = f"{creature.name} as a token" if reading.tokens and not self.token else creature.name
        message = f"{player} {'turns up' if self.hidden else 'plays'} {what}, {creature.size}."
        counters, about_counters = counters_on_arrival(face)
        message = read_as(name, reading, face.name) + message + about_counters
        if card:
            message += now.rules.ban_warning(card, face)
        return Entered(
            player=player,
            creature=creature.number,
            record=creature,
            facts=facts_of(card, face) if card else None,
            token=None if card else facts_of(Card(name=face.name, faces=(face,)), face),
            counters=counters,
            was_hidden=self.hidden,
            message=message,
        )

    def _reading(self, now: Now, name: str) -> Reading:
        """With a size given, a name is not mended: it may be that of a token which the list lacks."""
        if self.token:
            return Reading(ReadAs.TOKEN, name, tokens=tuple(now.cards.tokens_named(name)))
        reading = read_at_table(now, name, mend=self.power is None or self.toughness is None)
        if reading.named and "_" in reading.name and "_" not in name:  # "Goblin" is not "________ Goblin".
            return Reading(ReadAs.UNKNOWN, name)
        return reading

    def _face(self, reading: Reading) -> Face:
        if reading.named:
            return max(reading.named.faces, key=lambda face: face.is_creature)
        plain = Face(name=reading.name, type_line=reading.name.title())
        faces = [
            face
            for token in reading.tokens
            for face in token.faces
            if fold(face.name) == fold(reading.name)
            and face.is_creature
            and self.power in (None, _number(face.power))
            and self.toughness in (None, _number(face.toughness))
        ]
        sized = [face for face in faces if _number(face.power) is not None and _number(face.toughness)]
        return sized[0] if sized else plain

    def _size(self, face: Face, reading: Reading) -> tuple[int, int]:
        power = _number(face.power) if self.power is None else self.power
        printed = _number(face.toughness) if counters_on_arrival(face)[0] else _number(face.toughness) or None
        toughness = printed if self.toughness is None else self.toughness
        if power is not None and toughness is not None:
            return power, toughness
        if reading.candidates:
            raise BadInput(f"{why_no_card(reading)}.")
        if not reading.named:
            why = why_no_card(reading)
        else:
            why = f"{face.name} is printed as {face.size}" if face.power else f"{face.name} is not a creature"
        raise BadInput(f"{why}. To add it, give its power and toughness.")


def _number(printed: str) -> int | None:
    return int(printed) if re.fullmatch("-?[0-9]{1,2}", printed) else None


class Hid(Event[RealState], frozen=True, kw_only=True, tag="hide"):
    player: str
    permanents: tuple[Permanent, ...] = ()  # The face-down card, where the helper deals.

    def apply(self, state: RealState) -> State:
        hidden = state.hidden | {self.player: state.hidden[self.player] + 1}
        state = replace(state.moved_by(self.player), hidden=hidden, hid=(*state.hid, self.player))
        return state.with_permanents(*self.permanents)


class Hide(RealAction, frozen=True, kw_only=True, tag="hide"):
    card_id: CardId | None = None

    def decide(self, now: Now) -> Event[RealState]:
        player = now.state.seated(self.player)
        if player in now.state.hid:
            raise NotNow(f"{player} has hidden a creature in this turn. End the turn first.")
        message = f"{player} pays {{{HIDING_COST}}} and hides a creature."
        if not now.dealer and not self.card_id:
            return Hid(player=player, message=message)
        if not self.card_id:
            raise BadInput("Tap the creature to hide, or give its “card_id”.")
        place, card, facts = pick_up(now, self.card_id)
        if place.zone is not Zone.HAND or not any("Creature" in face.type_line for face in facts.faces):
            raise BadInput("Only a creature card in a hand can be hidden.")
        hidden = face_down(now, now.deals().move_chosen(place, card, BOARD, face_down=True), player)
        warnings = count_spell(now, player) + pay(now, player, f"{{{HIDING_COST}}}")
        return Hid(player=player, permanents=(hidden,), message=" ".join((message, *warnings)))


class Left(Event[RealState], frozen=True, kw_only=True, tag="remove"):
    creature: int

    def apply(self, state: RealState) -> State:
        return state.without(self.creature)


class Remove(RealAction, frozen=True, kw_only=True, tag="remove"):
    creature: int

    def decide(self, now: Now) -> Event[RealState]:
        creature = now.state.creature(self.creature)
        ends = " What its quests brought ends." if creature.effects else ""
        message = f"{creature.player}'s {creature.name} leaves play.{ends}"
        return Left(player=self.actor(now.state), creature=creature.number, message=message)


class Regenerated(Changed, frozen=True, kw_only=True, tag="regenerate"):
    killer: Creature | None

    def apply(self, state: RealState) -> State:
        by_number = {self.killer.number: self.killer} if self.killer else {}
        deaths = tuple(
            replace(death, creature=by_number.pop(death.creature.number, death.creature))
            for death in state.deaths
            if death.creature.number != self.record.number
        )
        record = self.record
        fallen = [each for each in state.gone if each.card_id == record.card_id]
        state = state.with_permanents(*fallen or [entering(record.card_id, record.player, record.name, 0, None)])
        return replace(state.with_creatures(record, *by_number.values()), deaths=deaths, reports=())


def _graveyards(dealer: Dealer) -> list[Held]:
    return [card for place, pile in dealer.zones.piles.items() if place.zone is Zone.GRAVEYARD for card in pile]


class Regenerate(RealAction, frozen=True, kw_only=True, tag="regenerate"):
    """For any way to survive that the helper does not know of."""

    creature: int

    def decide(self, now: Now) -> Event[RealState]:
        state = now.state
        death = next((each for each in state.deaths if each.creature.number == self.creature), None)
        if death is None:
            raise NotNow("That creature has not died in this turn.")
        victim = death.creature
        if state.record_of(victim.card_id):
            raise NotNow(f"{victim.name} is back on the board already.")
        if (
            now.dealer
            and victim.dealt_id
            and not any(card.card_id == victim.dealt_id for card in _graveyards(now.dealer))
        ):
            raise NotNow(f"{victim.name} has left the graveyard.")
        if not death.may_regenerate:
            raise NotNow(f"{victim.name} died in a way that allows no regeneration.")
        everyone = (*state.creatures, *(each.creature for each in state.deaths))
        killer = next(
            (
                each.without_experience(death.points, state.rising, victim.number)
                for each in everyone
                if each.number == death.killer
            ),
            None,
        )
        turn = Turn(victim.turn.power, victim.turn.toughness, 0, victim.turn.abilities)
        message = f"{victim.name} survives{f', so {killer.name} gains no experience for it' if killer else ''}."
        return Regenerated(player=self.actor(state), record=replace(victim, turn=turn), killer=killer, message=message)


ACTIONS = (AddCreature, Hide, Remove, Regenerate)
EVENTS = (Entered, Hid, Left, Regenerated)
