"""The screens of REAL Magic."""

from helper.views.board import board_region
from helper.views.effects import effects
from helper.views.prompts import doomed, outcome, prompts_region
from helper.views.real import asks, creatures, fights
from helper.views.screens import screens
from helper.views.sheets.player import deck_sheet
from kitgen.game.actions.playing import Resolved

SCREENS = screens(
    "real/table.html",
    board_region(creatures.dressed, creatures.lane_notes),
    prompts_region(outcome, asks.prompts, effects(Resolved), doomed),
    fights.STORY,
    fights.STORY_KEYS,
    keys=fights.keys,
    held=creatures.held_card,
    sheets={
        "permanent": creatures.permanent_sheet,
        "player": creatures.player_sheet,
        "card": creatures.card_sheet,
        "report": fights.report_sheet,
        "deck": deck_sheet,
    },
)
