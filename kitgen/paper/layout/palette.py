"""The colours of paper and symbols. Pale fills and dark lines stay distinct on a mono printer."""

from typing import NamedTuple

INK = "#1d1b22"
SOFT_INK = "#5c5966"
RULE = "#b4b1ba"
WASH = "#f3f1ec"
WHITE = "#ffffff"

ACCENT = "#23526b"
ACCENT_WASH = "#e3eef3"
SEA = "#cfe6f2"
EARTH = "#4d7c45"
GOLD = "#c99a2e"
GOLD_WASH = "#f8efd6"
STEEL = "#9aa3ab"
SOIL = "#9c7b56"
SOIL_WASH = "#f2eadd"
DUSK = "#56438f"
DUSK_WASH = "#ece8f7"

GENERIC_DISC = "#dedad6"
DISCS = {"W": "#fcf3c8", "U": "#b3d9f2", "B": "#bdb3bd", "R": "#f6ad92", "G": "#a9d6ac"}
BANDS = {"W": "#dcc56a", "U": "#3a7fc0", "B": "#453c4a", "R": "#cf4f36", "G": "#3f8f55"}
# For outlines, in place of the bands that are too pale in grey.
DARKER = {BANDS["W"]: "#7d6a1e", GOLD: "#8a6512", STEEL: "#636c74"}
WASHES = {"W": "#fdf9e6", "U": "#e4f1fa", "B": "#e9e5ea", "R": "#fce8df", "G": "#e5f2e4"}


class Tint(NamedTuple):
    band: str
    bars: str

    @property
    def hollow(self) -> "Tint":
        return Tint(self.band, WHITE)


ACCENT_TINT = Tint(ACCENT, ACCENT_WASH)
DUSK_TINT = Tint(DUSK, DUSK_WASH)
EARTH_TINT = Tint(EARTH, "#e8f1e0")
GOLD_TINT = Tint(GOLD, GOLD_WASH)
GREY_TINT = Tint(SOFT_INK, WASH)
SOIL_TINT = Tint(SOIL, SOIL_WASH)
