"""The screens of Mental Magic, whatever its kind."""

from helper.views.board import board_region
from helper.views.effects import effects
from helper.views.mental import calling, hints, ledger, match
from helper.views.prompts import combat, doomed, prompts_region
from helper.views.screens import screens
from kitgen.game.actions.playing import Resolved

SCREENS = screens(
    "mental/table.html",
    board_region(notes=hints.lane_notes),
    prompts_region(match.outcome, calling.refusals, effects(Resolved), doomed, combat),
    match.GAME_TITLE,
    calling.LATEST,
    calling.OFFERS,
    ledger.LEDGER,
    keys=calling.keys,
    held=calling.held_card,
    sheets={
        "entry": ledger.entry_sheet,
        "hint": hints.hint_sheet,
        "reshuffle": ledger.reshuffle_sheet,
        "card": calling.card_sheet,
        "permanent": calling.permanent_sheet,
    },
)
