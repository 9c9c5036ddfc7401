"""The screens of Trippin'."""

from helper.views.board import board_region
from helper.views.prompts import combat, outcome, prompts_region
from helper.views.screens import screens
from helper.views.sheets.player import deck_sheet
from helper.views.trippin import hands, stack

SCREENS = screens(
    "trippin/table.html",
    board_region(notes=hands.lane_notes),
    prompts_region(outcome, hands.question, stack.effect, combat),
    stack.STACK,
    hands.STORY,
    keys=stack.keys,
    held=stack.held_card,
    phone_only=(hands.HANDS,),
    sheets={"spell": stack.spell_sheet, "player": hands.player_sheet, "card": stack.card_sheet, "deck": deck_sheet},
)
