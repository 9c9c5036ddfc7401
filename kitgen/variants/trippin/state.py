"""The state of a game of Trippin', and who has won it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from kitgen.cards.card import PERMANENT_TYPES
from kitgen.game.dealing.piles import Place, Zone, Zones
from kitgen.game.objects.facts import CardFacts
from kitgen.game.objects.permanent import Permanent, card_id_of
from kitgen.game.setup.options import CARDLESS
from kitgen.game.state import Event, Result, Start, State
from kitgen.messages.words import listed
from kitgen.variants.trippin.options import COUNT_HANDS, EGO, HEAD, POWER, QUICK


class Trip(StrEnum):
    FAST = "fast"
    SLOW = "slow"
    NONE = "none"


class Answer(StrEnum):
    """What a counterspell does to its target."""

    COUNTER = "counter"
    RETURN = "return"


class Hand(Struct, frozen=True):
    player: str
    cards: int | None  # Real cards. Where hands are not counted: None, or 0 once the table says so.
    reminders: int = 0
    ran_out: bool = False  # Noted as play goes on, since a later stack must not bring the player back.
    unseen: tuple[str, ...] = ()  # Spells that may have changed it, until the table says.
    may_be_owed_reminder: bool = False  # Its last card was taken off, perhaps for a slowtrip.

    @property
    def in_doubt(self) -> bool:
        return bool(self.unseen) or self.may_be_owed_reminder

    def confirmed(self) -> Self:
        return replace(self, unseen=(), may_be_owed_reminder=False)


class Spell(Struct, frozen=True, kw_only=True):
    spell: int
    player: str
    name: str
    trip: Trip
    draws: int
    draws_vary: bool = False
    types: tuple[str, ...] = ()  # Empty for a spell that was not named.
    is_copy: bool = False
    colours: str | None = None
    answer: Answer | None = None
    aims_at: str = ""  # The type that its target must have, such as "creature" or "noncreature".
    only_against: str = ""  # The colour that it counters.
    target: int | None = None
    target_draws: int = 0  # At most, at the next upkeep, for the target's controller.
    card_id: str = ""  # Where the helper deals. A copy has none.
    targets: tuple[str, ...] = ()  # Ids of cards, and names of players.
    lost: tuple[str, ...] = ()  # Those that have changed zones since. A card that comes back is a new one.

    @property
    def target_id(self) -> str:
        """By which another spell targets it."""
        return self.card_id or card_id_of(self.spell)

    @property
    def is_permanent(self) -> bool:
        return any(kind in PERMANENT_TYPES for kind in self.types)

    def may_aim_at(self, target: "Spell") -> bool:
        kind = self.aims_at.removeprefix("non")
        return not (kind and target.types) or (kind.title() in target.types) == (kind == self.aims_at)

    def works_on(self, target: "Spell") -> bool:
        return target.colours is None or self.only_against in target.colours


class Step(Struct, frozen=True):
    step: str
    text: str


class TrippinStart(Start, frozen=True, kw_only=True, tag="start"):
    first_hand: int

    def begin(self) -> State:
        counting, first = COUNT_HANDS.is_on(self.options) or CARDLESS.is_on(self.options), self.players[0]
        hands = tuple(Hand(name, self.hand_of(name, first) if counting else None) for name in self.players)
        return TrippinState(**self.opening, hands=hands, counting=counting)

    def hand_of(self, player: str, first: str) -> int:
        return self.first_hand if player == first else self.hand


class TrippinState(State, frozen=True, kw_only=True):
    start: TrippinStart
    hands: tuple[Hand, ...]
    counting: bool
    discarded: bool = False  # In this turn's cleanup, under Guilt Trip.
    stack: tuple[Spell, ...] = ()  # The top one last.
    steps: tuple[Step, ...] = ()  # Of the last change of turn.
    spell_facts: dict[int, CardFacts] = field(default_factory=dict)  # Of the named spells on the stack.

    def hand(self, player: str) -> Hand:
        return self.hands[self.names.index(player)]

    @property
    def has_reminders(self) -> bool:
        return not self.is_on(QUICK)

    def may_copy(self, spell: Spell) -> bool:
        """Whether to offer Power Trip's copy."""
        return self.is_on(POWER) and spell in self.stack[-1:] and spell.draws > 0 and not spell.is_permanent

    def with_hand(self, hand: Hand) -> Self:
        return replace(self, hands=tuple(hand if each.player == hand.player else each for each in self.hands))

    def with_cards_drawn(self, player: str, change: int) -> Self:
        hand = self.hand(player)
        if not change:
            return self
        return self.with_hand(replace(hand, cards=max((hand.cards or 0) + change, 0) if self.counting else None))

    def target_of(self, spell: Spell) -> Spell | None:
        return next((each for each in self.targets if each.spell == spell.target), None)

    def has_lost_target(self, spell: Spell) -> bool:
        """All of them."""
        if spell.targets:
            return not set(spell.targets) - {*spell.lost, *set(self.names) - set(self.still_in)}
        return spell.target is not None and not self.target_of(spell)

    def hand_size(self, player: str) -> int:
        return self.start.hand_of(player, self.first)

    @property
    def on_stack(self) -> dict[str, str]:
        return {spell.card_id: spell.name for spell in self.stack if spell.card_id}

    def without_cards(self, *card_ids: str) -> Self:
        stack = tuple(spell for spell in self.stack if not spell.card_id or spell.card_id not in card_ids)
        return State.without_cards(self.with_stack(stack), *card_ids)

    def with_stack(self, stack: tuple[Spell, ...]) -> Self:
        gone = {spell.target_id for spell in self.stack} - {spell.target_id for spell in stack}
        return replace(self, stack=stack)._with_targets_lost(gone)

    def with_board(self, board: Iterable[Permanent]) -> Self:
        state = State.with_board(self, board)
        return state._with_targets_lost({each.card_id for each in self.board} - {each.card_id for each in state.board})

    def _with_targets_lost(self, gone: set[str]) -> Self:
        stack = (
            replace(spell, lost=tuple(each for each in spell.targets if each in gone or each in spell.lost))
            for spell in self.stack
        )
        return replace(self, stack=tuple(stack)) if gone else self

    def with_zones(self, zones: Zones) -> Self:
        """Nothing is counted by hand: the counts are those of the cards."""
        counted = ((hand, len(zones.pile(Place(Zone.HAND, hand.player)))) for hand in self.hands)
        hands = (replace(hand.confirmed(), cards=cards, ran_out=hand.ran_out and not cards) for hand, cards in counted)
        return replace(self, zones=zones, hands=tuple(hands))

    def with_turn_of(self, player: str) -> Self:
        return State.with_turn_of(self, player).with_untapped(player)

    def may_aim_top_at(self, spell: Spell) -> bool:
        """Whether to offer it as another target for a counterspell on top."""
        top = self.stack[-1]
        return bool(top.answer) and spell.spell not in (top.spell, top.target) and top.may_aim_at(spell)

    @property
    def targets(self) -> tuple[Spell, ...]:
        """The stack without the spells of those who are out, which left the game with them."""
        still_in = self.still_in
        return tuple(spell for spell in self.stack if spell.player in still_in)

    @property
    def unseen(self) -> tuple[str, ...]:
        """Oldest first. A hand that was set meanwhile holds only the later ones."""
        return max((hand.unseen for hand in self.hands), key=len)

    @property
    def last_card_of(self) -> str | None:
        """The player who must say whether a last card was a slowtrip."""
        return next((hand.player for hand in self.hands if hand.may_be_owed_reminder), None)

    @property
    def question(self) -> str | None:
        if self.unseen:
            return f"Did {listed(dict.fromkeys(self.unseen), 'or')} change a hand in a way that is not counted yet?"
        return f"Was {self.last_card_of}'s last card a slowtrip that resolved?" if self.last_card_of else None

    def with_hands_in_doubt(self, spell: str, players: tuple[str, ...]) -> Self:
        """A hand with no count has nothing to doubt."""
        state = self
        for hand in map(self.hand, players):
            if hand.cards is not None:
                state = state.with_hand(replace(hand, unseen=(*hand.unseen, spell)))
        return state

    def confirmed(self) -> Self:
        return replace(self, hands=tuple(hand.confirmed() for hand in self.hands))

    def without_oldest_doubt(self) -> Self:
        later = self.unseen[1:]
        return replace(self, hands=tuple(replace(each, unseen=min(each.unseen, later, key=len)) for each in self.hands))

    def with_active(self, player: str) -> Self:
        return replace(State.with_active(self, player), steps=(), discarded=False)

    def with_first(self, player: str) -> Self:
        if self.first_is_settled:
            return self
        state = replace(self, first=player, active=player)
        for name in self.names if self.counting else ():
            state = state.with_cards_drawn(
                name, self.start.hand_of(name, player) - self.start.hand_of(name, self.first)
            )
        return state

    def has_run_out(self, player: str) -> bool:
        hand = self.hand(player)
        is_empty = hand.cards == 0 and (self.is_on(EGO) or not hand.reminders)
        return hand.ran_out or (is_empty and not self.stack and not hand.in_doubt)

    def with_losses_noted(self) -> Self:
        return replace(self, hands=tuple(replace(each, ran_out=self.has_run_out(each.player)) for each in self.hands))

    def why_out(self, player: str) -> str | None:
        if why := State.why_out(self, player):
            return why
        if not self.has_run_out(player):
            return None
        if self.hand(player).reminders:
            return f"{player} holds only reminders, which Ego Trip does not count"
        return f"{player}'s hand is empty"

    def knock_outs(self, before: "TrippinState") -> list[str]:
        """A sentence for each player who has gone out since, where the game goes on without them."""
        gone = () if self.decided else before.still_in
        return [f"{name} is out: {why}." for name in gone if (why := self.why_out(name))]

    @property
    def decided(self) -> Result | None:
        if self.question:
            return None
        alive = [name for name in self.names if not State.why_out(self, name)]
        reasons = listed(filter(None, map(self.why_out, self.names)))
        if self.is_on(HEAD) and len(alive) > 1 and any(map(self.has_run_out, alive)):
            return self._decided_by_life(alive, reasons)
        left = alive if self.is_on(HEAD) else self.still_in
        if len(left) > 1:
            return None
        return Result(left[0], f"{left[0]} wins: {reasons}.") if left else Result(None, f"A draw: {reasons}.")

    def _decided_by_life(self, alive: list[str], reasons: str) -> Result:
        most = max(map(self.life_of, alive))
        leaders = [name for name in alive if self.life_of(name) == most]
        if len(leaders) == 1:
            return Result(leaders[0], f"{leaders[0]} wins with the most life: {reasons}, which ends a Head Trip.")
        ran_out = [name for name in leaders if self.has_run_out(name)]
        if len(ran_out) == 1:
            return Result(ran_out[0], f"{ran_out[0]} wins: life is tied, so Head Trip favours whoever ran out.")
        return Result(None, f"A draw: {reasons}, and {listed(ran_out or leaders)} are tied on life.")

    def view(self) -> dict[str, object]:
        return State.view(self) | {
            "counting": self.counting,
            "question": self.question,
            "starting_hands": {name: self.start.hand_of(name, self.first) for name in self.names},
            "hands": [
                {"player": h.player, "cards": h.cards, "reminders": h.reminders, "out": bool(self.why_out(h.player))}
                for h in self.hands
            ],
            "stack": [
                {key: getattr(spell, key) for key in ("spell", "player", "name", "trip", "draws", "target")}
                | {"card_id": spell.target_id, "targets": spell.targets}
                for spell in self.stack
            ],
        }


class HandsChanged(Event[TrippinState], frozen=True, kw_only=True):
    hands: tuple[Hand, ...]

    def apply(self, state: TrippinState) -> State:
        return replace(state, hands=self.hands)
