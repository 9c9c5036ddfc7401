"""What each viewer of a table sees at this moment. Nothing is built until a page or a stream asks."""

import secrets
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from helper.cards.shown_cards import ShownCards
from helper.live.drawing import BLANK, Drawing, Rendered, draw
from helper.tables.live_table import Table
from helper.views.families import SCREENS
from helper.views.view import Region, Sight, View
from kitgen.cards.query import ListInfo

_MAX_PAUSED_FRAMES_A_VIEWER = 4
_MARKS = count(secrets.randbits(63))  # So that none from before a restart is met again.


@dataclass(frozen=True, eq=False)
class Frame:
    """All of one viewer's regions. A region whose view has not changed is the very same drawing as before."""

    version: int
    regions: dict[str, Drawing]
    mark: str = field(default_factory=lambda: f"{next(_MARKS):x}")  # What a page calls it, between two streams.


class Frames:
    """One table's. A viewer is a seat, or None for the shared screen. Hold the table's lock."""

    def __init__(self, shown_cards: ShownCards) -> None:
        self._shown_cards = shown_cards
        self._moment: tuple[int, ListInfo] | None = None
        self._frames: dict[str | None, Frame] = {}
        self._rendered: dict[View, Rendered] = {}
        self._drawings: dict[tuple[Region, str | None], Drawing] = {}
        self._up_to_date: set[tuple[Region, str | None]] = set()
        self._paused: dict[str | None, deque[Frame]] = defaultdict(lambda: deque(maxlen=_MAX_PAUSED_FRAMES_A_VIEWER))

    def current(self, table: Table, card_list: ListInfo, seat: str | None) -> Frame:
        if self._moment != (table.revision, card_list):
            self._moment = table.revision, card_list
            self._frames, self._rendered, self._up_to_date = {}, {}, set()
        if seat not in self._frames:
            regions = SCREENS[table.variant.family].regions(seat, is_dealt=table.game.state.zones is not None)
            rules, state = table.variant.rules, table.game.state
            # These are not kept, as they would hold the table in memory for good.
            shared, own = (Sight(table, rules, state, card_list, each, self._shown_cards) for each in (None, seat))
            drawings = {each.id: self._drawing(each, own if each.by_seat else shared) for each in regions}
            self._frames[seat] = Frame(table.game.version, drawings)
        return self._frames[seat]

    def pause_at(self, frame: Frame, seat: str | None) -> None:
        """Keeps the frame for a while, so that a screen that comes back with its mark is sent only the news."""
        if frame not in self._paused[seat]:
            self._paused[seat].append(frame)

    def paused_at(self, mark: str | None, seat: str | None) -> Frame | None:
        return next((frame for frame in self._paused[seat] if frame.mark == mark), None)

    def _drawing(self, region: Region, sight: Sight[Any, Any]) -> Drawing:
        key = region, sight.seat
        if key not in self._up_to_date:
            view = region.build(sight)
            self._drawings[key] = draw(view, self._drawings.get(key, BLANK), self._rendered)
            self._up_to_date.add(key)
        return self._drawings[key]


_frames: WeakKeyDictionary[Table, Frames] = WeakKeyDictionary()


def frames_of(table: Table, shown_cards: ShownCards) -> Frames:
    return _frames.get(table) or _frames.setdefault(table, Frames(shown_cards))
