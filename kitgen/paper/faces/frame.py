"""The one frame that every card has."""

from functools import cache
from typing import NamedTuple

from kitgen.paper.layout import measures
from kitgen.paper.layout.marks import Group, Marks, Panel, line_under
from kitgen.paper.layout.measures import Box, Font, Size
from kitgen.paper.layout.palette import INK, SOFT_INK, WHITE, Tint
from kitgen.paper.layout.text import END, Style, fit
from kitgen.variants import rulings

_OUTSIDE = measures.CARD.inset(measures.CARD_BORDER, measures.CARD_BORDER)
INSIDE = _OUTSIDE.inset(measures.CARD_BAND, measures.CARD_BAND)
_BAR_OVERHANG = 0.6
_SMALL_PRINT = Style(Size.SMALL_PRINT, colour=SOFT_INK)


class Frame(NamedTuple):
    """It holds a card's boxes, for a picture of some height. With no picture, the type bar follows the name."""

    name_bar: Box
    picture: Box
    type_bar: Box
    text_box: Box
    foot: Box

    @classmethod
    @cache
    def with_picture(cls, height: float) -> "Frame":
        name_bar, rest = INSIDE.cut_top(measures.NAME_BAR)
        picture, rest = rest.cut_top(height)
        type_bar, rest = rest.cut_top(measures.TYPE_BAR)
        text_box, foot = rest.inset(measures.CARD_PADDING, 0).cut_bottom(measures.CARD_FOOT)
        return cls(name_bar, picture, type_bar, text_box.inset(0, measures.CARD_PADDING / 2), foot)

    @cache  # noqa: B019 - there are few frames, and they are kept for good.
    def blank(self, tint: Tint, signed: bool = True) -> Group:
        """Draw all that does not depend on the card's words."""
        return Group((self.border(tint, signed), *bars(self.name_bar, self.type_bar, tint)))

    def border(self, tint: Tint, signed: bool = True) -> Group:
        """Draw it without the bars. Unless it is signed, the lower right corner is free."""
        marks = (
            Panel(_OUTSIDE, tint.band, INK, measures.LINE, measures.CARD_RADIUS),
            Panel(INSIDE, WHITE, INK, measures.HAIRLINE, measures.CARD_RADIUS - measures.CARD_BAND),
            line_under(self.foot._replace(height=0)),
            fit("Playtest card · not for sale", self.foot, _SMALL_PRINT),
            fit("kitgen" if signed else "", self.foot, _SMALL_PRINT._replace(align=END)),
        )
        return Group(marks, f"border {tint} {signed}")

    def titles(self, name: str, type_line: str) -> Marks:
        top, middle = (bar.inset(measures.CARD_PADDING, 0) for bar in (self.name_bar, self.type_bar))
        style = Style(Size.CARD_NAME, Font.BOLD, symbols=False)
        return fit(name, top, style), fit(type_line, middle, style._replace(size=Size.CARD_TEXT))

    def blank_for(self, tint: Tint, *rules: str) -> Marks:
        """If the rules hold a ruling of ours, its corner says what the mark means."""
        if not any(rulings.MARK in each for each in rules):
            return (self.blank(tint),)
        key = fit(rulings.SHORT_KEY, self.foot, Style(Size.NOTE, colour=SOFT_INK, align=END))
        return self.blank(tint, signed=False), key

    def filled(self, name: str, type_line: str, emblem: Group, text: str) -> Marks:
        picture = emblem.within(self.picture.inset(measures.CARD_PADDING / 2, measures.CARD_PADDING / 2))
        return *self.titles(name, type_line), picture, fit(text, self.text_box, Style(Size.CARD_TEXT, leading=1.18))


def bars(name_bar: Box, type_bar: Box, tint: Tint) -> Marks:
    return (
        Panel(name_bar, tint.bars, INK, measures.LINE, measures.CARD_RADIUS - measures.CARD_BAND),
        Panel(type_bar.inset(-_BAR_OVERHANG, 0), tint.bars, INK, measures.LINE, measures.PANEL_RADIUS),
    )
