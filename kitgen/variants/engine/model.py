"""The base classes of every game: its state, its actions and its events."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Generic, Self

from msgspec import Meta, Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

from kitgen.errors import BadInput
from kitgen.variants.engine.dice import Dice
from kitgen.variants.engine.facts import CardFacts, Cards
from kitgen.variants.engine.options import Switch
from kitgen.words import listed, tidy

if TYPE_CHECKING:
    from kitgen.variants.engine.variant import Rules

MAX_NAME_LENGTH = 200
MAX_LIFE = 1_000_000

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Options = dict[str, bool | int | str]


class NotNow(BadInput):
    """A well-formed action that the table's state rules out."""


class Player(Struct, frozen=True):
    name: str
    life: int


class Roll(Struct, frozen=True):
    """What the dice, the coin or the draw for first turn last showed."""

    caption: str
    faces: tuple[str, ...]
    total: int | None = None


class Result(Struct, frozen=True):
    """How the rules say that the game has ended. The table still decides."""

    winner: str | None
    why: str


class State(Struct, frozen=True, kw_only=True):
    start: "Start"
    players: tuple[Player, ...]
    over: bool = False
    winner: str | None = None
    shown: CardFacts | None = None
    roll: Roll | None = None
    past: tuple["State", ...] = ()  # The finished games before this one.

    @property
    def game(self) -> int:
        return len(self.past) + 1

    @property
    def title(self) -> str:
        """This game as players count it."""
        return f"Game {self.game}"

    @property
    def games(self) -> tuple["State", ...]:
        """Every game so far, each with its own past."""
        return (*(replace(game, past=self.past[:place]) for place, game in enumerate(self.past)), self)

    @property
    def next_game(self) -> "State":
        return replace(self.start.begin(), past=(*self.past, replace(self, past=())))

    @property
    def names(self) -> tuple[str, ...]:
        return self.start.players

    @property
    def lookup_is_open(self) -> bool:
        return True

    @property
    def named_cards(self) -> tuple[CardFacts, ...]:
        """All that may be looked up while the lookup is not open."""
        return ()

    @property
    def decided(self) -> Result | None:
        alive = [player.name for player in self.players if player.life > 0]
        if len(alive) > 1:
            return None
        if not alive:
            return Result(None, "Nobody has life left: a draw.")
        return Result(alive[0], f"{alive[0]} wins, as nobody else has life left.")

    def is_on(self, switch: Switch) -> bool:
        return switch.is_on(self.start.options)

    def seated(self, name: str | None) -> str:
        """The player's name as the table spells it."""
        if name is None:
            raise BadInput(f"Say which player: {listed(self.names, 'or')}.")
        wanted = tidy(name).casefold()
        for seated in self.names:
            if seated.casefold() == wanted:
                return seated
        raise BadInput(f"“{tidy(name)}” is not at this table. The players are {listed(self.names)}.")

    def life_of(self, name: str) -> int:
        return self.players[self.names.index(name)].life

    def with_life(self, name: str, change: int) -> Self:
        players = tuple(Player(p.name, p.life + change) if p.name == name else p for p in self.players)
        return replace(self, players=players)

    def with_first(self, player: str) -> Self:
        """For a variant that keeps track of turns."""
        return self

    @property
    def first_is_settled(self) -> bool:
        """Whether play has gone too far for `with_first` to change anything."""
        return False

    def view(self) -> dict[str, object]:
        """Everything that the JSON route shows. A variant adds its own keys."""
        return {
            "options": self.start.options,
            "game": self.game,
            "over": self.over,
            "winner": self.winner,
            "decided": self.decided,
            "players": self.players,
            "ledger": [],
            "lookup_open": self.lookup_is_open,
            "shown": self.shown,
        }


# `Event[RealState]` needs REAL Magic's state, and `Action[RealRules, RealState]` its rules as well. A bare `Event` or
# `Action` needs only what every table has, so it fits any variant: that is what "contravariant" tells mypy.
NeededRules = TypeVar("NeededRules", bound="Rules", default="Rules", contravariant=True)
NeededState = TypeVar("NeededState", bound=State, default=State, contravariant=True)


class Event(Struct, Generic[NeededState], frozen=True, kw_only=True, tag_field="type"):
    """Stored for good, under its tag. It carries its own outcome: `apply` reads neither cards nor rules."""

    message: str
    player: str | None = None

    @property
    def headline(self) -> str:
        """Who did what, in a line."""
        return self.message

    @property
    def story(self) -> str:
        """All that the log says of it."""
        return self.message

    def apply(self, state: NeededState) -> State:
        raise NotImplementedError


class Start(Event, frozen=True, kw_only=True):
    """A table's first event. Each rematch begins from it again."""

    players: tuple[str, ...]
    life: int
    options: Options

    @property
    def seats(self) -> tuple[Player, ...]:
        return tuple(Player(name, self.life) for name in self.players)

    def begin(self) -> State:
        raise NotImplementedError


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


class Action(
    Struct, Generic[NeededRules, NeededState], frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True
):
    """What a player asks for. `decide` turns it into an event, or refuses it."""

    player: Name | None = None

    def check_timing(self, state: NeededState) -> None:
        if state.over:
            raise NotNow("This game is over. Start a rematch, or undo its end.")

    def decide(self, now: Context[NeededRules, NeededState]) -> Event[NeededState]:
        raise NotImplementedError

    def actor(self, state: State) -> str | None:
        """For actions that need no player."""
        return None if self.player is None else state.seated(self.player)


class AnyTimeAction(Action[NeededRules, NeededState], frozen=True, kw_only=True):
    """Still allowed when the game is over."""

    def check_timing(self, state: NeededState) -> None:
        return


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)
