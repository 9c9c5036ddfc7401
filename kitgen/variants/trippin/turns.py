"""Counting hands and reminders, and going from one turn to the next."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from kitgen.game.action import Action
from kitgen.game.actions import turns
from kitgen.game.actions.hands import discard
from kitgen.game.event import Event
from kitgen.game.limits import CardId
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.refusals import NotNow
from kitgen.game.rules.turns import check_turn_may_end, pass_turn
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted
from kitgen.variants.trippin.counting import TrippinContext, change_hand, count_cards, draw, move_on
from kitgen.variants.trippin.options import DRAW_GAP, EGO, GUILT, LONG
from kitgen.variants.trippin.rules import MAX_CARDS, TrippinRules
from kitgen.variants.trippin.state import TrippinState, TurnLine

Change = Annotated[int, Meta(ge=-MAX_CARDS, le=MAX_CARDS)]


def _changed(count: int, change: int, player: str, noun: str) -> int:
    if not change:
        raise BadInput("A change cannot be 0.")
    if count + change < 0:
        raise NotNow(f"{player} holds {counted(count, noun)}.")
    if count + change > MAX_CARDS:
        raise BadInput(f"A count goes up to {MAX_CARDS}.")
    return count + change


class ChangeReminders(Action[TrippinRules, TrippinState], frozen=True, kw_only=True, tag="reminders"):
    change: Change

    def decide(self, now: TrippinContext) -> Event:
        player = now.state.seated(self.player)
        if self.change > 0 and not now.state.has_reminders:
            raise NotNow("Under Quick Trip a slowtrip draws at once, so nobody takes a reminder.")
        reminders = _changed(now.state.hand(player).reminders, self.change, player, "reminder")
        change_hand(now, player, reminders=reminders, ran_out=False, may_be_owed_reminder=False)
        return self.event(now, f"{player} holds {counted(reminders, 'reminder')}.")


class _ByHand(Action[TrippinRules, TrippinState], frozen=True, kw_only=True):
    @classmethod
    def why_not_now(cls, state: TrippinState) -> str | None:
        is_dealt = "The helper holds the cards, and counts them itself. Draw or move a card instead."
        return super().why_not_now(state) or (is_dealt if state.is_dealt else None)


class CorrectHand(_ByHand, frozen=True, kw_only=True, tag="hand"):
    cards: Annotated[int, Meta(ge=0, le=MAX_CARDS)] | None = None
    change: Change | None = None

    def decide(self, now: TrippinContext) -> Event:
        state, player = now.state, now.state.seated(self.player)
        hand, cards = state.hand(player), self.cards
        if (cards is None) == (self.change is None):
            raise BadInput("Give either the number of “cards”, or a “change”.")
        if cards is None:
            if not state.counting:
                raise NotNow("This table does not count hands.")
            cards = _changed(hand.cards or 0, self.change or 0, player, "card")
        known, unseen = state.counting or not cards, hand.unseen if self.change else ()
        # A slowtrip takes two taps, and the hand is empty between them.
        may_be_owed = (
            bool(self.change) and state.has_reminders and not (cards or hand.reminders or unseen or state.is_on(EGO))
        )
        change_hand(
            now, player, cards=cards if known else None, ran_out=False, unseen=unseen, may_be_owed_reminder=may_be_owed
        )
        if hand.unseen and hand.cards is not None:
            change_hand(now, player, counted_ahead=max(hand.counted_ahead + cards - hand.cards, 0))
        message = f"{player} holds {counted(cards, 'card') if known else 'cards'}."
        if why := now.state.why_out(player):
            message = f"{why}."
        elif now.state.hand(player).in_doubt:
            message += f" {now.state.question}"
        elif not cards:
            message = f"{player} holds no cards, but {'the stack is not empty' if state.stack else 'has a reminder'}."
        return self.event(now, message)


class ConfirmHands(_ByHand, frozen=True, kw_only=True, tag="confirm-hands"):
    """Answers the table's question."""

    change: Change | None = None

    @classmethod
    def moves(cls, view: SeatView[Any, TrippinState]) -> Iterator[Move]:
        state = view.state
        if state.question:
            yield move("Counts are right" if state.unseen else "No, the hand is empty", "confirm-hands")
        for name in state.still_in if state.unseen else ():
            yield move(f"{name} +1", "confirm-hands", player=name, change=1)

    def decide(self, now: TrippinContext) -> Event:
        state, news = now.state, "The counts are right."
        if not state.question:
            raise NotNow("No count is in doubt. It may have been answered already.")
        if self.change is not None:
            hand = state.hand(state.seated(self.player))
            cards = _changed(hand.cards or 0, self.change, hand.player, "card")
            count_cards(now, hand.player, self.change)
            change_hand(now, hand.player, counted_ahead=max(hand.counted_ahead + self.change, 0))
            news = f"{hand.player} holds {counted(cards, 'card') if state.counting else 'cards'}."
        if state.last_card_of and not state.unseen:  # That question names one player, and so does its answer.
            change_hand(now, state.last_card_of, may_be_owed_reminder=False)
        elif self.change is not None and len(state.unseen) > 1:  # One change accounts for one spell.
            for hand in state.hands:
                change_hand(now, hand.player, unseen=min(hand.unseen, state.unseen[1:], key=len))
            news += f" {now.state.question}"
        else:
            now.update(hands=now.state.confirmed().hands)
        return self.event(now, news)


class CountHands(_ByHand, frozen=True, kw_only=True, tag="count-hands"):
    on: bool

    def decide(self, now: TrippinContext) -> Event:
        state = now.state
        if self.on == state.counting:
            raise NotNow(f"Hands are {'counted' if self.on else 'not counted'} already.")
        for hand in (each for each in state.hands if each.cards != 0 or each.in_doubt):
            cards = state.hand_size(hand.player) if self.on else None
            change_hand(now, hand.player, cards=cards, unseen=(), may_be_owed_reminder=False)
        now.update(counting=self.on)
        return self.event(
            now, "Hands are counted from now on. Correct each count." if self.on else "Hands are no longer counted."
        )


def _is_discard_due(state: TrippinState) -> bool:
    return state.is_on(GUILT) and not state.discarded and state.active in state.still_in


def _why_turn_stays(state: TrippinState) -> str | None:
    if state.decided:
        return f"{state.decided.why} End the game, or correct a count."
    return f"The game may be over, so answer this first. {state.question}" if state.confirmed().decided else None


class EndTurn(turns.EndTurn, frozen=True, kw_only=True, tag="end-turn"):
    card_id: CardId | None = None  # The discard of a Guilt Trip, where the helper deals.

    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        state = view.state
        for end in () if _why_turn_stays(state) else super().moves(view):
            if state.is_dealt and _is_discard_due(state) and state.hand(state.active).cards:
                yield from (end._replace(action=end.action | {"card_id": card.card_id}) for card in view.seen.hand)
            else:
                yield end

    def decide(self, now: AnyContext) -> Event:
        check_turn_may_end(now.state, self.turn)
        if why := _why_turn_stays(now.state):
            raise NotNow(why)
        player, steps = now.state.active, self._cleanup(now)
        if stops := _why_turn_stays(now.state):
            message = f"{player}'s discard {'decides' if now.state.decided else 'may decide'} the game."
            now.warn(now.state.question)
        else:
            move_on(now)
            pass_turn(now, now.state.next_player)
            steps += start_of_turn(now)
            message = f"Turn {now.state.turn} is {now.state.active}'s."
        now.update(steps=tuple(steps), discarded=bool(stops))
        event = self.event(now, message, type="next-turn", steps=steps, active=now.state.active, turn=now.state.turn)
        return replace(event, story=" ".join((message, *(step.text for step in steps))))

    def _cleanup(self, now: AnyContext) -> list[TurnLine]:
        before: TrippinState = now.state
        if not _is_discard_due(before):
            return []
        if before.hand(player := before.active).cards == 0:
            return [TurnLine("cleanup", f"{player} has no real card to discard.")]
        if before.is_dealt:
            if self.card_id is None:
                raise NotNow(f"Guilt Trip: {player} ends the turn by tapping a card to discard.")
            discard(now, player, self.card_id)
        count_cards(now, player, -1)
        return [
            TurnLine("cleanup", " ".join((f"{player} discards a card, not a reminder.", *now.state.knock_outs(before))))
        ]


class NextTurn(EndTurn, frozen=True, kw_only=True, tag="next-turn"):
    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        return iter(())


def start_of_turn(now: TrippinContext) -> list[TurnLine]:
    return [*upkeep(now), draw_step(now)]


def upkeep(now: TrippinContext) -> Iterator[TurnLine]:
    """The draws go on the stack in turn order, the active player's first, and resolve the other way round."""
    *others, active = now.state.order_after(now.state.active)
    for player in (*reversed(others), active):
        if due := now.state.hand(player).reminders:
            draw(now, player, due)
            change_hand(now, player, reminders=0)
            yield TurnLine("upkeep", f"{player} returns {counted(due, 'reminder')} and draws {due}.")


def draw_step(now: TrippinContext) -> TurnLine:
    state, player = now.state, now.state.active
    others = [name for name in state.names if name != player and name in state.still_in] or [player]
    if state.is_on(LONG):
        draw(now, player, 1)
        return TurnLine("draw", f"{player} draws a card.")
    if not state.counting or state.question:
        who = others[0] if len(others) == 1 else "an opponent"
        return TurnLine("draw", f"{player} draws only if {who} holds at least {DRAW_GAP} more cards.")
    held = {hand.player: (hand.cards or 0) + hand.reminders for hand in map(state.hand, state.names)}
    richest = max(others, key=held.__getitem__)
    draws = held[richest] - held[player] >= DRAW_GAP
    draw(now, player, draws)
    counts = f"{held[player]} against {richest}'s {held[richest]}"
    return TurnLine("draw", f"{player} {'draws a card' if draws else 'does not draw'}, holding {counts}.")


ACTIONS = (ChangeReminders, CorrectHand, ConfirmHands, CountHands, NextTurn, EndTurn)
