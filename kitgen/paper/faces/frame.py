"""The one frame that every card has."""

from typing import NamedTuple

from kitgen.paper.fonts import Font
from kitgen.paper.marks import Group, Marks, Panel, line_under
from kitgen.paper.measures import (
    CARD,
    CARD_BAND,
    CARD_BORDER,
    CARD_FOOT,
    CARD_PADDING,
    CARD_RADIUS,
    HAIRLINE,
    LINE,
    NAME_BAR,
    PANEL_RADIUS,
    TYPE_BAR,
    Box,
    Size,
)
from kitgen.paper.palette import INK, SOFT_INK, WHITE
from kitgen.paper.text import END, Style, Text, fit

_OUTSIDE = CARD.inset(CARD_BORDER, CARD_BORDER)
_INSIDE = _OUTSIDE.inset(CARD_BAND, CARD_BAND)
_BAR_OVERHANG = 0.6
_SMALL_PRINT = Style(Size.SMALL_PRINT, colour=SOFT_INK)


class Tint(NamedTuple):
    band: str
    bars: str


class Frame(NamedTuple):
    """Its boxes, for a picture of some height. With no picture, the type bar follows the name."""

    name_bar: Box
    picture: Box
    type_bar: Box
    text_box: Box
    foot: Box

    @classmethod
    def with_picture(cls, height: float) -> "Frame":
        name_bar, rest = _INSIDE.cut_top(NAME_BAR)
        picture, rest = rest.cut_top(height)
        type_bar, rest = rest.cut_top(TYPE_BAR)
        text_box, foot = rest.inset(CARD_PADDING, 0).cut_bottom(CARD_FOOT)
        return cls(name_bar, picture, type_bar, text_box.inset(0, CARD_PADDING / 2), foot)

    def blank(self, tint: Tint) -> Group:
        """All that does not depend on the card's words, so that many cards share it."""
        marks = (
            Panel(_OUTSIDE, tint.band, INK, LINE, CARD_RADIUS),
            Panel(_INSIDE, WHITE, INK, HAIRLINE, CARD_RADIUS - CARD_BAND),
            Panel(self.name_bar, tint.bars, INK, LINE, CARD_RADIUS - CARD_BAND),
            Panel(self.type_bar.inset(-_BAR_OVERHANG, 0), tint.bars, INK, LINE, PANEL_RADIUS),
            line_under(self.foot._replace(height=0)),
            fit("Playtest card · not for sale", self.foot, _SMALL_PRINT),
            fit("kitgen", self.foot, _SMALL_PRINT._replace(align=END)),
        )
        return Group(marks, f"frame {self.picture.height} {tint}")

    def titles(self, name: str, type_line: str) -> Marks:
        return (
            fit(name, self.name_bar.inset(CARD_PADDING, 0), Style(Size.CARD_NAME, Font.BOLD)),
            fit(type_line, self.type_bar.inset(CARD_PADDING, 0), Style(Size.CARD_TEXT, Font.BOLD)),
        )

    def emblem(self, emblem: Group) -> Group:
        return emblem.within(self.picture.inset(CARD_PADDING / 2, CARD_PADDING / 2))


def rules_text(text: str, box: Box) -> Text:
    return fit(text, box, Style(Size.CARD_TEXT, leading=1.18))
