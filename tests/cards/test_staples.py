"""The staples: true to the full list, and enough for the costs that stacks hold."""

import re

import pytest

from kitgen.cards.card import Format, Status
from kitgen.cards.staples import LAND, staples, staples_by_name
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.deckbuilding.recipe import DeckRequest

KINDS = [name for name, variant in VARIANTS.items() if variant.calling]


def test_sixty_costs_and_the_lands_have_ten_to_twenty_each():
    assert LAND in staples()
    assert len(staples()) > 60
    assert [str(cost) for cost, each in staples().items() if not 10 <= len(each) <= 20] == []
    assert len(staples_by_name()) == sum(map(len, staples().values()))


def test_every_staple_has_a_job_and_a_short_gist():
    assert [
        name for name, staple in staples_by_name().items() if not (staple.jobs and 0 < len(staple.gist) <= 40)
    ] == []


def test_every_staple_is_on_the_starter_list(starter):
    assert [name for name in staples_by_name() if not starter.find(name)] == []


def test_every_staple_is_a_real_card_of_its_cost(full):
    for name, staple in staples_by_name().items():
        named = full.find(name)
        assert (named.face.name, named.face.cost, named.face.is_land) == (name, staple.cost, staple.cost == LAND)
        assert named.card.plays_from_hand(named.face), name
        assert named.card.statuses[Format.VINTAGE] in (Status.LEGAL, Status.RESTRICTED), name


def test_a_gist_opens_with_a_creatures_own_size_unless_it_grows_at_once(full):
    opening = {name: staple.gist.split()[0].rstrip(",;") for name, staple in staples_by_name().items()}
    sized = {name: size for name, size in opening.items() if size.replace("/", "", 1).isdigit() and "/" in size}
    assert {name for name, size in sized.items() if size != full.find(name).face.size} == {
        "Barkhide Troll",
        "Batterskull",
        "Briarbridge Tracker",
        "Merfolk Skydiver",
        "Triskelion",
    }


def test_legacy_leaves_eight_of_each_cost(starter):
    for cost, each in staples().items():
        assert sum(starter.find(one.name).card.statuses[Format.LEGACY] is Status.LEGAL for one in each) >= 8, cost


@pytest.mark.parametrize("kind", KINDS)
def test_every_cost_in_a_recipe_has_staples(kind):
    recipe = VARIANTS[kind].recipe
    costs = {slot.cost for size in (recipe.size, 1000) for slot in recipe.slots(DeckRequest(size)) if slot.cost}
    assert costs - set(staples()) == set()


def test_no_gist_promises_what_a_card_does_off_the_stack_and_the_battlefield(full):
    returns = re.compile(
        r"^(Flashback|Escape|Undying|Persist|Unearth)|eturn (this card|it) (from your graveyard|to the battlefield)",
        re.MULTILINE,
    )
    promise = re.compile("flashback|escape|undying|persist|unearth|twice|back|returns|flips|once dead")
    gists = {name: each.gist for name, each in staples_by_name().items() if returns.search(full.find(name).face.text)}
    assert len(gists) > 20
    assert {name: gist for name, gist in gists.items() if promise.search(gist)} == {}
