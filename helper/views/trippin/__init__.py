"""The screens of Trippin'."""

from helper.views.automatic.regions import phone_regions
from helper.views.board import board_region
from helper.views.dialogs.player import deck_dialog, decklist_dialog
from helper.views.effects import effects as effects
from helper.views.prompts import outcome, prompts_region
from helper.views.screens import screens
from helper.views.trippin import hands, stack

SCREENS = screens(
    "trippin/table.html",
    board_region(notes=hands.lane_notes),
    prompts_region(outcome, hands.question),
    stack.STACK,
    hands.STORY,
    buttons=stack.buttons,
    held=stack.held_cards,
    phone_only=(hands.HANDS,),
    automatic=phone_regions(hands.lane_notes, stack.automatic_buttons),
    dialogs={
        "spell": stack.spell_dialog,
        "player": hands.player_dialog,
        "card": stack.card_dialog,
        "deck": deck_dialog,
        "decklist": decklist_dialog,
    },
)
