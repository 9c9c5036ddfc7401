"""What the table can do to the ledger after a call."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from kitgen.game.action import Action, AnyTimeAction, Context
from kitgen.game.actions import moving
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.words import counted
from kitgen.variants.mental import dealt_calls
from kitgen.variants.mental.ledger import Called, Entry, MentalStart, MentalState, Standing
from kitgen.variants.mental.referee import MAX_ENTRIES, Now
from kitgen.variants.mental.rules import CallingRules


class RecordedAnyway(Event[MentalState], frozen=True, kw_only=True, tag="record-anyway"):
    entry: int
    is_played: bool = True  # False where its dealt card has gone elsewhere meanwhile.
    returned: tuple[Permanent, ...] = ()

    def apply(self, state: MentalState) -> State:
        entry, state = state.entry(self.entry), state.with_entry(self.entry, standing=Standing.RECORDED, penalty_due=0)
        return state.with_played(entry) if self.is_played else state.with_permanents(*self.returned)


class RecordAnyway(AnyTimeAction[CallingRules, MentalState], frozen=True, kw_only=True, tag="record-anyway"):
    entry: int

    def decide(self, now: Now) -> Event[MentalState]:
        entry = now.state.entry(self.entry)
        if entry.counts:
            raise NotNow(f"{entry.name} is recorded already.")
        _check_name_is_free(now, entry)
        message = f"{entry.name} is recorded anyway, for {entry.call.player}."
        is_played = (entry.taken_off is None or entry.was_on_stack) and dealt_calls.play_anyway(now, entry)
        return RecordedAnyway(
            player=self.actor(now.state),
            entry=self.entry,
            is_played=is_played,
            returned=_returned(now, entry),
            message=message,
        )


def _returned(now: Now, entry: Entry) -> tuple[Permanent, ...]:
    """What a correction took off the board, as it stood, unless it has moved on since."""
    board, taken = {each.card_id: each for each in now.state.board}, entry.taken_off or ()
    own = [each for each in taken if each.since == entry.number and each.card_id not in board]
    if not own or not dealt_calls.may_return(now, own[0]):
        return ()
    loose = (replace(board[c.card_id], attached_to=c.attached_to) for c in taken if c.card_id in board)
    fallen = (each for each in taken if each.card_id not in board and dealt_calls.may_return(now, each))
    fallen = (each for each in fallen if each.token or each in own or now.state.may_be_back(each))
    return *fallen, *(each for each in loose if not board[each.card_id].attached_to)


class Move(moving.Move, frozen=True, kw_only=True, tag="move"):
    """A real card that returns to the board holds its name again."""

    def decide(self, now: Context[Any, Any]) -> Event[Any]:
        event = Returned(**asdict(super().decide(now)))
        for card in () if now.dealer else event.permanents:
            if not now.state.may_be_back(card):
                _check_name_is_free(now, now.state.entry(card.since))
                return replace(event, entry=card.since, message=f"{event.message} Its call counts again.")
        return event


class Returned(moving.Moved, frozen=True, kw_only=True, tag="move"):
    entry: int | None = None

    def apply(self, state: State) -> State:
        state = super().apply(state)
        assert isinstance(state, MentalState)
        return state.with_entry(self.entry, standing=Standing.RECORDED, penalty_due=0) if self.entry else state


def _check_name_is_free(now: Now, entry: Entry) -> None:
    if not now.rules.row(now.state, entry).may_record:
        raise NotNow(f"{entry.name} is used up by another call. Strike that one first.")


class Miscalled(Event[MentalState], frozen=True, kw_only=True, tag="miscall"):
    entry: int
    penalty: int

    def apply(self, state: MentalState) -> State:
        return state.with_taken_off(self.entry).with_entry(
            self.entry, standing=Standing.MISCALL, penalty_due=self.penalty
        )


class Miscall(AnyTimeAction[CallingRules, MentalState], frozen=True, kw_only=True, tag="miscall"):
    entry: int

    def decide(self, now: Now) -> Event[MentalState]:
        entry = now.state.entry(self.entry)
        if entry.standing is Standing.MISCALL:
            raise NotNow(f"{entry.name} is marked as a miscall already.")
        dealt_calls.take_back(now, entry)
        return Miscalled(
            player=self.actor(now.state),
            entry=self.entry,
            penalty=0 if entry.penalty_paid else now.rules.miscall_life,
            message=f"{entry.call.player}'s {entry.name} was a miscall.",
        )


class Struck(Event[MentalState], frozen=True, kw_only=True, tag="strike"):
    entry: int

    def apply(self, state: MentalState) -> State:
        return state.with_taken_off(self.entry).with_entry(self.entry, standing=Standing.STRUCK, penalty_due=0)


class Strike(AnyTimeAction[CallingRules, MentalState], frozen=True, kw_only=True, tag="strike"):
    entry: int

    def decide(self, now: Now) -> Event[MentalState]:
        entry = now.state.entry(self.entry)
        if entry.standing is Standing.STRUCK:
            raise NotNow(f"{entry.name} is struck already.")
        message = f"{entry.call.player}'s {entry.name} is struck from the ledger."
        dealt_calls.take_back(now, entry)
        return Struck(player=self.actor(now.state), entry=self.entry, message=message)


class PenaltyTaken(Event[MentalState], frozen=True, kw_only=True, tag="penalty"):
    player: str
    entry: int
    life: int

    def apply(self, state: MentalState) -> State:
        return state.with_entry(self.entry, penalty_due=0, penalty_paid=True).with_life(self.player, -self.life)


class TakePenalty(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="penalty"):
    entry: int

    def decide(self, now: Now) -> Event[MentalState]:
        entry = now.state.entry(self.entry)
        player, life = entry.call.player, entry.penalty_due
        if not life:
            raise NotNow(f"No life is owed for {entry.name}.")
        discards = dealt_calls.discard(now, entry) if now.dealer else not now.state.was_called_again(entry)
        message = (
            f"{player} {'discards the card and ' if discards else ''}loses {life} life for miscalling {entry.name}."
        )
        return PenaltyTaken(player=player, entry=self.entry, life=life, message=message)


class LeftPlay(Event[MentalState], frozen=True, kw_only=True, tag="leave-play"):
    entry: int

    def apply(self, state: MentalState) -> State:
        return state.without_entries_in_play(self.entry)


class LeavePlay(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="leave-play"):
    entry: int

    def decide(self, now: Now) -> Event[MentalState]:
        entry = now.state.entry(self.entry)
        if entry.number not in now.state.in_play:
            raise NotNow(f"{entry.name} is not in play.")
        message = f"{entry.call.player}'s {entry.name} leaves play."
        return LeftPlay(player=self.actor(now.state), entry=self.entry, message=message)


class Reshuffled(Event[MentalState], frozen=True, kw_only=True, tag="reshuffle"):
    in_play: tuple[int, ...]
    seen: int | None = None  # Entries after this one are left alone.

    def apply(self, state: MentalState) -> State:
        kept = set(self.in_play)
        missing = {number for number in kept if not state.cards_of(number)}
        for entry in state.entries:
            if entry.number not in kept and (self.seen is None or entry.number <= self.seen):
                state = state.with_taken_off(entry.number)
        seen = [entry for entry in state.entries if self.seen is None or entry.number <= self.seen]
        entries = [
            replace(entry, before_reshuffle=True, standing=Standing.FREED)
            if entry.counts and entry.number not in kept
            else replace(entry, before_reshuffle=True)
            for entry in seen
        ]
        state = state.without_entries_in_play(*(entry.number for entry in seen if entry.number not in kept))
        state = state.with_permanents(*(each.permanent for each in seen if each.number in missing))
        return replace(state, entries=(*entries, *state.entries[len(seen) :]), unclear=None)


class Reshuffle(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="reshuffle"):
    in_play: Annotated[tuple[int, ...], Meta(max_length=MAX_ENTRIES)] | None = None
    # The sender's newest entry. A phone that is offline keeps the action, while the others go on calling.
    seen: Annotated[int, Meta(ge=0)] | None = None

    def decide(self, now: Now) -> Event[MentalState]:
        state = now.state
        on_board = {entry.number for entry in state.entries if entry.may_be_in_play} & state.in_play.keys()
        # Where the helper deals, it knows what is in play or on the stack.
        on_board |= {entry.number for entry in state.ledger if now.dealer and state.cards_of(entry.number)}
        kept = sorted(on_board if self.in_play is None or now.dealer else set(self.in_play))
        for entry in map(state.entry, kept):
            if entry.number not in on_board and not entry.may_be_in_play:
                raise NotNow(f"{entry.name} is not a permanent that could be in play.")
        seen = state.newest_entry if self.seen is None else min(self.seen, state.newest_entry)
        unticked = (number for number in state.in_play if number not in kept and number <= seen)
        fallen = state.in_play.keys() - state.without_entries_in_play(*unticked).in_play.keys()
        kept = [number for number in kept if number not in fallen]  # An Aura goes with what it enchants.
        still_used = {entry.call.key for entry in state.ledger if entry.number in kept or entry.number > seen}
        freed = len({entry.call.key for entry in state.ledger} - still_used)
        message = f"The graveyards are shuffled in, which frees {counted(freed, 'name')}."
        dealt_calls.shuffle_graveyards_in(now)
        return Reshuffled(player=self.actor(state), in_play=tuple(kept), seen=seen, message=message)


ACTIONS = (Move, RecordAnyway, Miscall, Strike, TakePenalty, LeavePlay)
EVENTS = (MentalStart, Called, Returned, RecordedAnyway, Miscalled, Struck, PenaltyTaken, LeftPlay)
