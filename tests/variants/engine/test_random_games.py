"""Seeded random games of every variant."""

from random import Random

import pytest

from kitgen.errors import BadInput
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.engine.basic_actions import Undone
from kitgen.variants.engine.game import Game
from kitgen.variants.engine.model import tag_of
from tests.variants.random_play import random_events

GAMES, TRIES = 20, 500


def counts(view):
    for creature in view.get("creatures", ()):
        yield from (creature[key] for key in ("experience", "level", "choices"))
        yield creature["turn"]["damage"]
    yield from view.get("hidden", {}).values()
    for hand in view.get("hands", ()):
        yield from (hand["cards"] or 0, hand["reminders"])
    yield from (entry["penalty_due"] for entry in view.get("entries", ()))


def random_table(sit, variant, random):
    switches = [option.key for option in VARIANTS[variant].rules.options() if option.is_switch]
    while True:
        try:
            options = {key: random.random() < 0.4 for key in switches}
            return sit(variant, players=list("ABCDEF"[: random.choice((2, 2, 3, 6))]), **options)
        except BadInput:
            continue


@pytest.mark.parametrize("variant", VARIANTS)
def test_replay_undo_and_counts_hold_in_random_games(sit, variant):
    seen = set()
    for seed in range(GAMES):
        random = Random(seed)
        table = random_table(sit, variant, random)
        game, before = table.game, []
        for _, event in random_events(game, table.cards, random, TRIES):
            seen.add(tag_of(type(event)))
            if isinstance(event, Undone):
                game.record(event)
                assert game.state == before.pop()
            else:
                before.append(game.state)
                game.record(table.stored(event))
            assert min(counts(game.state.view()), default=0) >= 0
        replayed = Game(game.variant, game.start)
        for event in game.events[1:]:
            replayed.record(table.stored(event))
        assert replayed.state == game.state
        for _ in range(min(len(before), 80)):
            table.undo()
            assert game.state == before.pop()
    calling = VARIANTS[variant].calling
    never = {"start"} | ({"end-turn"} if "next-turn" in seen else set())
    never |= set() if calling and calling.miscall_life else {"penalty"}
    assert seen == set(VARIANTS[variant].event_types) - never
