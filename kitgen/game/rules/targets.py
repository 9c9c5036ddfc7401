"""What a spell is aimed at: cards by their ids, and players by their names."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from kitgen.game.actions.board_actions import whose
from kitgen.game.limits import Name
from kitgen.game.objects.facts import FaceFacts
from kitgen.game.refusals import NoSuchCard
from kitgen.game.state import State
from kitgen.messages.words import listed

Targets = Annotated[tuple[Name, ...], Meta(max_length=20)]


class Effect(Struct, frozen=True):
    """A spell that has resolved. The table has yet to do what it says to its targets."""

    player: str
    face: FaceFacts
    targets: tuple[str, ...]
    turn: int = 0


def checked_targets(state: State, given: tuple[str, ...], others: Container[str]) -> tuple[str, ...]:
    """`others` are the cards off the board that may be aimed at."""
    names, board = {name.casefold(): name for name in state.names}, {each.card_id for each in state.board}
    targets = [each if each in board or each in others else names.get(each.casefold(), "") for each in given]
    if "" in targets:
        raise NoSuchCard
    return tuple(dict.fromkeys(targets))


def named_targets(state: State, targets: tuple[str, ...], spells: Mapping[str, str] | None = None) -> str:
    cards = (*state.gone, *state.board, *(each.card for each in state.casts))
    owners = Counter(name for name, _ in {(each.name, each.player) for each in state.board})
    names = {each.card_id: whose(each) if owners[each.name] > 1 else each.name for each in cards}
    names |= {name: name for name in state.names} | dict(spells or {})
    return listed(names.get(each, "a card") for each in targets)
