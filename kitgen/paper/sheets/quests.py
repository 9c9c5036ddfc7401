"""REAL Magic's quests: how one goes, the options, and a row for each."""

from collections.abc import Iterator
from math import ceil

from kitgen.paper.layout.marks import Group, Mark, Marks, Panel, tick_box
from kitgen.paper.layout.measures import GUTTER, PANEL_RADIUS, ROOMY_ROW, TABLE_HEAD, Box, Font, Size
from kitgen.paper.layout.palette import ACCENT, ACCENT_WASH, RULE, SOFT_INK
from kitgen.paper.layout.text import MIDDLE, Style, fit
from kitgen.paper.order import PrintJob
from kitgen.paper.sheets.sheet import step_panels, table, titled
from kitgen.variants import rulings
from kitgen.variants.real.combat import odds
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.wording import quest_steps

_STEPS = 29.0
_OPTION = 13.0
_BADGE = 7.0
_COLUMNS = {"Creature": 44, "Against": 28, "Call": 24, "Dice": 26, "Option": 15, "Falls on": 28, "Over": 12}


def quest_pages(job: PrintJob) -> Iterator[Marks]:
    rules = job.variant.rules
    steps, rest = job.sheet.body.cut_top(_STEPS)
    options, log = rest.cut_top(GUTTER / 2)[1].cut_top(TABLE_HEAD + ceil(len(rules.quests) / 2) * _OPTION)
    yield job.sheet.page(
        "Quests",
        f"1 quest in {odds.quest(rules).denominator} succeeds.",
        *step_panels(quest_steps(rules), steps, 5, 3, 5),
        *_options(rules, options),
        *_log(rules, log.cut_top(GUTTER / 3)[1]),
        note=rulings.KEY if rulings.QUEST_OPTIONS.mark(rules.house_keys) else "",
    )


def _options(rules: RealRules, box: Box) -> Iterator[Mark]:
    options = rules.quests
    title, rest = titled(rulings.QUEST_OPTIONS.said(rules.house_keys), box)
    yield title
    places = (place for row in rest.rows(ceil(len(options) / 2)) for place in row.columns(1, 1, gap=GUTTER / 2))
    for number, (option, place) in enumerate(zip(options, places, strict=False), 1):
        panel = place.inset(0, 0.9)
        badge, words = panel.cut_left(_BADGE + 4)
        yield Panel(panel, stroke=RULE, radius=PANEL_RADIUS)
        yield Panel(badge.square(_BADGE), ACCENT_WASH, ACCENT, radius=_BADGE / 2)
        yield fit(str(number), badge, Style(Size.FIGURE, Font.BOLD, ACCENT, MIDDLE))
        yield fit(option, words.cut_right(2)[0].inset(0, 0.5), Style(Size.BODY + 0.5, leading=1.15))


def _log(rules: RealRules, box: Box) -> Iterator[Mark]:
    title, rest = titled("This game's quests", box)
    lines, grid = table(rest, _COLUMNS, int((rest.height - TABLE_HEAD) // ROOMY_ROW))
    _, _, call, dice, _, _, over = first = grid[0]
    prompts: Marks = (
        fit("odd · even", call, Style(Size.BODY, colour=SOFT_INK, align=MIDDLE)),
        *(tick_box(cell, _BADGE - 0.5, RULE) for cell in dice.inset(1.5, 0).columns(*[1] * rules.quest_dice)),
        tick_box(over, colour=SOFT_INK),
    )
    yield from (title, *lines)
    yield from (Group(prompts, "quest row", y=row[0].y - first[0].y) for row in grid)
