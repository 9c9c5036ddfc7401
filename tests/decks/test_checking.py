"""What a check says of a deck that a player has got wrong."""

import pytest

from kitgen.cards.card import Format
from kitgen.cards.cost import typed_cost
from kitgen.decks.building.builder import build_deck
from kitgen.decks.checking import check_deck
from kitgen.decks.reading import read_deck
from kitgen.variants.catalogue import VARIANTS


def check(name, text, cards, house=None, **options):
    variant = VARIANTS[name].with_house_rules(house or {})
    return check_deck(read_deck(text.encode(), cards), variant, cards, **options)


def lines(entries):
    return "".join(f"{entry.count} {entry.name}\n" for entry in entries)


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("pangea", "100 Shock", "too few for two decks of 60. Add 20 or more"),
        ("pangea", "200 Shock\n1 Wasteland", "no lands. Take out Wasteland."),
        ("pangea", "200 Shock\n1 Delver of Secrets", "cannot lie face down. Take out Delver of Secrets //"),
        ("pangea", "200 Shock\n1 Exploration", "Exploration is on the banned list."),
        ("pangea", "200 Shock\n1 Sol Ring", "Sol Ring is not legal in Legacy."),
        ("pangea", "200 Shock\n1 Cryptic Command", "{1}{U}{U}{U} is shallow"),
        ("pangea", "200 Shock\n1 {9}{W}{W}{W}{W}", "it can call 0 names"),
        ("pangea", "200 Shock\n1 Ancestral Vision", "no mana cost. Take out Ancestral Vision."),
        ("pangea", "200 Shock\n1 Zzyzx Qwerty", "The card list lacks “Zzyzx Qwerty”."),
        ("tank", "120 Shock", "no nonbasic land. Add about 6."),
        ("tank", "120 Shock\n1 Karakas\n2 Island", "Take out Island."),
        ("tank", "20 Shock\n1 Karakas", "would run dry. Add 19"),
        ("real", "119 Island", "needs 120 or more. Add 1."),
        ("real", "120 Island\nSideboard\n16 Swamp", "the limit is 15. Take out 1."),
        ("real", "120 Island\n3 Opt\nSideboard\n2 Opt", "5 copies of Opt, and the limit is 4. Take out 1."),
        ("real", "120 Island\n8 Seven Dwarves", "the limit is 7. Take out 1."),
        ("real", "120 Island\n1 Sol Ring\nSideboard\n2 Sol Ring", "restricted in Vintage. Take out 2."),
        ("real", "120 Island\n1 Chaos Orb", "Chaos Orb is banned in Vintage. Take it out."),
        ("real", "120 Island\n1 {1}{U}", "Name real cards for {1}{U}."),
        ("trippin", "81 Opt", "81 cards, not 80. Take out 1."),
        ("trippin", "78 Opt\n1 Shock\n1 Island", "Swap Shock and Island for cantrips."),
    ],
)
def test_one_mistake_is_one_problem_with_its_way_out(full, name, text, problem):
    [found] = check(name, text, full).problems
    assert problem in found


@pytest.mark.parametrize(
    ("name", "text"),
    [("real", "60 Relentless Rats\n60 Snow-Covered Swamp"), ("pangea", "120 Fire // Ice"), ("pangea", "200 {1}{U}")],
)
def test_odd_but_legal_decks_pass(full, name, text):
    assert check(name, text, full).problems == ()


def test_slots_over_under_and_outside_mckeowns_recipe_are_named(starter):
    kept = [entry for entry in build_deck(VARIANTS["mckeown"], starter, 1).main if entry.cost != typed_cost("XU")]
    under, over, outside = check("mckeown", lines(kept) + "1 {R}\n1 {X}{G}", starter).problems
    assert under == "The recipe takes 2 {X}{U} spells, and the deck has 0. Add 2."
    assert over.startswith("The recipe takes 4 {R} spells, and the deck has 5. Take out 1 of ")
    assert outside == "The recipe has no place for {X}{G}. Take out 1."
    unknown = check("mckeown", lines(kept) + "2 Zzyzx Qwerty", starter)
    assert unknown.ok
    assert any("not checked for 2 cards" in each for each in unknown.not_checked)


def test_mckeown_counts_creatures_and_bans_tutors(starter):
    problems = " ".join(check("mckeown", "60 Grizzly Bears\n1 Demonic Tutor", starter).problems)
    assert "There are 60 creatures, and the limit is 59. Swap 1" in problems
    assert "Demonic Tutor is banned, as all tutors are." in problems


def test_real_follows_the_chosen_format_and_house_rules(starter):
    deck = "120 Island\n1 Sol Ring"
    assert check("real", deck, starter).ok
    assert "banned in Legacy" in check("real", deck, starter, format=Format.LEGACY).problems[0]
    assert check("real", deck, starter, {"unban": ["Sol Ring"]}, format=Format.LEGACY).ok
    assert not check("real", deck, starter, {"ban": ["Sol Ring"]}).ok
    standard = check("real", deck + "\n5 Opt", starter, format=Format.STANDARD)
    assert "Standard is not checked" in standard.not_checked[0]
    assert "`kitgen cards update`" in standard.not_checked[0]
    assert len(standard.problems) == 1


@pytest.mark.parametrize(("slowtrips", "reminders"), [(0, 10), (14, 14), (60, 20)])
def test_trippin_counts_the_reminders_needed(starter, slowtrips, reminders):
    report = check("trippin", f"{80 - slowtrips} Opt\n{slowtrips} Heal", starter)
    assert f"You also need {reminders} reminders." in report.notes


def test_trippin_notes_cards_that_no_mana_spoils(starter):
    assert "does nothing on Arctic Wolves" in check("trippin", "79 Opt\n1 Arctic Wolves", starter).notes[0]


def test_trippin_tells_other_draws_from_none(full):
    report = check("trippin", "75 Opt\n1 Brainstorm\n1 Divination\n1 Mulldrifter\n1 Mind Stone\n1 Lonely Sandbar", full)
    assert report.problems == ("Every card must draw. Swap Mind Stone and Lonely Sandbar for cantrips.",)
    assert "on Brainstorm, Divination and Mulldrifter" in report.notes[0]


def test_trippin_notes_a_payment_that_nobody_can_make(full, starter):
    assert "on Runeboggle and Force Void" in check("trippin", "79 Runeboggle\n1 Force Void", full).notes[0]
    assert "does nothing on Force Void" in check("trippin", "80 Force Void", starter).notes[0]


def test_every_offender_is_named(starter):
    lands = [card.name for card in starter if card.front.is_land][:20]
    [problem] = check("trippin", "60 Opt\n" + "".join(f"1 {name}\n" for name in lands), starter).problems
    assert [name for name in lands if name not in problem] == []
