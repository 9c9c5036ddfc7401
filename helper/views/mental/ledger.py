"""The ledger, and the dialogs that mend it."""

from helper.views.controls import Dialog, Words, act
from helper.views.mental.match import MentalRequest, MentalViewContext
from helper.views.regions import Region
from helper.views.view import Rows, RowView, View
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted
from kitgen.variants.mental.kinds.kind import Scope
from kitgen.variants.mental.ledger import Entry
from kitgen.variants.mental.rows import Row


class LedgerLine(RowView, frozen=True):
    TEMPLATE = "mental/entry.html"

    row: Row
    place: int  # The caller's.


class Ledger(View, frozen=True):
    TEMPLATE = "mental/ledger.html"

    used: str
    lines: Rows


def _ledger(context: MentalViewContext) -> Ledger:
    state, places = context.state, {name: place for place, name in enumerate(context.state.names)}
    rows = reversed(context.rules.rows(state))
    lines = tuple(LedgerLine(f"entry-{row.entry.number}", row, places[row.entry.call.player]) for row in rows)
    if context.rules.used_up_for is Scope.PLAYER:
        used = "Used by " + ", ".join(f"{name}: {state.names_used(name)}" for name in state.names)
    else:
        used = f"{counted(state.names_used(), 'name')} used"
    return Ledger(used, Rows("entries", lines))


def entry_dialog(request: MentalRequest) -> Dialog:
    """Each button keeps its place, so that a second tap cannot do something else."""
    entry = request.state.entry(request.number("number"))
    row, call, number = request.rules.row(request.state, entry), entry.call, entry.number
    buttons = [
        act("Show", "lookup", name=entry.name).saying(f"Show {entry.name} to all").only_if(call.facts),
        act("Miscall", "miscall", entry=number).only_if(entry.counts),
        act("Strike", "strike", entry=number).only_if(row.may_strike),
        act("Record", "record-anyway", entry=number).only_if(row.may_record),
    ]
    story = f"{row.status}. {call.story}{f' From {call.physical}.' if call.physical else ''}"
    card = request.shown_cards.described(request.table.code, call.facts) if call.facts else None
    return Dialog(f"{call.player}'s {entry.name}", card, (Words(story),), buttons=tuple(buttons))


class Reshuffle(View, frozen=True):
    TEMPLATE = "mental/reshuffle.html"

    newest_entry: int
    keeps: tuple[tuple[Entry, bool], ...] | None  # Each with whether it is in play. None where the helper knows.


def reshuffle_dialog(request: MentalRequest) -> Dialog:
    state, in_play = request.state, request.state.called_permanents
    if "reshuffle" not in request.actions:
        raise BadInput("In this game a reshuffle frees no names.")
    keeps = tuple((entry, entry.number in in_play) for entry in reversed(state.entries) if entry.may_be_in_play)
    return Dialog(
        "Shuffle the graveyards in", parts=(Reshuffle(state.newest_entry, None if state.is_dealt else keeps),)
    )


LEDGER = Region("ledger", _ledger)
