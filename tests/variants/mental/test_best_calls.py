"""The best calls from a cost, and the few that are suggested."""

import pytest
from msgspec.structs import replace

from kitgen.cards.cost import typed_cost
from kitgen.cards.staples import LAND, Job, jobs_of, staples
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.mental.best_calls import best_calls, suggestions
from kitgen.variants.mental.kinds.kind import Match

KINDS = {name: variant.calling for name, variant in VARIANTS.items() if variant.calling}
KINDS["modern"] = replace(KINDS["pangea"], pool="modern")


def suggested(rules, written, cards, job=None, used=()):
    return suggestions(best_calls(rules, typed_cost(written), cards), lambda named: named.name not in used, job)


@pytest.mark.parametrize("kind", KINDS)
def test_every_suggestion_is_a_legal_call(kind, full):
    rules = KINDS[kind]
    for cost in staples():
        for job in (None, Job.REMOVAL, Job.COUNTER):
            hints = suggestions(best_calls(rules, cost, full), lambda named: True, job)
            assert 3 <= len({hint.card.name for hint in hints}) == len(hints) <= 5, (cost, job)
            for hint in hints:
                assert (hint.face.cost, rules.why_banned(hint.card, hint.face)) == (cost, None)
                assert hint.face.is_land if cost == LAND else hint.card.can_cast(hint.face)


def test_the_best_that_the_kind_allows_comes_first(starter):
    assert suggested(KINDS["tank"], "U", starter)[0].face.name == "Ancestral Recall"
    assert suggested(KINDS["pangea"], "U", starter)[0].face.name == "Brainstorm"


def test_a_used_name_gives_way_to_the_next_best(starter):
    assert suggested(KINDS["pangea"], "W", starter, used={"Swords to Plowshares"})[0].face.name == "Path to Exile"


def test_suggestions_do_different_jobs_or_the_one_asked(starter):
    assert len({hint.job for hint in suggested(KINDS["pangea"], "W", starter)}) == 5
    assert {hint.job for hint in suggested(KINDS["pangea"], "1B", starter, Job.REMOVAL)} == {Job.REMOVAL}


def test_a_card_with_no_known_job_does_not_push_out_a_staple(full):
    rules, cost = KINDS["pangea"], typed_cost("2BB")
    calls = [*map(full.find, [staple.name for staple in staples()[cost][:5]]), full.find("Diabolic Tutor")]
    assert not jobs_of(calls[-1].face)
    assert rules.may_call(calls[-1].card, calls[-1].face)
    assert "Diabolic Tutor" not in [hint.face.name for hint in suggestions(calls, lambda named: True)]


def test_where_the_mana_value_is_enough_every_colour_is_suggested(starter):
    calls = best_calls(replace(KINDS["tank"], match=Match.MANA_VALUE), typed_cost("G"), starter)
    assert {next(calls).face.cost.colours for _ in range(5)} == set("WUBRG")


@pytest.mark.parametrize(("variant", "has_forests"), [("pangea", False), ("tank", False), ("mckeown", True)])
def test_no_hint_needs_lands_that_the_kind_lacks(starter, variant, has_forests):
    calls = {
        each.name for cost in ("GG", "2G") for each in best_calls(VARIANTS[variant].calling, typed_cost(cost), starter)
    }
    assert ("Rofellos, Llanowar Emissary" in calls, "Cultivate" in calls) == (has_forests, False)


@pytest.mark.parametrize("kind", KINDS)
def test_no_hint_is_worth_calling_only_for_its_text_in_the_graveyard(starter, kind):
    calls = {each.name for cost in ("3U", "BR") for each in best_calls(KINDS[kind], typed_cost(cost), starter)}
    assert calls & {"Deep Analysis", "Kroxa, Titan of Death's Hunger", "Terminate"} == {"Terminate"}
