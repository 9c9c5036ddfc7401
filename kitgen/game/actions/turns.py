"""Untapping, ending a turn, and correcting whose turn it is."""

from collections.abc import Iterator

from kitgen.game.action import Action
from kitgen.game.dealing.piles import Step
from kitgen.game.event import Event
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.rules.board import untap_all
from kitgen.game.rules.turns import check_turn_may_end, has_upkeep, make_first, pass_turn
from kitgen.game.variant_rules import Context


class UntapAll(Action, frozen=True, kw_only=True, tag="untap-all"):
    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """It comes before the draw only where something may happen in the upkeep between them."""
        state = view.state
        if view.seat == state.active and state.turn_state.step is Step.UNTAP and has_upkeep(state):
            yield move("Untap", "untap-all", player=view.seat)

    def decide(self, now: Context) -> Event:
        untap_all(now, player := now.state.seated(self.player))
        if player == now.state.active and now.state.turn_state.step is Step.UNTAP:
            now.note(step=Step.DRAW)
        return self.event(now, f"{player} untaps.")


class EndTurn(Action, frozen=True, kw_only=True, tag="end-turn"):
    turn: int | None = None

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """Ending the turn in a combat would drop its damage. With real cards, anyone keeps the turns."""
        state = view.state
        *below, top = state.stack or [None]
        is_clear = not top or (not below and not top.waits and top.card.controller == view.seat)
        if is_clear and not state.attack and (view.acts_for(state.active) or not state.is_dealt):
            yield move("End turn", "end-turn", turn=state.turn)

    def decide(self, now: Context) -> Event:
        check_turn_may_end(now.state, self.turn)
        pass_turn(now, now.state.next_player)
        return self.event(now, f"Turn {now.state.turn} is {now.state.active}'s.")


class GiveTurn(Action, frozen=True, kw_only=True, tag="whose-turn"):
    def decide(self, now: Context) -> Event:
        player, is_settled = now.state.seated(self.player), now.state.first_is_settled
        make_first(now, player)
        now.update(active=player)
        return self.event(now, f"It is {player}'s turn." if is_settled else f"{player} goes first.")


ACTIONS = (UntapAll, EndTurn, GiveTurn)
