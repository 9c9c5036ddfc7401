"""One turn of a game, told moment by moment, to teach a variant."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from kitgen.cards.card import Card
from kitgen.variants.rules_text import Chart

Examples = Mapping[str, Card]  # By name.


class Prop(Enum):
    """A prop is a card of the variant's own."""

    LAND = auto()
    LANDS_BACK = auto()
    REMINDER = auto()
    UNSEEN = auto()


class Link(Enum):
    """A link stands between two cards."""

    NONE = auto()
    LEADS_TO = auto()
    REFUSED = auto()
    AGAINST = auto()


class Shown(NamedTuple):
    card: Card | Prop
    caption: str = ""
    face_down: bool = False


class Roll(NamedTuple):
    purpose: str
    sides: int
    faces: tuple[int, ...]
    result: str


class Moment(NamedTuple):
    """It shows cards, or dice, or a chart."""

    title: str
    words: str
    cards: tuple[Shown, ...] = ()
    link: Link = Link.NONE
    rolls: tuple[Roll, ...] = ()
    chart: Chart | None = None
    ringed: tuple[tuple[int, int], ...] = ()  # Of the chart, by row and column.


class WorkedTurn(NamedTuple):
    setting: str
    moments: tuple[Moment, ...]
