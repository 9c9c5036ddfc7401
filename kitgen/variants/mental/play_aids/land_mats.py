"""How to play with coins on a mat, in place of land cards."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import NamedTuple

from kitgen.variants import rulings
from kitgen.variants.mental.kinds.kind import Lands
from kitgen.variants.mental.kinds.lands import BASIC_TYPES
from kitgen.variants.mental.rules import CallingRules
from kitgen.variants.rules_text import Points

_DICE = (20, 100)
_IN_PLAY = ("Untapped", "Tapped")
_TAP = "Slide a coin down to tap it, and all of them back up in your untap step."
_PLAY = "Move a coin from your hand to Untapped. Coins in hand count as cards, and all can see them."


class LandMat(NamedTuple):
    lands: Mapping[str, str]  # Each one's name, and the faces of the die that draw it, if any.
    places: tuple[str, ...]
    steps: Points
    summary: str = rulings.LAND_MAT.said()


def mat_for_own_land(rules: CallingRules) -> LandMat:
    """The cards of a land deck or a land pile are all alike, so a coin does as well."""
    if rules.kind.lands is Lands.LAND_DECK:
        steps = {"Play": "Whenever you would play the top card of the land deck, lay a coin on Untapped.", "Tap": _TAP}
        return LandMat({rules.land.name: ""}, _IN_PLAY, steps)
    steps = {"Draw": "Whenever you would draw from your land pile, lay a coin on In hand.", "Play": _PLAY, "Tap": _TAP}
    return LandMat({rules.land.name: ""}, ("In hand", *_IN_PLAY), steps)


def mat_for_basics(basics: Mapping[str, int], deck_size: int) -> LandMat:
    """A die draws each land about as often as the whole deck would. With no basics given, the faces are left blank."""
    sides = next((sides for sides in _DICE if all(_faces(basics, deck_size, sides))), deck_size)
    draw = (
        f"Leave the basic lands out of your deck. Roll a d{sides} for every card that you draw, in your opening hand "
        "too. On a land's numbers, lay a coin on its In hand instead."
    )
    if not basics:
        draw += f" Give each land one number for every {deck_size // sides} of it in a deck of {deck_size}."
    words = (f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]) for each in _faces(basics, deck_size, sides))
    lands = {name: f"d{sides}: {faces}" for name, faces in zip(basics, words, strict=True)}
    play = f"{_PLAY} A search for a basic land takes a coin. To look at your top card, roll for it now."
    blank = dict.fromkeys(BASIC_TYPES, f"d{sides}: ______")
    return LandMat(lands or blank, ("In hand", *_IN_PLAY), {"Draw": draw, "Play": play, "Tap": _TAP})


def _faces(basics: Mapping[str, int], deck_size: int, sides: int) -> list[range]:
    ends = (round(sides * total / deck_size) for total in accumulate(basics.values(), initial=0))
    return [range(start + 1, end + 1) for start, end in pairwise(ends)]
