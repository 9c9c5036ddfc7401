"""The best calls from each cost, with a few words on each, for two sides of one sheet."""

from collections.abc import Iterator
from math import ceil

from kitgen.cards.cost import COLOURS, ManaCost
from kitgen.cards.staples import LAND, Staple, staples, staples_by_name
from kitgen.game.objects.facts import Cards
from kitgen.paper.layout.marks import Mark, Marks, Panel, line_under
from kitgen.paper.layout.measures import CRIB_COST, GUTTER, HAIRLINE, Box, Font, Size
from kitgen.paper.layout.palette import GOLD_WASH, SOFT_INK, WASH, WASHES
from kitgen.paper.layout.text import MIDDLE, Style, one_line
from kitgen.paper.sheets.sheet import Sheet
from kitgen.variants.mental.best_calls import staple_calls, suggestions
from kitgen.variants.mental.kinds.kind import Match
from kitgen.variants.mental.rules import CallingRules

_SIDES = 2
_COLUMNS = 2
_CALLS_TO_A_COST = 4
_PADDING = 0.5
_GIST = Style(Size.CRIB, leading=1.1)
_NAME = _GIST._replace(font=Font.BOLD)
_COST = Style(Size.CARD_TEXT, Font.BOLD, align=MIDDLE)


def crib_of(rules: CallingRules, cards: Cards) -> dict[ManaCost, list[Staple]]:
    """It goes by colour and then by cost. Each cost's calls do different jobs, where they can."""
    crib = {}
    for cost in sorted(staples(), key=_place):
        hints = suggestions(staple_calls(rules, cost, cards), lambda named: True)[:_CALLS_TO_A_COST]
        if hints and (cost != LAND or rules.names_lands):
            crib[cost] = [staples_by_name()[hint.face.name] for hint in hints]
    return crib


def _place(cost: ManaCost) -> tuple[object, ...]:
    colours = cost.colours
    return cost == LAND, not colours, len(colours), [*map(COLOURS.index, colours)], cost.order


def crib_pages(rules: CallingRules, cards: Cards, sheet: Sheet) -> Iterator[Marks]:
    rows = ceil(len(staples()) / _SIDES / _COLUMNS)
    columns = sheet.body.columns(*[1] * _COLUMNS, gap=GUTTER / 2)
    places = [place for column in columns for place in column.rows(rows)]
    costs = list(crib_of(rules, cards).items())
    advice = "Find your card's cost, and call one of these. The words are a reminder, not the whole card."
    if rules.match is Match.MANA_VALUE:
        advice += " Any cost of the same mana value will do."
    for side, start in enumerate(range(0, len(costs) or 1, len(places)), 1):
        blocks = zip(costs[start:], places, strict=False)
        marks = (mark for (cost, calls), place in blocks for mark in _block(cost, calls, place))
        note = f"Side {side}. Cards that these rules ban are left out."
        yield sheet.page("Crib: the best calls", advice, *marks, note=note)


def _block(cost: ManaCost, calls: list[Staple], box: Box) -> Iterator[Mark]:
    head, rest = box.cut_left(CRIB_COST)
    yield Panel(head.inset(0, HAIRLINE), GOLD_WASH if len(cost.colours) > 1 else WASHES.get(cost.colours, WASH))
    yield one_line(str(cost) or "Lands", head, _COST)
    for call, row in zip(calls, rest.inset(2 * _PADDING, _PADDING).rows(_CALLS_TO_A_COST), strict=False):
        name, gist = row.columns(4, 5, gap=2 * _PADDING)
        yield one_line(call.name, name, _NAME)
        yield one_line(call.gist, gist, _GIST)
    yield line_under(box, SOFT_INK, HAIRLINE)
