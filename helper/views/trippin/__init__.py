"""The screens of Trippin'."""

from helper.views.board import board_region
from helper.views.effects import effects
from helper.views.prompts import combat, doomed, outcome, prompts_region
from helper.views.screens import screens
from helper.views.sheets.player import deck_sheet
from helper.views.trippin import hands, stack
from kitgen.variants.trippin.resolving import Resolved

SCREENS = screens(
    "trippin/table.html",
    board_region(notes=hands.lane_notes),
    prompts_region(outcome, hands.question, effects(Resolved), doomed, combat),
    stack.STACK,
    hands.STORY,
    keys=stack.keys,
    held=stack.held_card,
    phone_only=(hands.HANDS,),
    sheets={"spell": stack.spell_sheet, "player": hands.player_sheet, "card": stack.card_sheet, "deck": deck_sheet},
)
