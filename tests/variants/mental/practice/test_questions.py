"""What is asked, and whether an answer is right."""

import re
from random import Random

import pytest

from kitgen.cards.cost import typed_cost
from kitgen.cards.staples import LAND, Job
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.practice.clue import clue_of
from kitgen.variants.mental.practice.marking import mark_answer, mark_cost, mark_name, read_answer
from kitgen.variants.mental.practice.progress import Outcome, Review, progress_of
from kitgen.variants.mental.practice.syllabus import Problem, Syllabus

NEW = progress_of([], 0)


@pytest.fixture(params=["starter", "full"])
def syllabus(request):
    return Syllabus(request.getfixturevalue(request.param))


def read(typed, cards):
    return read_answer(typed, cards, {}, [cards.find("Goblin Guide")])


def test_every_staple_is_right_for_its_cost_and_its_clue_hides_its_name(syllabus):
    assert len(syllabus.by_cost) >= 40
    for cost, staples in syllabus.by_cost.items():
        for each in staples:
            reading, clue = read(each.name, syllabus.cards), clue_of(each)
            assert (mark_cost(reading, cost).mark, mark_name(reading, each).mark) == ("right", "right"), each.name
            assert not re.search(rf"\b{re.escape(each.name)}\b", f"{clue.name} {clue.text}"), each.name


def test_a_card_that_fetches_lands_is_not_taught(syllabus):
    taught = {each.name for each in syllabus.staples_of(typed_cost("2G"))}
    assert len(taught) >= 8
    assert taught.isdisjoint({"Cultivate", "Kodama's Reach"})


@pytest.mark.parametrize("name", ["Garruk Relentless", "Ragavan, Nimble Pilferer"])
def test_a_clue_hides_a_legends_own_name(full, name):
    assert name[:6] not in repr(clue_of(full.find(name)))


def test_every_problem_has_a_right_answer_and_differs_from_the_last(syllabus):
    dice, last, jobs = Random(1), None, set()
    for _ in range(200):
        problem = syllabus.next_problem(NEW, dice, last)
        assert problem != last
        assert mark_answer(read(syllabus.solutions(problem)[0].name, syllabus.cards), problem).mark == "right"
        last, jobs = problem, jobs | {problem.job}
    assert len(jobs) >= 6


def test_due_cards_come_before_new_ones_and_a_cost_can_be_finished(syllabus):
    red = typed_cost("R")
    reviews = [Review("", each.name, Outcome.RECALLED, 0) for each in syllabus.staples_of(red)]
    progress = progress_of([*reviews, Review("", "Wrath of God", Outcome.ADDED, 0)], 1)
    assert syllabus.next_card(progress).name == "Wrath of God"
    assert syllabus.next_card(progress, red) is None
    assert syllabus.next_card(progress, LAND).face.is_land


@pytest.mark.parametrize(
    ("cost", "job", "typed", "mark"),
    [
        ("1W", Job.REMOVAL, "Journey to Nowhere", "right"),
        ("1W", Job.REMOVAL, "Reprisal", "right"),
        ("1W", Job.REMOVAL, "Disenchant", "unsure"),
        ("1W", Job.REMOVAL, "Swords to Plowshares", "wrong"),
        ("1W", Job.REMOVAL, "Wasteland", "wrong"),
        ("1U", Job.DRAW, "Fire // Ice", "right"),
        ("U", Job.THREAT, "Insectile Aberration", "wrong"),
    ],
)
def test_any_card_that_does_the_job_is_right(full, cost, job, typed, mark):
    assert mark_answer(read(typed, full), Problem(typed_cost(cost), job)).mark == mark


def test_the_player_decides_only_where_the_helper_cannot(starter):
    problem = Problem(typed_cost("R"), Job.REMOVAL)
    unlisted, too_dear = (mark_answer(read(name, starter), problem) for name in ("Moth of Nowhere", "Wrath of God"))
    assert [unlisted.mark, unlisted.decided(True).mark, unlisted.decided(False).mark] == ["unsure", "right", "wrong"]
    assert too_dear.decided(True).mark == "wrong"


def test_short_names_and_typos_are_read(syllabus):
    assert [read(typed, syllabus.cards).name for typed in ("bolt", "goblin giude")] == [
        "Lightning Bolt",
        "Goblin Guide",
    ]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("Jace", "several cards"), ("Goblin", "a token"), ("zzzzzz", "No card"), ("Fyndhorn Elves", "does the same")],
)
def test_a_name_that_proves_nothing_is_asked_again(full, typed, words):
    with pytest.raises(BadInput, match=words):
        mark_name(read(typed, full), full.find("Llanowar Elves"))
