"""The screens of Mental Magic, whatever its kind."""

from helper.views.automatic.regions import phone_regions
from helper.views.board import board_region
from helper.views.effects import effects as effects
from helper.views.mental import calling, hints, ledger, match
from helper.views.prompts import prompts_region
from helper.views.screens import screens

SCREENS = screens(
    "mental/table.html",
    board_region(notes=hints.lane_notes),
    prompts_region(match.outcome, calling.refusals),
    match.GAME_TITLE,
    calling.LATEST,
    calling.OFFERS,
    ledger.LEDGER,
    buttons=calling.buttons,
    held=calling.held_cards,
    automatic=phone_regions(hints.lane_notes, calling.automatic_buttons, calling.automatic_hand),
    dialogs={
        "entry": ledger.entry_dialog,
        "hint": hints.hint_dialog,
        "reshuffle": ledger.reshuffle_dialog,
        "card": calling.card_dialog,
        "permanent": calling.permanent_dialog,
    },
)
