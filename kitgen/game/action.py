"""What a player asks for, and what it may read in order to decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from msgspec import Struct
from typing_extensions import TypeVar

from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dice import Dice
from kitgen.game.limits import Name
from kitgen.game.objects.facts import Cards
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, NeededState, State

if TYPE_CHECKING:
    from kitgen.variants.variant import Rules

# As `NeededState`: `Action[RealRules, RealState]` needs REAL Magic's rules, and a bare `Action` fits any variant.
NeededRules = TypeVar("NeededRules", bound="Rules", default="Rules", contravariant=True)
R = TypeVar("R", bound="Rules", default="Rules", covariant=True)
S = TypeVar("S", bound=State, default=State, covariant=True)


@dataclass(frozen=True)
class Context(Generic[R, S]):
    """What an action may read in order to decide."""

    rules: R
    state: S
    cards: Cards
    dice: Dice
    version: int  # The version that the event will have, which names whatever it adds to the table.
    seat: str | None = None  # The one that the asker has shown that they hold.
    dealer: Dealer | None = None
    # A player's events of some tag in this game, undone or not.
    history: Callable[[str, str], Sequence[Event[Any]]] = lambda tag, player: ()

    def deals(self) -> Dealer:
        if self.dealer is None:
            raise NotNow("This table plays with real cards, so the helper holds none.")
        return self.dealer


class Action(
    Struct, Generic[NeededRules, NeededState], frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True
):
    """What a player asks for. `decide` turns it into an event, or refuses it."""

    MOVES_ON: ClassVar[bool] = True  # A caster who does this takes their spell as resolved.

    player: Name | None = None

    def check_timing(self, state: NeededState) -> None:
        if state.over:
            raise NotNow("This game is over. Start a rematch, or undo its end.")

    def decide(self, now: Context[NeededRules, NeededState]) -> Event[NeededState]:
        raise NotImplementedError

    def takes_back(self, card_id: str) -> bool:
        """Whether it takes that spell off the stack, which then must not resolve first."""
        return False

    def actor(self, state: State) -> str | None:
        """For actions that need no player."""
        return None if self.player is None else state.seated(self.player)


class AnyTimeAction(Action[NeededRules, NeededState], frozen=True, kw_only=True):
    """Still allowed when the game is over."""

    MOVES_ON = False

    def check_timing(self, state: NeededState) -> None:
        return
