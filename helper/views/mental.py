"""The screens of Mental Magic, whatever its kind."""

from msgspec import Struct
from msgspec.structs import replace

from helper.views.every_table import EVERY_TABLE
from helper.views.outcome import Outcome, Score, outcome
from helper.views.view import Region, Rows, RowView, Screens, Sight, View
from kitgen.variants.mental.ledger import Entry, MentalState
from kitgen.variants.mental.rows import Row
from kitgen.variants.mental.rules import CallingRules, Scope

_MAX_UNCROWDED_PERMANENTS = 6

_Sight = Sight[CallingRules, MentalState]


def _outcome(sight: _Sight) -> Outcome:
    state, score = sight.state, None
    if match := state.match:
        wins = tuple(match.wins.items())
        score = Score(state.title, match.goal, wins, match.game == 1, bool(match.winner), match.swap_decks)
    finished = state.game if state.over else state.game - 1
    url = f"/t/{sight.table.code}/games/{finished}" if finished and state.lookup_is_open else None
    return replace(outcome(sight), score=score, ledger_url=url)


class Verdict(View, frozen=True):
    TEMPLATE = "mental/verdict.html"

    row: Row


def _verdict(sight: _Sight) -> Verdict | None:
    row = sight.rules.standing_verdict(sight.state)
    return Verdict(row) if row else None


class LedgerLine(RowView, frozen=True):
    TEMPLATE = "mental/entry.html"

    row: Row
    says_who: bool
    penalty: int  # The life that one tap still takes.


class LedgerColumn(Struct, frozen=True):
    player: str | None  # None for the whole table.
    names_used: int
    lines: Rows


class Ledger(View, frozen=True):
    TEMPLATE = "mental/ledger.html"

    columns: tuple[LedgerColumn, ...]


def _ledger(sight: _Sight) -> Ledger:
    state, newest_first = sight.state, sight.rules.rows(sight.state)[::-1]

    def column(place: int, player: str | None) -> LedgerColumn:
        lines = tuple(
            LedgerLine(f"entry-{row.entry.number}", row, player is None, 0 if state.over else row.entry.penalty_due)
            for row in newest_first
            if player in (None, row.entry.call.player)
        )
        return LedgerColumn(player, state.names_used(player), Rows(f"ledger-{place}", lines))

    players = state.names if sight.rules.used_up_for is Scope.PLAYER else (None,)
    return Ledger(tuple(column(place, player) for place, player in enumerate(players)))


class Permanent(RowView, frozen=True):
    TEMPLATE = "mental/permanent.html"

    entry: Entry
    over: bool


class Side(Struct, frozen=True):
    player: str
    permanents: Rows


class InPlay(View, frozen=True):
    TEMPLATE = "mental/in_play.html"

    sides: tuple[Side, ...]
    crowded: bool


def _in_play(sight: _Sight) -> InPlay:
    state, sides = sight.state, []
    in_play = [entry for entry in reversed(state.entries) if entry.number in state.in_play]
    for place, player in enumerate(state.names):
        own = (entry for entry in in_play if entry.call.player == player)
        if permanents := tuple(Permanent(f"permanent-{entry.number}", entry, state.over) for entry in own):
            sides.append(Side(player, Rows(f"permanents-{place}", permanents)))
    return InPlay(tuple(sides), crowded=len(in_play) > _MAX_UNCROWDED_PERMANENTS)


class Keep(RowView, frozen=True):
    TEMPLATE = "mental/keep.html"

    entry: Entry
    in_play: bool


class Reshuffle(View, frozen=True):
    TEMPLATE = "mental/reshuffle.html"

    newest_entry: int
    keeps: Rows


def _reshuffle(sight: _Sight) -> Reshuffle | None:
    state = sight.state
    if state.over or "reshuffle" not in sight.table.variant.action_types:
        return None
    keeps = tuple(Keep(f"keep-{entry.number}", entry, entry.number in state.in_play) for entry in reversed(state.entries) if entry.may_be_in_play)
    return Reshuffle(state.newest_entry, Rows("keeps", keeps))


_REGIONS = (
    *EVERY_TABLE,
    Region("outcome", _outcome),
    Region("verdict", _verdict),
    Region("ledger", _ledger),
    Region("in-play", _in_play),
    Region("reshuffling", _reshuffle),
)

SCREENS = Screens(template="mental/table.html", phone=_REGIONS, shared=_REGIONS)
