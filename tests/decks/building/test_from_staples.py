"""Stacks and tanks hold costs with staples, and on request the staples themselves."""

from itertools import islice

import pytest

from kitgen.cards.cost import typed_cost
from kitgen.cards.query import Query
from kitgen.cards.staples import staples, staples_by_name
from kitgen.decks.building.builder import build_deck
from kitgen.decks.checking import check_deck
from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput
from kitgen.variants.catalogue import VARIANTS

KINDS = [name for name, variant in VARIANTS.items() if variant.calling]


def share_of_staples(deck):
    return sum(entry.count for entry in deck.main if entry.name in staples_by_name()) / deck.size


@pytest.mark.parametrize("kind", KINDS)
def test_a_deck_holds_only_costs_with_staples_and_a_few_x_and_zero(kind, full):
    costs = {entry.card.front.cost for entry in build_deck(VARIANTS[kind], full, 1).main}
    assert set(map(typed_cost, ("0", "XU", "XR"))) <= costs <= set(staples())


@pytest.mark.parametrize("kind", KINDS)
def test_a_deck_from_staples_passes_its_check_and_leaves_the_usual_deck_alone(kind, full):
    variant = VARIANTS[kind]
    usual = build_deck(variant, full, 1)
    deck = build_deck(variant, full, 1, staples=True)
    assert share_of_staples(usual) < 0.3 < 0.95 < share_of_staples(deck)
    assert not check_deck(deck, variant, full).problems
    assert build_deck(variant, full, 1) == usual


def test_a_stand_in_from_a_collection_has_a_cost_with_staples_if_it_can(full):
    def costs_built_from(*written):
        names = (each.name for cost in written for each in islice(full.search(Query(cost=typed_cost(cost))), 40))
        owned = read_deck("\n".join(f"1 {name}" for name in names).encode(), full)
        return {str(entry.cost) for entry in build_deck(VARIANTS["pangea"], full, 1, collection=owned).main}

    assert costs_built_from("5B") == {"{5}{B}"}
    assert costs_built_from("5B", "4BB") == {"{4}{B}{B}"}


def test_a_variant_with_no_calls_has_no_staples(starter):
    with pytest.raises(BadInput, match="no staples"):
        build_deck(VARIANTS["real"], starter, 1, staples=True)


def test_the_command_builds_from_staples(run, starter):
    built = run("deck", "build", "tank", "--staples").stdout
    assert share_of_staples(read_deck(built.encode(), starter)) > 0.95
