"""What a variant consists of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, cast

from msgspec import Meta, Struct, structs
from typing_extensions import TypeVar

from kitgen.cards.card import Card, Face
from kitgen.cards.names.spelling import fold
from kitgen.game import log_only_events as asides
from kitgen.game.action import Action, Context
from kitgen.game.actions import activating, board_actions, hands, moving, playing, tokens
from kitgen.game.actions import table as basic_actions
from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import Decks
from kitgen.game.dealing.private import Private
from kitgen.game.dice import Dice
from kitgen.game.limits import MAX_NAME_LENGTH, MAX_PLAYERS, MAX_STARTING_LIFE, MIN_PLAYERS, Name
from kitgen.game.rules import turns as chores
from kitgen.game.setup.decoding import decode
from kitgen.game.setup.handicaps import Handicap
from kitgen.game.setup.options import CARDLESS, ONE_DEVICE, Option
from kitgen.game.state import Event, Options, Start, State, tag_of
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy, visible
from kitgen.variants import rulings
from kitgen.variants.deckbuilding.recipe import Recipe

if TYPE_CHECKING:
    from kitgen.variants.mental.kinds.kind import Kind
    from kitgen.variants.mental.rules import CallingRules

MAX_PLAYER_NAME_LENGTH = 24

_COMMON = (basic_actions, board_actions, tokens, moving, playing, hands, activating)
_COMMON_ACTIONS = tuple(action for module in _COMMON for action in module.ACTIONS)
_COMMON_EVENTS = tuple(event for module in (*_COMMON, asides) for event in module.EVENTS)

Points = Mapping[str, str]  # Each rule's lead, and its few words.


class Family(StrEnum):
    """Which set of screens, and which kit, a variant uses."""

    MENTAL = "mental"
    REAL = "real"
    TRIPPIN = "trippin"


class Chart(Struct, frozen=True):
    """A small table. The first cell of each row is its heading."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Section(Struct, frozen=True):
    """Part of a variant's rules, in our words. Mana symbols are written like {B}."""

    title: str
    points: tuple[str, ...]
    chart: Chart | None = None  # It follows the points.


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """One variant's table in the house-rules file. Its keys are public, and stored with tables."""

    life: Annotated[Annotated[int, Meta(ge=1, le=MAX_STARTING_LIFE)] | None, Meta(title="Starting life")] = None
    ban: Annotated[tuple[Name, ...], Meta(title="Cards to ban", description="On top of the variant's own bans.")] = ()
    unban: Annotated[tuple[Name, ...], Meta(title="Cards to allow", description="This beats every ban.")] = ()
    nicknames: Annotated[
        dict[str, Any],  # `_check_nicknames` can say which one is wrong.
        Meta(title="Nicknames", description="Your own short names, each like “Gary = Gray Merchant of Asphodel”."),
    ] = {}


class Rules(Struct, frozen=True, kw_only=True):
    HOUSE: ClassVar[type[HouseRules]] = HouseRules

    life: int = 20
    banned: tuple[str, ...] = ()
    unbanned: tuple[str, ...] = ()  # These beat every ban, a format's too.
    nicknames: tuple[tuple[str, str], ...] = ()  # The table's own, folded, each with its card's full name.
    house_keys: frozenset[str] = frozenset()  # Of the rules that the table has replaced.

    def with_house(self, house: HouseRules) -> Self:
        """Any key but `ban` and `unban` replaces the rule of its name."""
        changes = {key: value for key, value in structs.asdict(house).items() if value is not None}
        del changes["ban"], changes["unban"]
        changes["house_keys"] = self.house_keys.union(changes)
        lifted = {fold(name) for name in house.unban}
        banned = {fold(name): name for name in (*house.ban, *self.banned) if fold(name) not in lifted}
        barred = {fold(name) for name in house.ban}
        unbanned = {fold(name): name for name in (*self.unbanned, *house.unban) if fold(name) not in barred}
        changes |= {"banned": tuple(sorted(banned.values())), "unbanned": tuple(unbanned.values())}
        changes["nicknames"] = tuple((fold(short), tidy(full)) for short, full in house.nicknames.items())
        return structs.replace(self, **changes)

    def in_short_game(self) -> Self:
        """For a variant whose recipe has one."""
        return self

    def at_table(self, start: Start) -> Self:
        """With the numbers that a table's options set, for its rules page."""
        return self

    def bans_by_name(self, card: Card) -> bool:
        return _lists_card(self.banned, card)

    def unbans(self, card: Card) -> bool:
        return _lists_card(self.unbanned, card)

    def why_banned(self, card: Card, face: Face) -> str | None:
        return f"{face.name} is on the banned list." if self.bans_by_name(card) else None

    def is_free(self, state: Any, player: str, card: Card, face: Face) -> bool:
        """Whether the player could still call the card. Where no names are called, none is used up."""
        return True

    def proxy_mark(self, face: Face) -> str:
        """A word or two that this variant's proxies show for the face, if any."""
        return ""

    def ban_warning(self, card: Card, face: Face) -> str:
        """To end a message with, where a banned card is played all the same."""
        why = self.why_banned(card, face)
        return f" Mind: {why}" if why else ""

    def completed(self, now: Context[Any, Any], event: Event[Any]) -> Event[Any]:
        """For a variant that has something to add to an event that every table has."""
        return event

    def layout(self, state: Any) -> Layout:
        """For a table where the helper deals, as are the next two."""
        return Layout()

    def deal_for(self, after: Any, dealer: Dealer) -> None:
        """Moves the cards that the variant's own events call for."""

    def decks_for_rematch(self, state: Any) -> list[list[int]] | None:
        """None deals them out afresh."""
        return None

    def options(self) -> tuple[Option, ...]:
        return ()

    def start(self, players: tuple[str, ...], options: Options) -> Start:
        raise NotImplementedError

    def house_bans(self) -> tuple[str, ...]:
        """Points for the rules page of a variant that has no bans of its own."""
        return ((f"Banned at this table: {listed(self.banned)}.",) if self.banned else ()) + self.house_unbans()

    def house_unbans(self) -> tuple[str, ...]:
        return (f"Allowed at this table all the same: {listed(self.unbanned)}.",) if self.unbanned else ()


def _lists_card(names: tuple[str, ...], card: Card) -> bool:
    if not names:
        return False
    own = {fold(card.name), *(fold(face.name) for face in card.faces if card.plays_from_hand(face))}
    return not own.isdisjoint(_folded(names))


@lru_cache(maxsize=64)
def _folded(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(fold, names))


R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound=State, default=Any)  # General code takes a `Variant[Any]`.
Tagged = TypeVar("Tagged", bound=Struct)


@dataclass(frozen=True, kw_only=True)
class Variant(Generic[R, S]):
    """`Variant[RealRules, RealState]` takes only actions and events that fit those rules and that state."""

    id: str
    title: str
    tagline: str
    credit: str = ""
    family: Family = Family.MENTAL
    kind: "Kind | None" = None  # What a kind of Mental Magic was made from.
    rules: R
    explain: Callable[[R], tuple[Section, ...]]
    pocket: Callable[[R], Points]  # The rules in brief, for a card.
    actions: tuple[type[Action[R, S]], ...]
    events: tuple[type[Event[S]], ...]
    recipe: Recipe
    house: Mapping[str, object] = field(default_factory=dict)  # The house rules in force, as written.
    # By tag, with those that every table has:
    action_types: dict[str, type[Action[R, S]]] = field(init=False, compare=False)
    event_types: dict[str, type[Event[S]]] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "action_types", _by_tag((*_COMMON_ACTIONS, *self.actions)))
        object.__setattr__(self, "event_types", _by_tag((*_COMMON_EVENTS, *self.events)))

    @property
    def calling(self) -> "CallingRules | None":
        """The rules for calling cards, house rules included, where cards are called."""
        return cast("CallingRules", self.rules) if self.family is Family.MENTAL else None

    @property
    def sections(self) -> tuple[Section, ...]:
        """The whole rules, house rules included."""
        return self.explain(self.rules)

    @property
    def rulings_key(self) -> str:
        """What the mark in the rules means. Empty if they have none."""
        points = (point for section in self.sections for point in section.points)
        return rulings.KEY if any(rulings.MARK in point for point in points) else ""

    def with_house_rules(self, written: Mapping[str, object]) -> Self:
        if not written:
            return self
        house = decode(written, self.rules.HOUSE, f"[{self.id}]")
        if both := {fold(name) for name in house.ban} & {fold(name) for name in house.unban}:
            name = next(name for name in house.ban if fold(name) in both)
            raise BadInput(f"[{self.id}], key “unban”: “{name}” is under “ban” too. Take one of them out.")
        _check_nicknames(house.nicknames, f"[{self.id}], key “nicknames”")
        return replace(self, rules=self.rules.with_house(house), house=written)

    def short_game(self) -> Self:
        """For decks and paper. At a table the short game is an option."""
        if self.recipe.short is None:
            raise BadInput(f"{self.title} has no short game. Leave “short” out.")
        return replace(self, rules=self.rules.in_short_game(), recipe=self.recipe.short)

    def at_table(self, start: Start) -> Self:
        return replace(self, rules=self.rules.at_table(start))

    def read_action(self, body: Mapping[str, Any], *, from_text: bool = False) -> Action[R, S]:
        kind = body.get("type")
        if not isinstance(kind, str) or kind not in self.action_types:
            raise BadInput(f"An action's “type” at this table is one of {', '.join(self.action_types)}.")
        return decode(body, self.action_types[kind], f"The action “{kind}”", from_text=from_text)

    def start(self, players: Sequence[str], chosen: Mapping[str, object]) -> Start:
        options = self._options(chosen, len(players))
        if ONE_DEVICE.is_on(options) and not CARDLESS.is_on(options):
            raise BadInput(f"The option “{ONE_DEVICE.key}” is for a table with “{CARDLESS.key}”.")
        return self.rules.start(_checked_names(players), options)

    def with_handicaps(self, start: Start, written: Mapping[str, Mapping[str, object]]) -> Start:
        state, handicaps = start.begin(), {}
        for name, keys in written.items():
            player = state.seated(name)
            if player in handicaps:
                raise BadInput(f"{player} has two handicaps. Take one of them out.")
            handicaps[player] = decode(keys, Handicap, f"{player}'s handicap")
            if handicaps[player].is_private and not self.calling:
                raise BadInput(f"{self.title} has no hints and no closed lookup, so a handicap there is only “life”.")
        return structs.replace(start, handicaps=handicaps)

    def with_decks(self, start: Start, decks: Decks, dice: Dice) -> Start:
        """With no cards at the table, they are shuffled and dealt too."""
        layout = self.rules.layout(start.begin())
        decks = structs.replace(decks, printed=(*decks.printed, *filter(None, [layout.land_deck])))
        state = structs.replace(start, private=Private(decks=decks)).begin()
        if state.zones is None:
            return state.start
        dealer = Dealer(state.zones, layout, dice, None)
        chores.deal(state, dealer)
        return structs.replace(start, private=structs.replace(dealer.private(), decks=decks))

    def _options(self, chosen: Mapping[str, object], players: int) -> Options:
        """An option may depend on those before it, and on any that was chosen."""
        offered = {option.key: option for option in self.rules.options()}
        for key in chosen:
            if key not in offered:
                raise BadInput(f"{self.title} has no option “{key[:40]}”. It has {listed(offered)}.")
        options: Options = {}
        for key, option in offered.items():
            options[key] = option.settled({**chosen, **options}, players)
        return options


def _by_tag(types: Iterable[type[Tagged]]) -> dict[str, type[Tagged]]:
    """A subclass takes the place of its parent: that is how a variant does a common thing in its own way."""
    by_tag: dict[str, type[Tagged]] = {}
    for each in types:
        first = by_tag.get(tag_of(each), each)
        if not issubclass(each, first):
            raise ValueError(f"{first.__name__} and {each.__name__} both have the tag “{tag_of(each)}”.")
        by_tag[tag_of(each)] = each
    return by_tag


def _check_nicknames(nicknames: Mapping[str, object], place: str) -> None:
    cards: dict[str, str] = {}
    for short, full in nicknames.items():
        if not fold(short) or len(short) > MAX_NAME_LENGTH:
            raise BadInput(f"{place}: a nickname has 1 to {MAX_NAME_LENGTH} characters.")
        if not isinstance(full, str) or not fold(full) or len(full) > MAX_NAME_LENGTH:
            raise BadInput(f"{place}: give “{short}” one card's full name, after an equals sign.")
        if cards.setdefault(fold(short), fold(full)) != fold(full):
            raise BadInput(f"{place}: “{short}” is given to two cards. Take one of them out.")


def _checked_names(players: Sequence[str]) -> tuple[str, ...]:
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise BadInput(f"A table seats {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(players)}.")
    names = tuple(tidy(name) for name in players)
    if not all(1 <= len(name) <= MAX_PLAYER_NAME_LENGTH for name in names):
        raise BadInput(f"A player's name has 1 to {MAX_PLAYER_NAME_LENGTH} characters.")
    if not all(visible(name) for name in names):
        raise BadInput("A player's name has only invisible characters. Type it again.")
    if len({visible(name).casefold() for name in names}) < len(names):
        raise BadInput("Two players have the same name. Add an initial to one of them.")
    return names
