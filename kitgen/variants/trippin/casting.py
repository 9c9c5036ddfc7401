"""Casting a spell, aiming it and copying it."""

from typing import Any

from msgspec.structs import replace

from kitgen.cards.names.reading import ReadAs, Reading
from kitgen.game.action import Context
from kitgen.game.actions import moving
from kitgen.game.actions.playing import count_spell, pay, pick_up
from kitgen.game.dealing.piles import BOARD, STACK, Place, Zone
from kitgen.game.limits import Name
from kitgen.game.names.table_names import read_as, read_at_table, why_no_card
from kitgen.game.objects.facts import CardFacts, facts_of
from kitgen.game.refusals import NotNow
from kitgen.game.rules.targets import Targets, checked_targets, named_targets
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy
from kitgen.variants.trippin.options import POWER
from kitgen.variants.trippin.rules import Now, TrippinAction
from kitgen.variants.trippin.spells import spell_of
from kitgen.variants.trippin.stack import (
    UNNAMED,
    StackChanged,
    aimed_at,
    check_still_in,
    spell_numbered,
    top_spell,
    whose,
    with_room,
)
from kitgen.variants.trippin.state import Spell, Trip, TrippinState


def _checked_targets(now: Now, given: tuple[str, ...]) -> tuple[tuple[str, ...], int | None]:
    """Also the number of the first spell among them."""
    state = now.state
    spells = {spell.target_id: spell.spell for spell in state.stack}
    public = (card.card_id for card in now.dealer.zones.pile(Place(Zone.GRAVEYARD))) if now.dealer else ()
    targets = checked_targets(state, given, {*spells, *public})
    return targets, next((spells[each] for each in targets if each in spells), None)


def told_targets(state: TrippinState, targets: tuple[str, ...]) -> str:
    return named_targets(state, targets, {spell.target_id: whose(spell) for spell in state.stack})


class SpellCast(StackChanged, frozen=True, kw_only=True, tag="cast"):
    spell: int
    trip: Trip
    facts: CardFacts | None

    def apply(self, state: TrippinState) -> State:
        facts = {each.spell: state.spell_facts[each.spell] for each in state.stack if each.spell in state.spell_facts}
        state = replace(state, shown=self.facts, spell_facts=facts | ({self.spell: self.facts} if self.facts else {}))
        return StackChanged.apply(self, state)


class Cast(TrippinAction, frozen=True, kw_only=True, tag="cast"):
    name: Name | None = None
    trip: Trip | None = None
    target: int | None = None
    card_id: CardId | None = None
    targets: Targets = ()

    def decide(self, now: Now) -> Event[TrippinState]:
        targets, target = _checked_targets(now, self.targets)
        if self.card_id is None and now.dealer:
            raise BadInput("Tap the card to cast, or give its “card_id”.")
        event = self._of_dealt_card(now, self.card_id, target) if self.card_id else self._of_name(now, target)
        *below, spell = event.stack
        # A counterspell's target is the helper's to deal with, whether it was tapped or taken by default.
        targets = targets or tuple(each.target_id for each in below if now.dealer and each.spell == spell.target)
        aimed = f" It targets {told_targets(now.state, targets)}." if self.targets and spell.target is None else ""
        spell = replace(spell, card_id=self.card_id or "", targets=targets)
        return replace(event, stack=(*below, spell), message=event.message + aimed)

    def _of_dealt_card(self, now: Now, card_id: str, target: int | None) -> SpellCast:
        place, card, facts = pick_up(now, card_id)
        if place == BOARD:
            raise NotNow("That card is a land for the rest of the game.")
        face = next((face for face in facts.faces if face.name == self.name), facts.face)
        trip = self.trip or (None if now.cards.find(face.name) else Trip.NONE)
        player = now.state.seated(self.player)
        event = replace(self, name=face.name, trip=trip)._of_name(
            now, target, from_hand=place == Place(Zone.HAND, player)
        )
        now.deals().move(place, card, STACK)
        now.deals().counted[player] -= place == Place(Zone.HAND, player)
        warnings = count_spell(now, player) + pay(now, player, face.cost)
        return replace(event, message=" ".join((event.message, *warnings)))

    def _of_name(self, now: Now, tapped: int | None, *, from_hand: bool = True) -> SpellCast:
        state, player = with_room(now.state).with_losses_noted(), now.state.seated(self.player)
        check_still_in(state, player)
        if from_hand and state.counting and not state.hand(player).cards:
            raise NotNow(f"{player} holds no card to cast. Correct the count first.")
        name = tidy(self.name or "")
        reading = read_at_table(now, name) if name else Reading(ReadAs.UNKNOWN, UNNAMED[self.trip or Trip.NONE])
        named = reading.named
        if named:
            spell = spell_of(named.face, now.version, player)
        elif self.trip:
            spell = Spell(spell=now.version, player=player, name=reading.name, trip=Trip.NONE, draws=0)
        else:
            unknown = f"{why_no_card(reading)}. " if name else ""
            way_out = "Or say" if reading.candidates else "Say"
            raise BadInput(f"{unknown}{way_out} whether it is a fasttrip or a slowtrip.")
        if self.trip not in (None, spell.trip):
            spell = replace(spell, trip=self.trip, draws=int(self.trip is not Trip.NONE))
        message = f"{player} casts {spell.name}"
        chosen = tapped if self.target is None and spell.answer else self.target
        if chosen is not None or (spell.answer and state.targets and not self.targets):
            first_legal = next((each.spell for each in reversed(state.targets) if spell.may_aim_at(each)), None)
            target = spell_numbered(state, first_legal if chosen is None else chosen)
            spell = aimed_at(spell, target)
            message += f" at {whose(target)}"
        elif spell.answer:
            message += ", with no target on this stack. It needs one"
        message += f".{now.rules.ban_warning(named.card, named.face) if named else ''}"
        return SpellCast(
            player=player,
            spell=spell.spell,
            trip=spell.trip,
            hands=state.with_cards_drawn(player, -from_hand).hands,
            stack=(*state.stack, spell),
            facts=facts_of(named.card, named.face) if named else None,
            message=read_as(name, reading, spell.name) + message,
        )


class Aimed(StackChanged, frozen=True, kw_only=True, tag="aim"):
    pass


class Aim(TrippinAction, frozen=True, kw_only=True, tag="aim"):
    """Gives the top spell another spell as its target, or else all of its `targets`."""

    target: int | None = None
    targets: Targets = ()

    def decide(self, now: Now) -> Event[TrippinState]:
        state, top = now.state, spell_numbered(now.state, None)
        if (self.target is None) == (not self.targets):
            raise BadInput("Give either a “target” or “targets”.")
        targets, number = _checked_targets(now, self.targets or (spell_numbered(state, self.target).target_id,))
        if top.target_id in targets:
            raise BadInput("A spell cannot target itself.")
        aimed = aimed_at(top, spell_numbered(state, number)) if number and (top.answer or not self.targets) else top
        aimed = replace(aimed, targets=targets if self.targets or now.dealer else (), lost=())
        message = f"{whose(top)} targets {told_targets(state, targets)}."
        return Aimed(player=self.actor(state), hands=state.hands, stack=(*state.stack[:-1], aimed), message=message)


class Copied(StackChanged, frozen=True, kw_only=True, tag="copy"):
    pass


class Copy(TrippinAction, frozen=True, kw_only=True, tag="copy"):
    spell: int | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        state = with_room(now.state)
        if not state.is_on(POWER):
            raise NotNow("Only Power Trip lets a spell be copied.")
        spell = top_spell(state, self.spell)
        if spell.is_permanent:
            raise NotNow(f"{spell.name} is not an instant or a sorcery.")
        if not spell.draws:
            raise NotNow(f"{whose(spell)} has no draw to give up.")
        original = replace(spell, trip=Trip.NONE, draws=0)
        stack = (*state.stack[:-1], original, replace(original, spell=now.version, is_copy=True, card_id=""))
        message = f"{whose(spell)} is copied. Neither draws."
        return Copied(player=self.actor(state), hands=state.hands, stack=stack, message=message)


class Move(moving.Move, frozen=True, kw_only=True, tag="move"):
    def decide(self, now: Context[Any, Any]) -> Event[Any]:
        if now.dealer and self.to is Zone.STACK:
            return Cast(player=self.player, card_id=self.card_id).decide(now)
        return super().decide(now)


ACTIONS = (Cast, Aim, Copy, Move)
EVENTS = (SpellCast, Aimed, Copied)
