"""What the table can do to the ledger after a call."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta

from kitgen.game.action import Action, AnyTimeAction
from kitgen.game.changes import Life, Push
from kitgen.game.dealing.dealer import Found
from kitgen.game.dealing.piles import BOARD, STACK, Place, Zone
from kitgen.game.event import Event
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.facts import plain_facts
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import enter, leave, new_card, restore, take_off, with_attachments
from kitgen.messages.words import counted
from kitgen.variants.mental.calls import play
from kitgen.variants.mental.ledger import FROM_GRAVEYARD, AmendEntry, Entry, MentalState, Standing
from kitgen.variants.mental.referee import MAX_ENTRIES
from kitgen.variants.mental.rules import CallingRules, MentalContext


def _waiting_card(now: MentalContext, entry: Entry) -> Found | None:
    """Returns the dealt card of a call that does not count, if all can still see it where it lies."""
    found = now.dealer.locate(entry.call.card_id) if now.state.is_dealt else None
    return found if found and found.card.is_public and found.place not in (BOARD, STACK) else None


def _stop_counting(now: MentalContext, entry: Entry, **fields: Any) -> None:
    """Its card goes back in the open. The entry remembers how it stood, in case the call comes to count again."""
    state, card = now.state, now.state.card_of(entry.number)
    if entry.counts:
        fields["taken_off"] = tuple(with_attachments(state, card)) if card in state.board and card else ()
        fields["taken_spell"] = card and state.on_stack.get(card.card_id)
    now.do(AmendEntry(entry.number, fields))
    if card:
        if state.is_dealt and (found := now.dealer.locate(card.card_id)):
            zone = Zone.GRAVEYARD if entry.call.how in FROM_GRAVEYARD else Zone.HAND
            now.dealer.move_openly(found, Place(zone, card.owner))
        take_off(now, card, Zone.HAND)


class RecordAnyway(AnyTimeAction[CallingRules, MentalState], frozen=True, kw_only=True, tag="record-anyway"):
    entry: int

    def decide(self, now: MentalContext) -> Event:
        entry = now.state.entry(self.entry)
        if entry.counts:
            raise NotNow(f"{entry.name} is recorded already.")
        now.rules.count_again(now, entry)
        found = _waiting_card(now, entry)
        if entry.taken_off:
            restore(now, tuple(each for each in entry.taken_off if not now.state.entry_against(each)))
        elif entry.taken_spell and found:
            now.dealer.move(found, STACK)
            now.do(Push(entry.taken_spell))
        elif entry.taken_off is None:
            is_waiting = found and not entry.penalty_paid and not entry.before_reshuffle
            if is_waiting or not now.state.is_dealt:
                play(now, entry.call, found)
        return self.event(now, f"{entry.name} is recorded anyway, for {entry.call.player}.", entry=self.entry)


class Miscall(AnyTimeAction[CallingRules, MentalState], frozen=True, kw_only=True, tag="miscall"):
    entry: int

    def decide(self, now: MentalContext) -> Event:
        entry = now.state.entry(self.entry)
        if entry.standing is Standing.MISCALL:
            raise NotNow(f"{entry.name} is marked as a miscall already.")
        _stop_counting(
            now, entry, standing=Standing.MISCALL, penalty_due=0 if entry.penalty_paid else now.rules.miscall_life
        )
        return self.event(now, f"{entry.call.player}'s {entry.name} was a miscall.", entry=self.entry)


class Strike(AnyTimeAction[CallingRules, MentalState], frozen=True, kw_only=True, tag="strike"):
    entry: int

    def decide(self, now: MentalContext) -> Event:
        entry = now.state.entry(self.entry)
        if entry.standing is Standing.STRUCK:
            raise NotNow(f"{entry.name} is struck already.")
        _stop_counting(now, entry, standing=Standing.STRUCK, penalty_due=0)
        return self.event(now, f"{entry.call.player}'s {entry.name} is struck from the ledger.", entry=self.entry)


class TakePenalty(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="penalty"):
    entry: int

    @classmethod
    def moves(cls, view: SeatView[CallingRules, MentalState]) -> Iterator[Move]:
        for entry in (each for each in view.state.entries if each.penalty_due):
            yield move(f"{entry.call.player} loses {entry.penalty_due} life", "penalty", entry=entry.number)

    def decide(self, now: MentalContext) -> Event:
        entry = now.state.entry(self.entry)
        player, life, found = entry.call.player, entry.penalty_due, _waiting_card(now, entry)
        if not life:
            raise NotNow(f"No life is owed for {entry.name}.")
        discards = not now.state.is_dealt and not now.state.was_called_again(entry)
        if found and found.place.zone is Zone.HAND:
            discards = bool(now.dealer.move(found, Place(Zone.GRAVEYARD, found.place.player)))
        now.do(AmendEntry(entry.number, {"penalty_due": 0, "penalty_paid": True}), Life(player, -life))
        message = (
            f"{player} {'discards the card and ' if discards else ''}loses {life} life for miscalling {entry.name}."
        )
        return self.event(now, message, player=player, entry=self.entry, life=life)


class LeavePlay(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="leave-play"):
    entry: int

    def decide(self, now: MentalContext) -> Event:
        entry = now.state.entry(self.entry)
        if not (card := now.state.called_permanents.get(entry.number)):
            raise NotNow(f"{entry.name} is not in play.")
        leave(now, card, Zone.GRAVEYARD)
        return self.event(now, f"{entry.call.player}'s {entry.name} leaves play.", entry=self.entry)


class Reshuffle(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="reshuffle"):
    in_play: Annotated[tuple[int, ...], Meta(max_length=MAX_ENTRIES)] | None = None
    # The sender's newest entry. A phone that is offline keeps the action, while the others go on calling.
    seen: Annotated[int, Meta(ge=0)] | None = None

    def decide(self, now: MentalContext) -> Event:
        state, used = now.state, now.state.names_used()
        seen = [entry for entry in state.entries if self.seen is None or entry.number <= self.seen]
        if self.in_play is not None and not state.is_dealt:  # Where the helper deals, it knows what is in play.
            self._follow_ticks(now, seen, set(self.in_play))
        played = {card.number for card in now.state.in_play.values()}
        for entry in (now.state.entry(each.number) for each in seen):
            if entry.counts and entry.number not in played:
                _stop_counting(now, entry, standing=Standing.FREED)
            now.do(*([] if entry.before_reshuffle else [AmendEntry(entry.number, {"before_reshuffle": True})]))
        now.update(unclear=None)
        for name in state.names if state.is_dealt else ():
            now.dealer.shuffle_in(Place(Zone.GRAVEYARD, name), now.layout.place(Zone.LIBRARY, name))
        message = f"The graveyards are shuffled in, which frees {counted(used - now.state.names_used(), 'name')}."
        return self.event(now, message, in_play=[entry.number for entry in seen if entry.number in played])

    def _follow_ticks(self, now: MentalContext, seen: list[Entry], ticked: set[int]) -> None:
        for entry in map(now.state.entry, sorted(ticked)):
            if not entry.may_be_in_play:
                raise NotNow(f"{entry.name} is not a permanent that could be in play.")
            if entry in seen and not now.state.card_of(entry.number):
                enter(
                    now,
                    new_card(now, entry.call.player, entry.call.facts or plain_facts(entry.name), number=entry.number),
                )
        for entry in (each for each in seen if each.counts and each.number not in ticked):
            _stop_counting(now, entry, standing=Standing.FREED)


ACTIONS = (RecordAnyway, Miscall, Strike, TakePenalty, LeavePlay)
