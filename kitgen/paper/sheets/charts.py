"""A deck's curve and its colour chart. Each bar has its count and its label, so grey will do."""

from collections import Counter
from collections.abc import Iterator

from kitgen.cards.cost import COLOUR_NAMES
from kitgen.decks.deck import Deck
from kitgen.decks.piles import COLOUR_PILES, COLOURLESS, CURVE, LANDS, MULTICOLOUR, NO_COST, UNKNOWN, band_of, pile_of
from kitgen.paper.layout.marks import Mark, Panel, line_under
from kitgen.paper.layout.measures import CHART_LABEL, GUTTER, HAIRLINE, LINE, Box, Font, Size
from kitgen.paper.layout.palette import ACCENT, BANDS, GENERIC_DISC, GOLD, INK, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, Style, fit

_LABELS = {
    **{name: f"{{{letter}}}" for letter, name in COLOUR_NAMES.items()},
    MULTICOLOUR: "Multi",
    COLOURLESS: "{C}",
    NO_COST: "None",
    LANDS: "Land",
    UNKNOWN: "?",
}
_FILLS = {
    **{name: BANDS[letter] for letter, name in COLOUR_NAMES.items()},
    **dict.fromkeys(CURVE, ACCENT),
    MULTICOLOUR: GOLD,
}
_LABEL = Style(Size.LABEL, align=MIDDLE, leading=1.1)
_WORD = _LABEL._replace(size=Size.NOTE)
_COUNT = _WORD._replace(font=Font.BOLD)
_TITLE = Style(Size.NOTE, colour=SOFT_INK, align=MIDDLE, leading=1.1)


def deck_charts(deck: Deck, box: Box) -> Iterator[Mark]:
    """They count only the main deck."""
    bands: Counter[str] = Counter()
    piles: Counter[str] = Counter()
    for entry in deck.main:
        bands[band_of(entry)] += entry.count
        piles[pile_of(entry)] += entry.count
    curve, colours = box.columns(2, 3, gap=GUTTER * 0.7)
    yield from _chart("Curve, by mana value", {band: bands[band] for band in CURVE}, curve)
    shown = (pile for pile in COLOUR_PILES if piles[pile] or pile not in (NO_COST, UNKNOWN))
    yield from _chart("Colours", {pile: piles[pile] for pile in shown}, colours)


def _chart(title: str, counts: dict[str, int], box: Box) -> Iterator[Mark]:
    box, caption = box.cut_bottom(CHART_LABEL)
    plot, labels = box.cut_bottom(CHART_LABEL + 0.8)
    unit = (plot.height - CHART_LABEL) / max(*counts.values(), 1)
    shares = [1] * len(counts)
    for (name, count), place, foot in zip(counts.items(), plot.columns(*shares), labels.columns(*shares), strict=True):
        label = _LABELS.get(name, name)
        yield fit(label, foot, _WORD if label.isalpha() else _LABEL)
        if count:
            above, bar = place.cut_bottom(count * unit)
            yield Panel(bar.inset(bar.width * 0.16, 0), _FILLS.get(name, GENERIC_DISC), INK, HAIRLINE)
            yield fit(str(count), above.cut_bottom(CHART_LABEL)[1], _COUNT)
    yield line_under(plot, SOFT_INK, LINE)
    yield fit(title, caption, _TITLE)
