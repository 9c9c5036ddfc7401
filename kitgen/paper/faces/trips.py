"""Trippin's own cards: the reminder, and one for each option to lay on the table while it is in force."""

from collections.abc import Callable

from kitgen.game.setup.options import Switch
from kitgen.paper.art import emblems
from kitgen.paper.faces.frame import Frame
from kitgen.paper.layout.marks import Group, Marks, Panel
from kitgen.paper.layout.measures import Box
from kitgen.paper.layout.outlines import Letters, Shape, around, circle, moved, polygon
from kitgen.paper.layout.palette import DUSK, DUSK_TINT, GOLD, GOLD_TINT, GOLD_WASH, INK, WHITE
from kitgen.variants.trippin import options
from kitgen.variants.trippin.rules import REMINDER_TEXT

_REMINDER_PICTURE = 42.0
_PICTURE = 38.0
_OUTLINE = 1.4
_BUST = f"{circle(0, -14, 11)}M-19 24C-19 6 -11 0 0 0C11 0 19 6 19 24Z"


def slowtrip_reminder() -> Group:
    frame = Frame.with_picture(_REMINDER_PICTURE)
    marks = frame.filled("Slowtrip", "Reminder", emblems.hourglass(), REMINDER_TEXT)
    return Group((frame.blank(DUSK_TINT), *marks), "slowtrip")


def trip_card(trip: Switch) -> Group:
    frame = Frame.with_picture(_PICTURE)
    disc = Shape(circle(50, 50, 47), GOLD_WASH, GOLD, _OUTLINE)
    emblem = Group((disc, *_EMBLEMS[trip]())) if trip in _EMBLEMS else emblems.hourglass()
    rule = options.rule_of(trip)
    return Group((*frame.blank_for(GOLD_TINT, rule), *frame.filled(trip.label, "Option", emblem, rule)))


def _solid(path: str, fill: str = DUSK) -> Shape:
    return Shape(path, fill, INK, _OUTLINE)


def _card(x: float, y: float, turn: float, fill: str, *on_it: Shape | Letters) -> Group:
    return Group((Panel(Box(-15, -21, 30, 42), fill, INK, _OUTLINE, 3), *on_it), x=x, y=y, turn=turn)


def _crown() -> Marks:
    return (
        _solid("M26 64L20 34L37 48L50 26L63 48L80 34L74 64Z"),
        Panel(Box(25, 64, 50, 9), GOLD, INK, _OUTLINE, 2),
        _solid(circle(20, 33, 4) + circle(50, 23, 4) + circle(80, 33, 4), WHITE),
    )


def _crowd() -> Marks:
    behind = (_solid(moved(_BUST, x, 47, 0.8), WHITE) for x in (28, 72))
    return (*behind, _solid(moved(_BUST, 50, 52, 1.05)))


def _discard() -> Marks:
    return _card(50, 38, 14, WHITE), _solid("M43 42L57 42L57 66L69 66L50 87L31 66L43 66Z")


def _heart() -> Marks:
    heart = "M50 80C34 68 20 57 20 42C20 24 43 20 50 37C57 20 80 24 80 42C80 57 66 68 50 80Z"
    return _solid(heart), Shape("M26 51L40 51L45 42L53 62L58 51L74 51", None, WHITE, 2.6)


def _road() -> Marks:
    stripes = "M49.4 40L50.6 40L50.9 46L49.1 46ZM48.8 51L51.2 51L51.7 61L48.3 61ZM48 67L52 67L52.6 79L47.4 79Z"
    return (
        _solid("M34 37C34 15 66 15 66 37Z", GOLD),
        Shape("M14 37L86 37", None, INK, _OUTLINE),
        _solid("M45 37L55 37L76 81L24 81Z"),
        Shape(stripes, WHITE),
    )


def _copy() -> Marks:
    bolt = "M4 -16L-9 3L-1 3L-4 16L9 -4L1 -4Z"
    return _card(36, 48, -12, WHITE, Shape(bolt, DUSK)), _card(63, 53, 12, DUSK, Shape(bolt, WHITE))


def _fast_forward() -> Marks:
    chevron = "M0 -24L14 -24L34 0L14 24L0 24L20 0Z"
    return _solid(moved(chevron, 23, 50, 1), WHITE), _solid(moved(chevron, 48, 50, 1))


def _circuit() -> Marks:
    def arrow(start: int, fill: str) -> Shape:
        turns, end = range(start, start + 76, 5), start + 75
        head = around(end, 40), around(end + 36, 27), around(end, 14)
        return _solid(polygon((*(around(t, 33) for t in turns), *head, *(around(t, 21) for t in turns[::-1]))), fill)

    return arrow(0, DUSK), arrow(120, WHITE), arrow(240, GOLD)


_EMBLEMS: dict[Switch, Callable[[], Marks]] = {
    options.EGO: _crown,
    options.GROUP: _crowd,
    options.GUILT: _discard,
    options.HEAD: _heart,
    options.LONG: _road,
    options.POWER: _copy,
    options.QUICK: _fast_forward,
    options.ROUND: _circuit,
}
