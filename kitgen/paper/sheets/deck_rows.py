"""One card's row on a decklist: its copies, name, type and cost, and that cost's depth."""

from collections.abc import Iterator

from kitgen.cards.card import Card
from kitgen.decks.deck import Entry
from kitgen.messages.words import counted, tidy
from kitgen.paper.layout.marks import Mark, Panel
from kitgen.paper.layout.measures import PENCIL_ROW, Box, Font, Size
from kitgen.paper.layout.palette import GOLD_WASH, INK
from kitgen.paper.layout.text import END, MIDDLE, START, Style, fit, span
from kitgen.paper.sheets.sheet import NOTE
from kitgen.variants.deckbuilding.recipe import DEEP

_MAX_NAME_LENGTH = 150  # Longer than any card's.
_NAME = Style(Size.BODY, leading=1.15, symbols=False)
_COST = Style(Size.SUBHEADING, align=END, leading=1.05)
_SMALL = NOTE._replace(leading=1.15)
_UPPER_SHARE = 0.58


def shortened(text: str) -> str:
    line = tidy(text)
    return line if len(line) <= _MAX_NAME_LENGTH else f"{line[:_MAX_NAME_LENGTH]}…"


def card_row(entry: Entry, depth: int | None, box: Box) -> Iterator[Mark]:
    box = box.inset(0, (box.height - PENCIL_ROW) / 2 + 0.4)
    if entry.count > 1:
        style = _NAME._replace(font=Font.BOLD)
        copies, box = box.cut_left(span(f"{entry.count}×", style) + 1.4)
        yield fit(f"{entry.count}×", copies, style)
    if entry.cost:
        widest = max(span(str(entry.cost), _COST), 0 if depth is None else _depth_width(depth))
        box, cost = box.cut_right(min(widest + 0.8, box.width / 2))
        if depth is not None:
            cost, under = cost.cut_top(cost.height * _UPPER_SHARE)
            yield from _depth(depth, under)
        yield fit(str(entry.cost), cost, _COST, upright=MIDDLE if depth is None else START)
    name = "Any card of this cost" if entry.is_bare_cost else shortened(entry.name)
    if entry.card is None or span(name, _NAME) > box.width * 1.2:
        yield fit(name, box, _NAME)
        return
    upper, lower = box.cut_top(box.height * _UPPER_SHARE)
    yield fit(name, upper, _NAME, upright=END)
    yield fit(_kind(entry.card), lower, _SMALL, upright=START)


def words_row(words: str, box: Box, font: Font = Font.REGULAR) -> Mark:
    return fit(words, box.inset(0, 0.4), _NAME._replace(font=font, symbols=True))


def _kind(card: Card) -> str:
    """Return its type and size, and what its other faces cost."""
    front = card.front
    others = "".join(f" · or {face.cost}" for face in card.castable_faces if face != front and face.cost)
    return f"{front.type_line.partition('—')[0]} {front.size}{others}"


def _depth_words(depth: int) -> tuple[str, Style]:
    shallow = _SMALL._replace(font=Font.BOLD, colour=INK, align=MIDDLE)
    return counted(depth, "name"), shallow if depth < DEEP else _SMALL._replace(align=END)


def _depth_width(depth: int) -> float:
    return span(*_depth_words(depth)) + (1.4 if depth < DEEP else 0.1)


def _depth(depth: int, box: Box) -> Iterator[Mark]:
    words, style = _depth_words(depth)
    box = box.cut_right(min(_depth_width(depth), box.width))[1]
    if depth < DEEP:
        yield Panel(box, GOLD_WASH, INK, radius=0.6)
    yield fit(words, box, style)
