"""What a player asks for."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from kitgen.game.context import ActionContext
from kitgen.game.event import Event
from kitgen.game.limits import Name
from kitgen.game.moves import Move, SeatView
from kitgen.game.state import State
from kitgen.game.variant_rules import Rules

# `Action[RealRules, RealState]` needs REAL Magic's rules and state. A bare `Action` needs only what every table has, so
# it fits any variant: that is what "contravariant" tells mypy.
NeededRules = TypeVar("NeededRules", bound=Rules, default=Rules, contravariant=True)
NeededState = TypeVar("NeededState", bound=State, default=State, contravariant=True)


class Action(
    Struct, Generic[NeededRules, NeededState], frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True
):
    """`decide` adds its changes to the context and returns its event, or else refuses it."""

    MOVES_ON: ClassVar[bool] = True  # A caster who does this takes their spell as resolved.
    ANY_TIME: ClassVar[bool] = False  # It is allowed when the game is over.
    TOUCHES_BOARD: ClassVar[bool] = True
    CONTINUES: ClassVar[bool] = False  # As its event does.

    player: Name | None = None
    anyway: bool = False  # Against the rules, as the helper knows them.

    @classmethod
    def why_not_now(cls, state: NeededState) -> str | None:
        if cls.ANY_TIME:
            return None
        if state.over:
            return "This game is over. Start a rematch, or undo its end."
        return state.why_board_is_frozen() if cls.TOUCHES_BOARD else None

    @classmethod
    def moves(cls, view: SeatView[NeededRules, NeededState]) -> Iterable[Move]:
        return ()

    def decide(self, now: ActionContext[NeededRules, NeededState]) -> Event:
        raise NotImplementedError

    def tried(self, now: ActionContext[Any, Any], why: str) -> Event | None:
        """Returns what the log is to say when it is refused as illegal."""
        return None

    def takes_back(self, card_id: str) -> bool:
        """Says whether it takes that spell off the stack, which then must not resolve first."""
        return False

    def event(self, now: ActionContext[Any, Any], message: str, /, **details: Any) -> Event:
        """The details are the keys of its JSON. By default its `type` and `player` are the action's."""
        type = details.pop("type", self.__struct_config__.tag)
        player = details.pop("player", self.player and now.state.seated(self.player))
        return Event(type=type, message=message, player=player, details=msgspec.to_builtins(details), changes=())


class AnyTimeAction(Action[NeededRules, NeededState], frozen=True, kw_only=True):
    MOVES_ON = False
    ANY_TIME = True
