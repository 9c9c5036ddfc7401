"""The state of a game of REAL Magic."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from kitgen.game.objects.permanent import Permanent, fixed_size
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, Start, State
from kitgen.messages.errors import BadInput
from kitgen.variants.real.creature import Creature, Keyword
from kitgen.variants.real.options import REAL_DICE, RISING_LEVELS


class Fight(Struct, frozen=True):
    """One attacker of an attack."""

    attacker: int
    against: str
    blockers: tuple[int, ...] = ()  # In the order in which the attacker deals with them.
    blocked: bool = False  # It stays so when its blockers leave play.

    def without(self, blocker: int) -> "Fight":
        return replace(self, blockers=tuple(each for each in self.blockers if each != blocker))


class Step(Struct, frozen=True):
    step: str
    text: str
    faces: tuple[int, ...] = ()  # Of real dice, only the total is known.


class Report(Struct, frozen=True):
    """A fight, a bribe or a quest, told step by step."""

    title: str
    steps: tuple[Step, ...]


class Death(Struct, frozen=True):
    creature: Creature
    may_regenerate: bool
    killer: int | None = None
    points: int = 0


def death_of(creature: Creature) -> Death | None:
    """What its damage and toughness come to, outside a fight."""
    if creature.toughness_now <= 0:
        return Death(creature, may_regenerate=False)
    if creature.turn.damage >= creature.toughness_now and not creature.has(Keyword.INDESTRUCTIBLE):
        return Death(creature, may_regenerate=True)
    return None


class Throw(Struct, frozen=True, omit_defaults=True):
    purpose: str
    count: int
    sides: int
    top_is_zero: bool = False

    def __str__(self) -> str:
        return f"d{self.sides}" if self.count == 1 else f"{self.count}d{self.sides}"

    @property
    def totals(self) -> range:
        return range(0 if self.top_is_zero else self.count, self.count * self.sides + 1)


class Waiting(Struct, frozen=True):
    """An action that is half rolled with real dice."""

    action: dict[str, str | int | bool | None]
    totals: tuple[int, ...]
    throw: Throw


class Reported(Event["RealState"], frozen=True, kw_only=True):
    reports: tuple[Report, ...]

    @property
    def has_report(self) -> bool:
        return bool(self.reports)


def _following(creature: Creature, old: Permanent | None, new: Permanent) -> Creature:
    """It keeps its levels and equipment when it turns to another face, or is given a size by hand."""
    counted = new.bonus
    if (base := new.worn.base) and (printed := new.own_size or fixed_size(new.face.size)):
        counted = counted[0] + base[0] - printed[0], counted[1] + base[1] - printed[1]
    if old is new and (creature.counted, creature.worn) == (counted, new.worn):
        return creature
    was, now = (each and (each.own_size or fixed_size(each.face.size)) for each in (old, new))
    if now and now != was:
        was = was or (creature.power - creature.level, creature.toughness - creature.level)
        creature = replace(
            creature, power=creature.power + now[0] - was[0], toughness=creature.toughness + now[1] - was[1]
        )
    return replace(creature, name=new.name, player=new.player, counted=counted, worn=new.worn)


class RealStart(Start, frozen=True, kw_only=True, tag="start"):
    def begin(self) -> State:
        return RealState(**self.opening, hidden=dict.fromkeys(self.players, 0))


class RealState(State, frozen=True, kw_only=True, dict=True):
    hidden: dict[str, int]
    creatures: tuple[Creature, ...] = ()
    attack: tuple[Fight, ...] = ()
    reports: tuple[Report, ...] = ()
    waiting: Waiting | None = None
    fights_being_rolled: tuple[Fight, ...] = ()  # When the last throw of real dice was asked for.
    bribed: tuple[int, ...] = ()  # In this combat.
    # In this turn:
    deaths: tuple[Death, ...] = ()
    attacked: str | None = None
    quested: tuple[str, ...] = ()
    hid: tuple[str, ...] = ()
    # The table before each player's first move since the last attack. If that player attacks next, their turn
    # began there.
    before_move: dict[str, "RealState"] = field(default_factory=dict)

    @property
    def uses_real_dice(self) -> bool:
        return self.is_on(REAL_DICE)

    @property
    def rising(self) -> bool:
        return self.is_on(RISING_LEVELS)

    @property
    def first_is_settled(self) -> bool:
        """Players need not end their turns, so any sign of play settles it."""
        return super().first_is_settled or bool(self.creatures or self.deaths or self.hid)

    @property
    def attacking_player(self) -> str | None:
        return self.creature(self.attack[0].attacker).player if self.attack else None

    @property
    def turn_was_not_ended(self) -> bool:
        """A second player attacks in one turn."""
        return len({self.attacked, self.attacking_player} - {None}) == 2

    def creature(self, number: int) -> Creature:
        for creature in self.creatures:
            if creature.number == number:
                return creature
        raise BadInput(f"No creature in play has the number {number}.")

    def present(self, number: int) -> Creature:
        creature = self.creature(number)
        if creature.card_id in self.on_stack:
            raise NotNow(f"{creature.name} is still on the stack.")
        if creature.is_away:
            raise NotNow(f"{creature.name} is away on a quest until the turn ends.")
        return creature

    def why_no_attack(self, creature: Creature) -> str | None:
        """Of a creature that is neither away nor in the combat."""
        if self.attacking_player not in (None, creature.player):
            return f"{self.attacking_player} is attacking. Roll that attack, or withdraw it, first."
        return f"{creature.name} was bribed in this combat." if creature.number in self.bribed else None

    def why_no_block(self, player: str, fight: Fight) -> str | None:
        name = self.creature(fight.attacker).name
        if player != fight.against:
            return f"{name} attacks {fight.against}, so only {fight.against}'s creatures can block it."
        return f"{name} was left unblocked for a bribe." if fight.attacker in self.bribed else None

    def why_no_bribe(self, fight: Fight) -> str | None:
        name = self.creature(fight.attacker).name
        if fight.blocked:
            return f"{name} is blocked. Only an unblocked attacker can be bribed."
        return f"{name} has had its one bribe of this combat." if fight.attacker in self.bribed else None

    def why_dropped(self, fight: Fight) -> str | None:
        """A player may go out after the fight was declared."""
        attacker = self.creature(fight.attacker)
        name = self.who_is_out(attacker.player, fight.against)
        return f"{attacker.name} does not fight, as {name} is out." if name else None

    @property
    def fights_to_roll(self) -> tuple[Fight, ...]:
        return tuple(fight for fight in self.attack if not self.why_dropped(fight))

    def moved_by(self, *players: str) -> Self:
        """Call it before the move changes anything."""
        before = dict.fromkeys(players, replace(self, before_move={}))
        return replace(self, before_move={**before, **self.before_move})

    def fight_of(self, number: int) -> Fight | None:
        return next((fight for fight in self.attack if number in (fight.attacker, *fight.blockers)), None)

    def number_of(self, number: int | None, card_id: str | None) -> int:
        """A creature is named by either."""
        if (number is None) == (card_id is None):
            raise BadInput("Name the creature by its number or by its “card_id”, and not by both.")
        if creature := self.record_of(card_id) if card_id else self.creature(number or 0):
            return creature.number
        card = self.permanent(card_id or "")
        raise NotNow("Turn that card up first, on its sheet." if card.face_down else f"{card.name} is not a creature.")

    def record_of(self, card_id: str) -> Creature | None:
        return self._records.get(card_id)

    def size_of(self, permanent: Permanent) -> tuple[int, int] | None:
        creature = self.record_of(permanent.card_id)
        return (creature.power_now, creature.toughness_now) if creature else permanent.size

    @property
    def attackable(self) -> dict[str, Permanent]:
        """Its fights are rolled against players only."""
        return {}

    @cached_property
    def _records(self) -> dict[str, Creature]:
        return {creature.card_id: creature for creature in self.creatures}

    def check_board_may_change(self) -> None:
        """The rolls so far would lose their meaning."""
        if self.waiting:
            raise NotNow("Real dice are being rolled. Finish that, or call it off, first.")

    def with_creatures(self, *changed: Creature) -> Self:
        """A record carries its creature's name and controller to the board."""
        by_number = {creature.number: creature for creature in (*self.creatures, *changed)}
        state = replace(self, creatures=tuple(by_number[number] for number in sorted(by_number)))
        board = {each.card_id: each for each in self.board}
        renamed = (replace(board[c.card_id], name=c.name, player=c.player) for c in changed if c.card_id in board)
        return state.with_permanents(*renamed)

    def with_board(self, board: Iterable[Permanent]) -> Self:
        """A record follows its permanent, and ends when that is neither on the board nor on the stack."""
        state = State.with_board(self, board)
        before, after = ({each.card_id: each for each in side.board} for side in (self, state))
        creatures = []
        for creature in self.creatures:
            old, new = before.get(creature.card_id), after.get(creature.card_id)
            if old and (not new or new.player != old.player):
                state = state.out_of_combat(creature.number)
            if new and not new.face_down:
                creatures.append(_following(creature, old or new, new))
            elif creature.card_id in self.on_stack:
                creatures.append(creature)
        face_down = Counter(each.player for each in state.board if each.face_down)
        hidden = {name: face_down[name] for name in self.names} if self.zones else self.hidden
        return replace(state, creatures=tuple(creatures), hidden=hidden)

    def out_of_combat(self, number: int) -> Self:
        attack = tuple(fight.without(number) for fight in self.attack if fight.attacker != number)
        return replace(self, attack=attack, bribed=self.bribed if attack else ())

    def without(self, number: int) -> Self:
        return self.without_cards(*(each.card_id for each in self.creatures if each.number == number))

    def with_deaths(self, *deaths: Death) -> Self:
        state = self
        for death in deaths:
            state = state.without(death.creature.number)
        return replace(state, deaths=(*self.deaths, *deaths))

    def with_reports(self, reports: tuple[Report, ...]) -> Self:
        return replace(self, reports=reports, shown=None, waiting=None)

    def view(self) -> dict[str, object]:
        return State.view(self) | {
            "creatures": [creature.view() for creature in self.creatures],
            "attack": self.attack,
            "hidden": self.hidden,
            "next_roll": self.waiting and self.waiting.throw,
        }
