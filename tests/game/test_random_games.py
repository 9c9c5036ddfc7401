"""Seeded random games of every variant."""

from random import Random

import pytest

from kitgen.game.actions.table import Undone
from kitgen.game.dealing.piles import BOARD, STACK, Place, Zone
from kitgen.game.log import Game
from kitgen.game.state import tag_of
from kitgen.messages.errors import BadInput
from kitgen.variants.catalogue import VARIANTS
from tests.game.random_play import DECK, random_events

GAMES, TRIES = 24, 500
RARE = {"turn-face", "boost", "decline", "undo-declined", "call-off", "activate"}  # Each has a test of its own.


def counts(view):
    for creature in view.get("creatures", ()):
        yield from (creature[key] for key in ("experience", "level", "choices"))
        yield creature["turn"]["damage"]
    yield from view.get("hidden", {}).values()
    for hand in view.get("hands", ()):
        yield from (hand["cards"] or 0, hand["reminders"])
    yield from (entry["penalty_due"] for entry in view.get("entries", ()))


def random_table(sit, variant, random, cardless):
    switches = [option.key for option in VARIANTS[variant].rules.options() if option.is_switch]
    while True:
        try:
            options = {key: random.random() < 0.4 for key in switches} | {"cardless": cardless, "one_device": False}
            players = list("ABCDEF"[: random.choice((2, 2, 3, 6))])
            return sit(variant, players=players, decks=[DECK] if cardless else (), **options)
        except BadInput:
            continue


def cards_in(state):
    return sorted(card.printed for pile in state.zones.piles.values() for card in pile)


def assert_cards_are_where_the_game_has_them(state):
    piles = state.zones.piles
    ids = [card.card_id for pile in piles.values() for card in pile]
    assert len(ids) == len(set(ids))
    on_board = {each.card_id: each.face_down for each in state.board if each.card_id.startswith("d")}
    assert {card.card_id: not card.is_public for card in piles.get(BOARD, ())} == on_board
    assert {card.card_id for card in piles.get(STACK, ())} == set(state.on_stack)
    for hand in state.view().get("hands", ()):
        assert hand["cards"] == len(state.zones.pile(Place(Zone.HAND, hand["player"])))


def play(table, random):
    """Checks each step, and returns the tags that it saw."""
    game, before, seen = table.game, [], set()
    for _, event in random_events(game, table.cards, random, TRIES):
        seen.add(tag_of(type(event)))
        old = game.state
        game.record(table.stored(event))
        if isinstance(event, Undone):
            assert game.state == before.pop()
        elif not event.IS_ASIDE:
            before.append(old)
        assert min(counts(game.state.view()), default=0) >= 0
        if old.zones:
            assert_cards_are_where_the_game_has_them(game.state)
            assert old.game != game.state.game or cards_in(old) == cards_in(game.state)
    replayed = Game(game.variant, game.start)
    for event in game.events[1:]:
        replayed.record(event)
    assert replayed.state == game.state
    for _ in range(min(len(before), 80)):
        if table.do("undo", "A", target=game.undoable).IS_ASIDE:
            table.do("undo", "B", target=game.undoable)
        assert game.state == before.pop()
    return seen


@pytest.mark.parametrize("variant", VARIANTS)
def test_replay_undo_and_every_card_hold_in_random_games(sit, variant):
    seen = set()
    for seed in range(GAMES):
        random = Random(f"game {seed}")
        seen |= play(random_table(sit, variant, random, cardless=seed % 2 == 1), random)
    calling = VARIANTS[variant].calling
    never = {"start", "seat", "free-seat", "hint", "own-lookup", "practice"}
    never |= {"end-turn"} if "next-turn" in seen else set()
    never |= set() if calling and calling.miscall_life else {"penalty"}
    never |= {"mulligan"} if calling and not calling.mulligan else set()
    assert set(VARIANTS[variant].event_types) - never - seen <= RARE
