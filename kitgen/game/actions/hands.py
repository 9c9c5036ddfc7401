"""Keeping a hand, mulligans, drawing and discarding, where the helper deals."""

from collections.abc import Iterator
from typing import Literal

from kitgen.game.action import Action
from kitgen.game.dealing.dealer import Found
from kitgen.game.dealing.layout import Layout, Mulligan
from kitgen.game.dealing.piles import Place, Step, Zone
from kitgen.game.event import Event
from kitgen.game.limits import CardCount, CardId
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import untap_all
from kitgen.game.rules.casting import begin_play
from kitgen.game.rules.turns import draw
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed


class SeatAction(Action, frozen=True, kw_only=True):
    """It shows or spends a player's hidden cards."""

    def decide(self, now: Context) -> Event:
        player = now.state.seated(self.player)
        now.dealer.require_seat(player)
        return self.event(now, f"{player} {self.handle(now, player)}.")

    def handle(self, now: Context, player: str) -> str:
        """Returns words to follow the player's name, which name only cards that all may see."""
        raise NotImplementedError


def discard(now: Context, player: str, card_id: str) -> str:
    """Returns the card's name."""
    found = now.dealer.find(card_id)
    now.dealer.require_seat(player)
    if found.place != Place(Zone.HAND, player):
        raise BadInput(f"Choose a card in {player}'s hand.")
    begin_play(now, player)
    return now.state.printed(now.dealer.move(found, now.layout.place(Zone.GRAVEYARD, player))).name


def _why_no_mulligan(state: State, layout: Layout, player: str | None) -> str | None:
    if not state.is_dealt or player is None or layout.mulligan is Mulligan.NONE:
        return "This game has no mulligans."
    if player in state.turn_state.kept:
        return f"{player} has kept this hand."
    is_spent = state.turn_state.mulligans.count(player) >= state.hand_size(player)
    return f"{player} has no card left to give up." if is_spent else None


class Keep(SeatAction, frozen=True, kw_only=True, tag="keep"):
    MOVES_ON = False

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """To put a mulligan's cards on the bottom is to keep the rest."""
        has_chosen = view.seat in view.state.turn_state.mulligans and view.layout.mulligan is Mulligan.USUAL
        if not has_chosen and not _why_no_mulligan(view.state, view.layout, view.seat):
            yield move("Keep", "keep", player=view.seat)

    def handle(self, now: Context, player: str) -> str:
        now.note(kept=tuple(dict.fromkeys((*now.state.turn_state.kept, player))))
        return "keeps"


class TakeMulligan(SeatAction, frozen=True, kw_only=True, tag="mulligan"):
    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        if not _why_no_mulligan(view.state, view.layout, view.seat):
            yield move("Mulligan", "mulligan", player=view.seat)

    def handle(self, now: Context, player: str) -> str:
        if why := _why_no_mulligan(now.state, now.layout, player):
            raise NotNow(why)
        counts, (hand, cards) = now.state.turn_state, now.dealer.pile(Zone.HAND, player)
        taken = counts.mulligans.count(player) + 1
        size, owes = now.state.hand_size(player) - taken, taken if now.layout.mulligan is Mulligan.USUAL else 0
        # A variant that takes each turn's draw itself may have taken this player's first.
        drawn = max(len(cards) - (size + 1 + counts.owed.count(player)), 0)
        now.dealer.shuffle_in(hand, now.layout.place(Zone.LIBRARY, player))
        now.dealer.draw(player, size + owes + drawn)
        owed = (*(name for name in counts.owed if name != player), *(player,) * owes)
        now.note(mulligans=(*counts.mulligans, player), owed=owed)
        return f"takes a mulligan to {size}"


class Draw(SeatAction, frozen=True, kw_only=True, tag="draw"):
    """The active player's first draw of a turn untaps too."""

    count: CardCount = 1
    zone: Literal["library", "land-deck"] = "library"
    turn: int | None = None  # Given for the turn's own draw, which then cannot be taken twice.

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        if view.seat == view.state.active and view.state.turn_state.step is not Step.DONE:
            yield move("Draw", "draw", player=view.seat, turn=view.state.turn)

    def handle(self, now: Context, player: str) -> str:
        step = now.state.turn_state.step if player == now.state.active else Step.DONE
        if self.turn is not None and (self.turn != now.state.turn or step is Step.DONE):
            raise NotNow("That turn's card has been drawn already.")
        if step is not Step.DONE:
            now.note(step=Step.DONE)
        if step is Step.UNTAP:
            untap_all(now, player)
        begin_play(now, player)
        return f"{'untaps and ' if step is Step.UNTAP else ''}{draw(now, player, self.count, Zone(self.zone))}"


class DiscardAtRandom(SeatAction, frozen=True, kw_only=True, tag="discard-at-random"):
    count: CardCount = 1

    def handle(self, now: Context, player: str) -> str:
        hand, cards = now.dealer.pile(Zone.HAND, player)
        if not cards:
            raise NotNow(f"{player} holds no card.")
        begin_play(now, player)
        graveyard, chosen = now.layout.place(Zone.GRAVEYARD, player), now.dealer.in_random_order(cards)[: self.count]
        moved = [now.dealer.move(Found(hand, card), graveyard) for card in chosen]
        return f"discards at random: {listed(now.state.printed(card).name for card in moved)}"


class SkipSpells(SeatAction, frozen=True, kw_only=True, tag="skip-spells"):
    """Gives up the turn's spells, to discard a card and draw another."""

    card_id: CardId

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        for card in view.seen.hand:
            yield move("Skip spells: discard it and draw", "skip-spells", player=view.seat, card_id=card.card_id)

    def handle(self, now: Context, player: str) -> str:
        counts, name = now.state.turn_state, discard(now, player, self.card_id)
        now.warn(player in (*counts.spells, *counts.skipped) and f"Mind: {player} has had this turn's spells.")
        now.note(skipped=(*counts.skipped, player))
        return f"plays no spell this turn, discards {name} and {draw(now, player, 1)}"


ACTIONS = (Keep, TakeMulligan, Draw, DiscardAtRandom)
