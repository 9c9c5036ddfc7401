"""A family's screens, from what every table has and what the family adds."""

from collections.abc import Callable, Mapping
from typing import Any

from helper.views.controls import Key, Keys
from helper.views.dealt import GLIMPSES, STACK, Holding, hand_region, hand_sheet
from helper.views.every_table import EVERY_PHONE, EVERY_SCREEN, GAME_TITLE, LATEST, OFFERS, THE_SHARED_SCREEN
from helper.views.log import log_sheet
from helper.views.sheets.permanent import lands_sheet, permanent_sheet
from helper.views.sheets.piles import card_sheet, discard_sheet, pile_sheet
from helper.views.sheets.player import ending_sheet, player_sheet, tokens_sheet
from helper.views.view import Asked, Region, Screens, Sight, View

_SHEETS = {
    "permanent": permanent_sheet,
    "lands": lands_sheet,
    "player": player_sheet,
    "tokens": tokens_sheet,
    "ending": ending_sheet,
    "log": log_sheet,
    "pile": pile_sheet,
    "card": card_sheet,
    "discard": discard_sheet,
}


def screens(
    template: str,
    *own: Region,
    keys: Callable[[Sight[Any, Any]], tuple[Key, ...]],
    held: Holding,
    phone_only: tuple[Region, ...] = (),
    sheets: Mapping[str, Callable[[Asked[Any, Any]], View]],
) -> Screens:
    """A region or a sheet of the family's own takes the place of the usual one of its name."""

    def dock(sight: Sight[Any, Any]) -> Keys:
        return Keys(tuple(key.only_if(False) if sight.state.over else key for key in keys(sight)))

    regions = (*EVERY_SCREEN, GAME_TITLE, LATEST, OFFERS, STACK, Region("keys", dock, by_seat=True), *own)
    return Screens(
        template=template,
        shared=tuple({region.id: region for region in regions}.values()),
        phone_only=(*EVERY_PHONE, *phone_only),
        screen_only=THE_SHARED_SCREEN,
        dealt=(hand_region(held), GLIMPSES),
        sheets={**_SHEETS, "hand": lambda asked: hand_sheet(asked, held), **sheets},
    )
