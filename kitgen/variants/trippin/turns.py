"""Counting hands and reminders, and going from one turn to the next."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from kitgen.game.action import Context
from kitgen.game.actions import board_actions
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted
from kitgen.variants.trippin.options import DRAW_GAP, EGO, GUILT, LONG, QUICK
from kitgen.variants.trippin.rules import MAX_CARDS, Now, TrippinAction
from kitgen.variants.trippin.state import HandsChanged, Step, TrippinState

Change = Annotated[int, Meta(ge=-MAX_CARDS, le=MAX_CARDS)]


def _changed(count: int, change: int, player: str, noun: str) -> int:
    if not change:
        raise BadInput("A change cannot be 0.")
    if count + change < 0:
        raise NotNow(f"{player} holds {counted(count, noun)}.")
    if count + change > MAX_CARDS:
        raise BadInput(f"A count goes up to {MAX_CARDS}.")
    return count + change


class RemindersChanged(HandsChanged, frozen=True, kw_only=True, tag="reminders"):
    pass


class ChangeReminders(TrippinAction, frozen=True, kw_only=True, tag="reminders"):
    change: Change

    def decide(self, now: Now) -> Event[TrippinState]:
        hand = now.state.hand(now.state.seated(self.player))
        if self.change > 0 and now.state.is_on(QUICK):
            raise NotNow("Under Quick Trip a slowtrip draws at once, so nobody takes a reminder.")
        reminders = _changed(hand.reminders, self.change, hand.player, "reminder")
        state = now.state.with_hand(replace(hand, reminders=reminders, ran_out=False, may_be_owed_reminder=False))
        news = [f"{hand.player} holds {counted(reminders, 'reminder')}.", *state.knock_outs(now.state)]
        return RemindersChanged(player=hand.player, hands=state.hands, message=" ".join(news))


class _ByHand(TrippinAction, frozen=True, kw_only=True):
    def check_timing(self, state: TrippinState) -> None:
        super().check_timing(state)
        if state.zones:
            raise NotNow("The helper holds the cards, and counts them itself. Draw or move a card instead.")


class HandCorrected(HandsChanged, frozen=True, kw_only=True, tag="hand"):
    pass


class CorrectHand(_ByHand, frozen=True, kw_only=True, tag="hand"):
    cards: Annotated[int, Meta(ge=0, le=MAX_CARDS)] | None = None
    change: Change | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        state, player = now.state, now.state.seated(self.player)
        hand, cards = state.hand(player), self.cards
        if (cards is None) == (self.change is None):
            raise BadInput("Give either the number of “cards”, or a “change”.")
        if cards is None:
            if not state.counting:
                raise NotNow("This table does not count hands.")
            cards = _changed(hand.cards or 0, self.change or 0, player, "card")
        known = state.counting or not cards
        hand = replace(hand, cards=cards if known else None, ran_out=False, may_be_owed_reminder=False)
        if self.change is None:
            hand = hand.confirmed()
        elif not (cards or hand.reminders or hand.in_doubt or state.is_on(EGO) or state.is_on(QUICK)):
            # A slowtrip takes two taps, and the hand is empty between them.
            hand = replace(hand, may_be_owed_reminder=True)
        state = state.with_hand(hand)
        message = f"{player} holds {counted(cards, 'card') if known else 'cards'}."
        if why := state.why_out(player):
            message = f"{why}."
        elif hand.in_doubt:
            message += f" {state.question}"
        elif not cards:
            message = f"{player} holds no cards, but {'the stack is not empty' if state.stack else 'has a reminder'}."
        return HandCorrected(player=player, hands=state.hands, message=message)


class HandsConfirmed(HandsChanged, frozen=True, kw_only=True, tag="confirm-hands"):
    pass


class ConfirmHands(_ByHand, frozen=True, kw_only=True, tag="confirm-hands"):
    """Answers the table's question."""

    change: Change | None = None

    def decide(self, now: Now) -> Event[TrippinState]:
        state, news = now.state, "The counts are right."
        if not state.question:
            raise NotNow("No count is in doubt. It may have been answered already.")
        if self.change is not None:
            player = state.seated(self.player)
            cards = _changed(state.hand(player).cards or 0, self.change, player, "card")
            state = state.with_cards_drawn(player, self.change)
            news = f"{player} holds {counted(cards, 'card') if state.counting else 'cards'}."
        if state.last_card_of and not state.unseen:  # That question names one player, and so does its answer.
            state = state.with_hand(state.hand(state.last_card_of).confirmed())
        elif self.change is not None and len(state.unseen) > 1:  # One change accounts for one spell.
            state = state.without_oldest_doubt()
            news += f" {state.question}"
        else:
            state = state.confirmed()
        message = " ".join((news, *state.knock_outs(now.state)))
        return HandsConfirmed(player=self.actor(state), hands=state.hands, message=message)


class CountingSwitched(HandsChanged, frozen=True, kw_only=True, tag="count-hands"):
    on: bool

    def apply(self, state: TrippinState) -> State:
        return replace(state, hands=self.hands, counting=self.on)


class CountHands(_ByHand, frozen=True, kw_only=True, tag="count-hands"):
    on: bool

    def decide(self, now: Now) -> Event[TrippinState]:
        state = now.state
        if self.on == state.counting:
            raise NotNow(f"Hands are {'counted' if self.on else 'not counted'} already.")
        hands = tuple(
            hand
            if hand.cards == 0 and not hand.in_doubt
            else replace(hand.confirmed(), cards=state.start.hand_of(hand.player, state.first) if self.on else None)
            for hand in state.hands
        )
        message = "Hands are counted from now on. Correct each count." if self.on else "Hands are no longer counted."
        return CountingSwitched(player=self.actor(state), on=self.on, hands=hands, message=message)


class TurnPassed(HandsChanged, frozen=True, kw_only=True, tag="next-turn"):
    active: str
    turn: int
    steps: tuple[Step, ...]

    @property
    def story(self) -> str:
        return " ".join((self.message, *(step.text for step in self.steps)))

    def apply(self, state: TrippinState) -> State:
        stopped = self.turn == state.turn
        state = state if stopped else state.with_turn_of(self.active)
        return replace(state, hands=self.hands, steps=self.steps, discarded=stopped)


class NextTurn(TrippinAction, frozen=True, kw_only=True, tag="next-turn"):
    turn: int | None = None
    card_id: CardId | None = None  # The discard of a Guilt Trip, where the helper deals.

    def _discard(self, now: Now) -> None:
        dealer, player = now.deals(), now.state.active
        if self.card_id is None:
            raise NotNow(f"Guilt Trip: {player} ends the turn by tapping a card to discard.")
        place, card = dealer.find(self.card_id)
        dealer.require_seat(player)
        if place != Place(Zone.HAND, player):
            raise BadInput(f"Choose a card in {player}'s hand.")
        dealer.move(place, card, Place(Zone.GRAVEYARD))
        dealer.counted[player] -= 1

    def decide(self, now: Now) -> Event[TrippinState]:
        state, player = now.state, self.actor(now.state)
        state.check_turn_may_end(self.turn)
        if state.stack:
            raise NotNow("The stack is not empty. Resolve it first.")
        if state.decided:
            raise NotNow(f"{state.decided.why} End the game, or correct a count.")
        if state.confirmed().decided:
            raise NotNow(f"The game may be over, so answer this first. {state.question}")
        if now.dealer and must_discard(state):
            self._discard(now)
        state, steps = _cleanup(state)
        if state.decided:
            message = f"{state.active}'s discard decides the game."
        elif state.confirmed().decided:
            message = f"{state.active}'s discard may decide the game. {state.question}"
        else:
            state = state.with_losses_noted()
            state = replace(state, active=state.next_player, turn=state.turn + 1)
            state, draws = _upkeep(state)
            state, draw_step = _draw_step(state)
            steps += (*draws, draw_step)
            gone = [name for name in now.state.still_in if state.why_out(name)]
            message = " ".join((f"Turn {state.turn} is {state.active}'s.", *(f"{name} is out." for name in gone)))
        return TurnPassed(
            player=player, hands=state.hands, active=state.active, turn=state.turn, steps=steps, message=message
        )


class EndTurn(board_actions.EndTurn, frozen=True, kw_only=True, tag="end-turn"):
    card_id: CardId | None = None

    def decide(self, now: Context[Any, Any]) -> Event[Any]:
        return NextTurn(player=self.player, turn=self.turn, card_id=self.card_id).decide(now)


def must_discard(state: TrippinState) -> bool:
    """Whether the active player's cleanup takes a card."""
    is_due = state.is_on(GUILT) and not state.discarded and not state.why_out(state.active)
    return is_due and state.hand(state.active).cards != 0


def _cleanup(state: TrippinState) -> tuple[TrippinState, tuple[Step, ...]]:
    player = state.active
    if not state.is_on(GUILT) or state.discarded or state.why_out(player):
        return state, ()
    if state.hand(player).cards == 0:
        return state, (Step("cleanup", f"{player} has no real card to discard."),)
    after = state.with_cards_drawn(player, -1)
    news = (f"{player} discards a card, not a reminder.", *after.knock_outs(state))
    return after, (Step("cleanup", " ".join(news)),)


def _upkeep(state: TrippinState) -> tuple[TrippinState, list[Step]]:
    """The draws go on the stack in turn order, the active player's first, and resolve the other way round."""
    *others, active = state.order_after(state.active)
    steps = []
    for hand in map(state.hand, (*reversed(others), active)):
        if due := hand.reminders:
            state = state.with_hand(replace(hand, reminders=0)).with_cards_drawn(hand.player, due)
            steps.append(Step("upkeep", f"{hand.player} returns {counted(due, 'reminder')} and draws {due}."))
    return state, steps


def _draw_step(state: TrippinState) -> tuple[TrippinState, Step]:
    *others, player = state.order_after(state.active)
    if state.is_on(LONG):
        return state.with_cards_drawn(player, 1), Step("draw", f"{player} draws a card.")
    if not state.counting or state.question:
        who = others[0] if len(others) == 1 else "an opponent"
        return state, Step("draw", f"{player} draws only if {who} holds at least {DRAW_GAP} more cards.")
    held = {hand.player: (hand.cards or 0) + hand.reminders for hand in state.hands}
    richest = max(others, key=held.__getitem__)
    counts = f"{held[player]} against {richest}'s {held[richest]}"
    if held[richest] - held[player] >= DRAW_GAP:
        return state.with_cards_drawn(player, 1), Step("draw", f"{player} draws a card, holding {counts}.")
    return state, Step("draw", f"{player} does not draw, holding {counts}.")


ACTIONS = (ChangeReminders, CorrectHand, ConfirmHands, CountHands, NextTurn, EndTurn)
EVENTS = (RemindersChanged, HandCorrected, HandsConfirmed, CountingSwitched, TurnPassed)
