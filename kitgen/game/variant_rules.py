"""The points at which a variant may differ from Magic. A subclass overrides only those that it needs."""

from typing import Any, ClassVar

from kitgen.game.context import ActionContext
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import Zone
from kitgen.game.names.table_names import NAME_OPTIONS
from kitgen.game.objects.permanent import Permanent
from kitgen.game.setup.house_rules import TableRules
from kitgen.game.setup.options import DEALING_OPTIONS, Option
from kitgen.game.setup.start import Options, Start
from kitgen.game.state import State

AnyContext = ActionContext[Any, Any]


class Rules(TableRules, frozen=True, kw_only=True):
    STATE: ClassVar[type[State]] = State
    # At an automatic table: the timing that its own actions need, "sorcery", "instant" or "blocked".
    TIMINGS: ClassVar[dict[str, str]] = {}
    uses_printed_cards: ClassVar[bool] = True  # A card's abilities in a hand or a graveyard need no call.

    def options(self) -> tuple[Option, ...]:
        return *NAME_OPTIONS, *DEALING_OPTIONS

    def start(self, players: tuple[str, ...], options: Options) -> Start:
        return Start(players=players, life=self.life, options=options)

    def layout(self, start: Start) -> Layout:
        return Layout()

    def decks_for_rematch(self, state: Any) -> list[list[int]] | None:
        """None deals them out afresh."""
        return None

    def changing_first(self, now: AnyContext, player: str) -> None:
        """Is called before another player is made the first."""

    def prepared(self, now: AnyContext, card: Any) -> Permanent:
        """Returns the card as it is to be, as it is played, enters, turns, is given a size or joins a fight."""
        permanent: Permanent = card
        return permanent

    def has_left(self, now: AnyContext, card: Any, to: Zone) -> None:
        """Is called after a card has left the board or the stack."""

    def has_acted(self, now: AnyContext, before: Any) -> None:
        """Is called after each action."""


Context = ActionContext[Rules, State]
