"""The base classes of every game: its state and its events."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Generic, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace
from typing_extensions import TypeVar

from kitgen.game.dealing.piles import Decks, Zone, Zones
from kitgen.game.dealing.private import Private
from kitgen.game.objects.counters import DEADLY_POISON, LOYALTY, POISON, Counters, count_of, with_change
from kitgen.game.objects.facts import CardFacts
from kitgen.game.objects.permanent import Cast, Permanent, tidied
from kitgen.game.refusals import NoSuchCard, NotNow
from kitgen.game.setup.handicaps import Handicap
from kitgen.game.setup.options import CARDLESS, Switch
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy

MAX_LIFE = 1_000_000
_MAX_GONE = 200

CardId = Annotated[str, Meta(min_length=1, max_length=40)]
Options = dict[str, bool | int | str]


class Player(Struct, frozen=True):
    name: str
    life: int
    counters: Counters = ()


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
    first: str
    active: str  # Whose turn it is. A table with cards need not keep it up.
    turn: int = 1
    board: tuple[Permanent, ...] = ()  # Oldest first.
    gone: tuple[Permanent, ...] = ()  # Those that left the board lately, so that they can come back.
    zones: Zones | None = None  # None at a table with cards.
    casts: tuple[Cast, ...] = ()  # The spells that wait there, the top one last.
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

    def lookup_is_open_to(self, seat: str | None) -> bool:
        return self.lookup_is_open or self.start.handicap_of(seat).open_lookup

    @property
    def named_cards(self) -> tuple[CardFacts, ...]:
        """All that may be looked up while the lookup is not open."""
        return ()

    def why_out(self, player: str) -> str | None:
        """A sentence without its stop."""
        if self.life_of(player) <= 0:
            return f"{player} has no life left"
        if self.zones and player in self.zones.tally.decked:
            return f"{player} has drawn from an empty library"
        poison = count_of(self.counters_of(player), POISON)
        return f"{player} has {poison} poison counters" if poison >= DEADLY_POISON else None

    @property
    def still_in(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if not self.why_out(name))

    def opponents(self, player: str) -> tuple[str, ...]:
        """Those still in, in turn order from the player's left. A player who is out has none."""
        return () if self.why_out(player) else tuple(name for name in self.order_after(player) if name != player)

    def opponent(self, player: str, named: str | None) -> str:
        others = self.opponents(player) or tuple(name for name in self.names if name != player)
        if named is None and len(others) > 1 and self.opponents(player):
            raise BadInput(f"Say which player: {listed(others, 'or')}.")
        opponent = others[0] if named is None else self.seated(named)
        if opponent == player:
            raise BadInput(f"{player} is not {player}'s own opponent.")
        self.check_still_in(player, opponent)
        return opponent

    def who_is_out(self, *players: str) -> str | None:
        return next(filter(self.why_out, players), None)

    def check_still_in(self, *players: str) -> None:
        if name := self.who_is_out(*players):
            raise NotNow(f"{name} is out: {self.why_out(name)}.")

    def order_after(self, player: str) -> list[str]:
        """Those still in, in turn order, ending with this player."""
        place = self.names.index(player) + 1
        return [name for name in self.names[place:] + self.names[:place] if not self.why_out(name)]

    @property
    def decided(self) -> Result | None:
        left = self.still_in
        if len(left) > 1:
            return None
        reasons = listed(filter(None, map(self.why_out, self.names)))
        return Result(left[0], f"{left[0]} wins: {reasons}.") if left else Result(None, f"A draw: {reasons}.")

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

    def counters_of(self, name: str) -> Counters:
        return self.players[self.names.index(name)].counters

    def with_life(self, name: str, change: int) -> Self:
        players = tuple(replace(p, life=p.life + change) if p.name == name else p for p in self.players)
        return replace(self, players=players)

    def with_counters(self, name: str, kind: str, change: int) -> Self:
        counters = with_change(self.counters_of(name), kind, change)
        return replace(
            self, players=tuple(replace(p, counters=counters) if p.name == name else p for p in self.players)
        )

    def with_first(self, player: str) -> Self:
        return self if self.first_is_settled else replace(self, first=player, active=player)

    @property
    def first_is_settled(self) -> bool:
        """Whether play has gone too far for `with_first` to change anything."""
        return self.turn > 1 or bool(self.zones and self.zones.tally.kept)

    def with_active(self, player: str) -> Self:
        """A correction, which passes no turn."""
        return replace(self.with_first(player), active=player)

    @property
    def next_player(self) -> str:
        return (*self.order_after(self.active), self.active)[0]

    def check_turn_may_end(self, turn: int | None) -> None:
        """Two players may tap “End turn” at once, so each says which turn they mean."""
        if turn not in (None, self.turn):
            raise NotNow("That turn has ended already.")
        if self.casts:
            raise NotNow(f"{self.casts[-1].card.name} is on the stack. Resolve it first.")

    def with_turn_of(self, player: str) -> Self:
        """The next turn. What lasted for the old one ends, and at a table with cards the player untaps."""
        state = replace(self, turn=self.turn + 1, active=player, board=tuple(map(Permanent.between_turns, self.board)))
        return state if self.zones else state.with_untapped(player)

    def with_untapped(self, player: str) -> Self:
        board = (replace(each, tapped=False) if each.tapped and each.player == player else each for each in self.board)
        return replace(self, board=tuple(board))

    def permanent(self, card_id: str) -> Permanent:
        for each in self.board:
            if each.card_id == card_id:
                return each
        raise NoSuchCard

    def with_board(self, board: Iterable[Permanent]) -> Self:
        """Every arrival and departure comes through here, so that a variant can follow it."""
        board = tidied(tuple(board))
        ids = {each.card_id for each in board}
        gone = [each for each in (*self.gone, *self.board) if each.card_id not in ids]
        return replace(self, board=board, gone=tuple(gone[-_MAX_GONE:]))

    def with_permanents(self, *changed: Permanent) -> Self:
        """Each takes the place of the one with its id, or else is added."""
        return self.with_board({each.card_id: each for each in (*self.board, *changed)}.values())

    def without_cards(self, *card_ids: str) -> Self:
        """They leave the board or the stack."""
        state = replace(self, casts=tuple(each for each in self.casts if each.card.card_id not in card_ids))
        return state.with_board(each for each in self.board if each.card_id not in card_ids)

    @property
    def on_stack(self) -> dict[str, str]:
        """The name of each dealt card there, as it was cast."""
        return {each.card.card_id: each.card.name for each in self.casts}

    def with_cast(self, cast: Cast) -> Self:
        """Another player's spell beneath it has been answered, so it waits for a tap."""
        answered = (replace(each, waits=each.waits or each.card.player != cast.card.player) for each in self.casts)
        return replace(self, casts=(*answered, cast))

    def with_top_resolved(self) -> Self:
        *below, top = self.casts
        state = replace(self, casts=tuple(below))
        return state.with_permanents(top.card) if top.goes_to is Zone.BOARD else state

    def with_zones(self, zones: Zones) -> Self:
        return replace(self, zones=zones)

    def hand_size(self, player: str) -> int:
        """As a game starts."""
        return self.start.hand

    def size_of(self, permanent: Permanent) -> tuple[int, int] | None:
        return permanent.size

    @property
    def attackable(self) -> dict[str, Permanent]:
        """What may be attacked besides the players, by id."""
        return {each.card_id: each for each in self.board if each.own_counter == LOYALTY}

    def check_board_may_change(self) -> None:
        """For a variant that sometimes needs the board to stand still."""

    def _permanent_view(self, each: Permanent) -> dict[str, object]:
        size, printed = self.size_of(each), each.face.size
        return {
            "card_id": each.card_id,
            "player": each.player,
            "name": None if each.face_down else each.name,
            "token": each.token,
            "tapped": each.tapped,
            "counters": dict(each.counters),
            "size": f"{size[0]}/{size[1]}" if size else printed if "/" in printed else None,
            "attached_to": each.attached_to or None,
            "note": each.note,
            "face_down": each.face_down,
            "attacks": each.attacks or None,
            "blocks": each.blocks or None,
        }

    def view(self) -> dict[str, object]:
        """Everything that the JSON route shows. A variant adds its own keys."""
        return {
            "options": self.start.options,
            "game": self.game,
            "over": self.over,
            "winner": self.winner,
            "decided": self.decided,
            "players": [{"name": p.name, "life": p.life, "counters": dict(p.counters)} for p in self.players],
            "turn": self.turn,
            "active": self.active,
            "board": [self._permanent_view(each) for each in self.board],
            "ledger": [],
            "lookup_open": self.lookup_is_open,
            "shown": self.shown,
        }


# `Event[RealState]` needs REAL Magic's state. A bare `Event` needs only what every table has, so it fits any variant:
# that is what "contravariant" tells mypy.
NeededState = TypeVar("NeededState", bound=State, default=State, contravariant=True)


class Event(Struct, Generic[NeededState], frozen=True, kw_only=True, tag_field="type"):
    """Stored for good, under its tag. It carries its own outcome: `apply` reads neither cards nor rules."""

    IS_ASIDE: ClassVar[bool] = False  # It is logged, but changes no state and cannot be undone.

    message: str
    player: str | None = None
    private: Private | UnsetType = UNSET

    @property
    def headline(self) -> str:
        """Who did what, in a line."""
        return self.message

    @property
    def story(self) -> str:
        """All that the log says of it."""
        return self.message

    @property
    def has_report(self) -> bool:
        """Whether there is more to read than its story."""
        return False

    def apply(self, state: NeededState) -> State:
        raise NotImplementedError

    def played(self, state: NeededState) -> State:
        """The event, with all that the helper did with the cards for it."""
        private = self.private or Private()
        public = replace(self, private=UNSET) if self.private else self  # A state may keep it, and views read that.
        after = public.apply(state.with_top_resolved() if private.resolves_first else state)
        if private.taps:
            board = (replace(each, tapped=private.taps.get(each.card_id, each.tapped)) for each in after.board)
            after = replace(after, board=tuple(board))
        if after.zones is None:
            return after
        return after.with_zones(replace(after.zones.with_puts(*private.puts), tally=private.tally or after.zones.tally))


class Start(Event, frozen=True, kw_only=True):
    """A table's first event. Each rematch begins from it again."""

    players: tuple[str, ...]
    life: int
    options: Options
    hand: int = 7
    handicaps: dict[str, Handicap] = {}

    def handicap_of(self, player: str | None) -> Handicap:
        return self.handicaps.get(player or "") or Handicap()

    @property
    def decks(self) -> Decks | None:
        return self.private.decks if self.private else None

    def apply(self, state: State) -> State:
        return state

    @property
    def opening(self) -> dict[str, Any]:
        """What the first state of any variant has."""
        players = tuple(Player(name, self.handicap_of(name).life or self.life) for name in self.players)
        zones = Zones(self.decks.printed) if self.decks and CARDLESS.is_on(self.options) else None
        return {"start": self, "players": players, "first": self.players[0], "active": self.players[0], "zones": zones}

    def begin(self) -> State:
        raise NotImplementedError


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)
