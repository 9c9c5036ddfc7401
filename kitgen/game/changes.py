"""The plain changes that events are made of. They are stored for good, and read neither cards nor rules."""

from functools import cache
from typing import Any, Generic, TypeVar, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kitgen.game.dealing.piles import Held, Place
from kitgen.game.objects.counters import with_change
from kitgen.game.objects.fight import without
from kitgen.game.objects.permanent import P, Permanent
from kitgen.game.objects.spell import Spell
from kitgen.game.state import State

_MAX_GONE = 200

T = TypeVar("T", bound=Struct)

_field_types = cache(get_type_hints)


def with_fields(value: T, fields: dict[str, Any]) -> T:
    """The fields may be typed values, or the JSON that was stored for them."""
    types = _field_types(type(value))
    return replace(value, **{name: msgspec.convert(each, types[name]) for name, each in fields.items()})


class Change(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    def apply(self, state: Any) -> State:
        raise NotImplementedError


def _with_card(state: State, card: Permanent) -> State:
    if card.card_id in state.on_board:
        return replace(state, board=tuple([card if each.card_id == card.card_id else each for each in state.board]))
    return Push(replace(state.on_stack[card.card_id], card=card)).apply(state)


class Life(Change, frozen=True):
    player: str
    by: int

    def apply(self, state: State) -> State:
        players = (replace(p, life=p.life + self.by) if p.name == self.player else p for p in state.players)
        return replace(state, players=tuple(players))


class PlayerCounter(Change, frozen=True):
    player: str
    kind: str
    by: int

    def apply(self, state: State) -> State:
        counters = with_change(state.counters_of(self.player), self.kind, self.by)
        players = (replace(p, counters=counters) if p.name == self.player else p for p in state.players)
        return replace(state, players=tuple(players))


class Counter(Change, frozen=True):
    card_id: str
    kind: str
    by: int

    def apply(self, state: State) -> State:
        card = state.on_board[self.card_id]
        return _with_card(state, replace(card, counters=with_change(card.counters, self.kind, self.by)))


class Damage(Change, frozen=True):
    card_id: str
    amount: int

    def apply(self, state: State) -> State:
        card = state.on_board[self.card_id]
        return _with_card(state, replace(card, damage=card.damage + self.amount))


class Tap(Change, frozen=True):
    card_ids: tuple[str, ...]
    tapped: bool

    def apply(self, state: State) -> State:
        board = (replace(each, tapped=self.tapped) if each.card_id in self.card_ids else each for each in state.board)
        return replace(state, board=tuple(board))


class Modify(Change, frozen=True):
    """Sets some fields of a card on the board or the stack."""

    card_id: str
    fields: dict[str, Any]

    def apply(self, state: State) -> State:
        return _with_card(state, with_fields(state.in_play[self.card_id], self.fields))


class Enter(Change, Generic[P], frozen=True):
    card: P

    def apply(self, state: State) -> State:
        gone = tuple([each for each in state.gone if each.card_id != self.card.card_id])
        return replace(state, board=(*state.board, self.card), gone=gone)


class Push(Change, Generic[P], frozen=True):
    """Puts a spell on the stack, or in the place of the one with its id."""

    spell: Spell[P]

    def apply(self, state: State) -> State:
        return replace(state, stack=tuple((state.on_stack | {self.spell.card.card_id: self.spell}).values()))


class Leave(Change, frozen=True):
    """A card leaves the board or the stack, so it is in no fight and is no spell's target."""

    card_id: str

    def apply(self, state: State) -> State:
        card_id = self.card_id
        stack = (replace(each, lost=(*each.lost, card_id)) if card_id in each.targets else each for each in state.stack)
        return replace(
            state,
            board=tuple([each for each in state.board if each.card_id != card_id]),
            gone=(*state.gone, *(each for each in state.board if each.card_id == card_id))[-_MAX_GONE:],
            stack=tuple(each for each in stack if each.card.card_id != card_id),
            attack=without(state.attack, card_id),
            just_cast=tuple(each for each in state.just_cast if each != card_id),
        )


class Put(Change, frozen=True):
    """A dealt card is taken from where it was and put down, so none is ever lost or doubled."""

    card: Held
    to: Place
    position: int  # From the top. -1 is the bottom.
    source: Place
    was: str  # Its id there.

    def apply(self, state: State) -> State:
        source = state.piles[self.source]
        taken = [card.card_id for card in source].index(self.was)
        piles = state.piles | {self.source: source[:taken] + source[taken + 1 :]}
        pile = piles.get(self.to, ())
        at = len(pile) if self.position < 0 else self.position
        return replace(state, piles=piles | {self.to: (*pile[:at], self.card, *pile[at:])})


class Arrange(Change, frozen=True):
    """These dealt cards take the place of so many at the top of a pile."""

    place: Place
    replaced: int
    cards: tuple[Held, ...]

    def apply(self, state: State) -> State:
        return replace(state, piles=state.piles | {self.place: self.cards + state.pile(self.place)[self.replaced :]})


class Update(Change, frozen=True):
    """Sets some fields of the state itself, such as whose turn it is."""

    fields: dict[str, Any]

    def apply(self, state: State) -> State:
        return with_fields(state, self.fields)


class NextGame(Change, frozen=True):
    def apply(self, state: State) -> State:
        return replace(state.begin(state.start), decks=state.decks, past=(*state.past, replace(state, past=())))


CHANGES = (Life, PlayerCounter, Counter, Damage, Tap, Modify, Leave, Put, Arrange, Update, NextGame)
CARD_CHANGES: tuple[Any, ...] = (Enter, Push)  # These take a variant's own kind of permanent.
