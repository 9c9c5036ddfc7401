"""A kit's list of contents, how to get its deck, and how to print and cut it."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from kitgen.paper.kits.kit import Kit
from kitgen.paper.layout.fonts import Font
from kitgen.paper.layout.marks import Line, Mark, Marks, Panel, line_under
from kitgen.paper.layout.measures import CARD, GUTTER, LINE, PANEL_RADIUS, RULER, TABLE_HEAD, Box, Size
from kitgen.paper.layout.palette import ACCENT, ACCENT_WASH, RULE, SOFT_INK, WHITE
from kitgen.paper.layout.sketch import sketch
from kitgen.paper.layout.text import START, Style, fit, flow
from kitgen.paper.order import TRUE_SIZE, Job
from kitgen.paper.sheets.sheet import dashed, footer, heading, titled, under_heading
from kitgen.words import counted, listed

_CUTTING = 52.0
_DECK = 58.0
_PRINTED_DECK = 27.0
_DIAGRAM = 32.0
_PICTURE = 0.72  # Its width, to its height.
_MAX_PICTURE_WIDTH = 30.0
_TITLE = Style(Size.FIGURE, Font.BOLD, symbols=False)
_WORDS = Style(Size.BODY + 0.5)


class Item(NamedTuple):
    title: str
    amount: str
    use: str
    pages: range
    sample: Marks
    sample_size: Box


def contents_page(kit: Kit, items: Sequence[Item], two_sided: bool, job: Job) -> Marks:
    order = job.order
    rest, cutting = under_heading(order.paper).cut_bottom(_CUTTING)
    listing, deck = rest.cut_bottom(_PRINTED_DECK if order.with_deck else _DECK)
    return (
        *heading("In this kit", f"{items[-1].pages[-1]} pages for a game of {job.variant.title}.", order.paper),
        *_items(items, listing.cut_bottom(GUTTER / 2)[0]),
        *_deck(kit, job, deck.cut_bottom(GUTTER / 2)[0]),
        *_cutting(kit, two_sided, job, cutting),
        *footer(job.label, order.paper),
    )


def _pages(pages: range) -> str:
    return f"page {pages[0]}" if len(pages) == 1 else f"pages {pages[0]}–{pages[-1]}"


def _items(items: Sequence[Item], box: Box) -> Iterator[Mark]:
    places = (place for row in box.rows(ceil(len(items) / 2)) for place in row.columns(1, 1, gap=GUTTER))
    for item, place in zip(items, places, strict=False):
        place = place.inset(0, 2)
        picture, words = place.cut_left(min(place.height * _PICTURE, _MAX_PICTURE_WIDTH))
        yield from sketch(item.sample, item.sample_size, picture)
        words = words.cut_left(GUTTER / 2)[1]
        title, rest = words.inset(0, max(words.height - picture.width / _PICTURE, 0) / 2).cut_top(TABLE_HEAD - 1)
        where, use = rest.cut_top(TABLE_HEAD - 1)
        yield fit(item.title, title, _TITLE)
        facts = " · ".join(filter(None, (_pages(item.pages).capitalize(), item.amount)))
        yield fit(facts, where, _WORDS._replace(colour=ACCENT), START)
        yield line_under(where.inset(0, 0.8))
        yield fit(item.use, use.cut_top(0.6)[1], _WORDS._replace(colour=SOFT_INK, symbols=False), START)


def _deck(kit: Kit, job: Job, box: Box) -> Iterator[Mark]:
    yield Panel(box, ACCENT_WASH, radius=PANEL_RADIUS)
    title, rest = titled("The deck", box.inset(4, 2))
    yield title
    if job.order.with_deck:
        advice = kit.cost_card_advice if job.order.with_deck == "cost-cards" else ""
        yield fit(f"{_holds(kit, job)} {advice}", rest, _WORDS, START)
        return
    command = f"kitgen print {job.variant.id}" + (" --short" if job.order.is_short(job.variant.id) else "")
    ways = {"With your own cards": kit.own_deck, "With no cards": f"{command} --proxies"}
    if job.variant.calling:
        ways["With costs alone"] = f"{command} --cost-cards"
    rows, note = rest.cut_bottom(16)
    for (lead, words), row in zip(ways.items(), rows.rows(len(ways)), strict=True):
        left, right = row.cut_left(38)
        yield fit(lead, left, _WORDS._replace(font=Font.BOLD))
        if words.startswith(command):
            yield Panel(right.inset(0, (right.height - TABLE_HEAD) / 2), WHITE, RULE, radius=PANEL_RADIUS)
        yield fit(words, right.inset(2.5, 0), _WORDS)
    adds = "a deck for each of two players" if kit.decks > 1 else f"all {job.variant.recipe.size} cards"
    advice = f"That adds {adds} to this kit. On the helper's Print page, it is under “Add a whole deck”."
    backs = "Add --backs for the land on each card's reverse." if kit.lands_face_down else ""
    yield fit(f"{advice} {_fewer(kit)} {backs} {kit.cost_card_advice}", note, _WORDS)


def _holds(kit: Kit, job: Job) -> str:
    """Only the recipe's own deck is known to be whole."""
    order, recipe = job.order, job.variant.recipe
    if not order.decks and (order.size in (None, recipe.size) or not recipe.sizes):
        return f"This kit holds every card that you need. {_fewer(kit)}"
    sizes = [deck.size for deck in order.decks] or [order.size or recipe.size]
    words = f"This kit holds {listed('a deck of ' + counted(size, 'card') for size in sizes)}."
    if min(sizes) < (kit.dealt or recipe.size):
        words += f" A match uses {kit.dealt}." if kit.dealt else f" The usual size is {recipe.size}."
    return words + (" Each other player needs a deck too." if len(sizes) < kit.decks else "")


def _fewer(kit: Kit) -> str:
    return f"A match uses {kit.dealt} cards, and --size {kit.dealt} prints no more." if kit.dealt else ""


def _cutting(kit: Kit, two_sided: bool, job: Job, box: Box) -> Iterator[Mark]:
    order = job.order
    title, rest = titled("Getting ready", box)
    words, picture = rest.cut_right(_DIAGRAM)
    yield title
    yield from _diagram(picture)
    sides = "on both sides, turning on the long edge (some backs are blank)" if two_sided else "on one side"
    size = f"{CARD.width * order.scale / TRUE_SIZE:.3g} × {CARD.height * order.scale / TRUE_SIZE:.3g} mm"
    guide = {"marks": "from mark to mark", "lines": "along the lines", "none": "just outside the frames"}[order.cuts]
    ruler = f"The ruler beside the cards must measure {RULER} mm." if order.scale == TRUE_SIZE else ""
    sleeves = "Clear sleeves show the backs." if two_sided else "Sleeves with a spare card behind help paper shuffle."
    steps = {
        "Print": f"every page {sides}, at actual size. {ruler}",
        "Cut": f"each page of cards {guide}: first into strips, then across. A card is {size}. "
        "Cut other pages only where they have dashed lines.",
        "Bring": f"{kit.bring} {sleeves}",
    }
    for (lead, step), row in zip(steps.items(), words.cut_right(GUTTER)[0].rows(len(steps)), strict=True):
        yield line_under(row._replace(height=0))
        text = flow(step, row.width, _WORDS, lead)
        yield text.at(row.x, row.y + (row.height - text.box.height) / 2)


def _diagram(box: Box) -> Iterator[Mark]:
    """A page of cards: the first cuts are solid, and the second dashed."""
    page = box.inset(0, (box.height - box.width * 1.36) / 2)
    block = page.inset(2.5, 2.5)
    yield Panel(page, WHITE, SOFT_INK)
    rows, columns = block.rows(3), block.columns(1, 1, 1)
    for row in rows:
        yield from (Panel(card.inset(1, 1), ACCENT_WASH, RULE, radius=0.8) for card in row.columns(1, 1, 1))
    yield from (dashed(page.x, y, page.right, y) for y in (block.y, *(row.bottom for row in rows)))
    for x in (block.x, *(column.right for column in columns)):
        yield Line(x, page.y, x, page.bottom, ACCENT, LINE * 1.6)
