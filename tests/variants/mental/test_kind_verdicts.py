"""What each key of a kind does to verdicts, searches, ideas and decks."""

import pytest

from kitgen.cards.query import Query
from kitgen.decks.building.builder import build_deck
from kitgen.decks.checking import check_deck
from kitgen.decks.reading import read_deck
from kitgen.game.names.search import search
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.best_calls import could_have_called
from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind_file import read_kind
from tests.playing import Table

GRAVEYARD, HAND = "call-from-graveyard", "call-for-ability"


def kind(**keys):
    return variant_of("ours", read_kind({"title": "Ours", **keys}, {}))


@pytest.fixture
def under(small):
    return lambda cards=small, **keys: Table(kind(**keys), cards, ("Ann", "Bo"), {"open_lookup": True})


def use(table, action, name, physical):
    return table.do(action, "Ann", name=name, **{"from": physical})


@pytest.mark.parametrize(
    ("name", "physical", "verdict"),
    [
        ("Counterspell", "2", "legal"),
        ("Counterspell", "Bloodghast", "legal"),
        ("Twin Sprite", "1G", "legal"),
        ("Shock", "XG", "legal"),
        ("Night Anvil", "4", "legal"),
        ("Counterspell", "U", "wrong-cost"),
        ("Black Lotus", "Slow Vision", "wrong-cost"),
        ("Shock", "Shock", "as-itself"),
    ],
)
def test_by_mana_value_only_the_total_counts(under, name, physical, verdict):
    assert under(match="mana-value").call("Ann", name, physical).verdict == verdict


def test_a_wrong_mana_value_is_named(under):
    assert "mana value is 2, not 1" in under(match="mana-value").call("Ann", "Counterspell", "U").message


def test_ideas_by_mana_value_come_once_a_value_and_in_any_colour(under, small):
    table = under(match="mana-value")
    table.call("Ann", "Shock", "R")
    table.call("Ann", "Gravecrawler", "B")
    [(cost, ideas)] = could_have_called(table.variant.rules, table.state, small)["Ann"].items()
    assert (cost, {each.face.cost.value for each in ideas}) == ("Mana value 1", {1})
    assert len({each.face.cost for each in ideas}) > 1


@pytest.mark.parametrize(
    ("pool", "name", "verdict"),
    [
        ("vintage", "Ancestral Recall", "legal"),
        ("modern", "Lightning Bolt", "legal"),
        ("modern", "Brainstorm", "banned"),
        ("modern", "Ponder", "banned"),
        ("pauper", "Counterspell", "legal"),
        ("pauper", "Tarmogoyf", "banned"),
    ],
)
def test_a_pool_is_any_format_and_a_restricted_card_is_in_it(under, full, pool, name, verdict):
    assert under(full, pool=pool).call("Ann", name).verdict == verdict


def test_a_pool_that_the_list_lacks_is_said_in_a_verdict_and_a_deck_check(under, small):
    table = under(pool="premodern")
    call = table.call("Ann", "Shock", "R")
    assert call.warnings == ["Premodern status not checked: the card list does not know that format."]
    report = check_deck(read_deck(b"40 Shock", small), table.variant, small)
    assert any("does not know Premodern" in line for line in report.not_checked)


@pytest.mark.parametrize(
    ("ban_kinds", "banned"),
    [
        ([], set()),
        (["tutors"], {"Demonic Tutor"}),
        (["searches"], {"Demonic Tutor", "Cycling Ox"}),
        (["ante"], {"Contract from Below"}),
        (["joke"], {"Rubber Chicken"}),
    ],
)
def test_a_banned_kind_of_card_is_refused_and_never_still_free(under, small, ban_kinds, banned):
    table = under(ban_kinds=ban_kinds)
    names = {"Demonic Tutor", "Cycling Ox", "Contract from Below", "Rubber Chicken"}
    free = {each.name for each in search(table.variant.rules, table.state, small, Query(), "Ann")}
    assert names - free == banned | {"Rubber Chicken"}
    assert {name for name in names if table.call("Ann", name).verdict == "banned"} == banned


def test_a_kinds_unban_holds_under_house_rules(small):
    ours = kind(pool="legacy", unban=["Ancestral Recall"]).with_house_rules({"life": 30})
    assert Table(ours, small, ("Ann", "Bo"), {}).call("Ann", "Ancestral Recall").verdict == "legal"


@pytest.mark.parametrize(("action", "name", "cost"), [(GRAVEYARD, "Deep Analysis", "3U"), (HAND, "Solar Blast", "3R")])
def test_a_call_for_an_ability_needs_the_cost_and_uses_up_the_name(under, action, name, cost):
    table = under()
    assert use(table, action, name, "G").verdict == "wrong-cost"
    assert use(table, action, name, name).verdict == "as-itself"
    assert use(table, action, name, cost).warnings == []
    assert table.call("Bo", name, cost).verdict == "already-called"


@pytest.mark.parametrize(("action", "name", "cost"), [(HAND, "Deep Analysis", "3U"), (GRAVEYARD, "Solar Blast", "3R")])
def test_a_card_with_no_such_ability_is_legal_with_a_warning(under, action, name, cost):
    call = use(under(), action, name, cost)
    assert call.verdict == "legal"
    assert "no ability that works in the" in call.warnings[0]


def test_an_aftermath_half_is_called_only_from_the_graveyard(under):
    table = under()
    assert use(table, HAND, "Lead", "3G").verdict == "not-castable"
    assert (use(table, GRAVEYARD, "Destined // Lead", "3G").card, table.ledger) == ("Lead", [("Ann", "Lead")])


def test_a_creature_that_is_called_for_an_ability_in_the_hand_is_not_in_play(under):
    table = under()
    assert use(table, HAND, "Cycling Ox", "4W").verdict == "legal"
    assert table.in_play == []


@pytest.mark.parametrize(("key", "action"), [("graveyard_calls", GRAVEYARD), ("hand_abilities", HAND)])
def test_a_kind_may_have_no_calls_for_an_ability(under, key, action):
    with pytest.raises(BadInput, match="at this table is one of"):
        use(under(**{key: False}), action, "Shock", "R")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({}, "Add 10 cards"),
        ({"library": "own", "deck_size": 40}, "too few for two decks of 40"),
        ({"named_lands": "once"}, "no nonbasic land"),
        ({"ban": ["Shock"]}, "banned list"),
    ],
)
def test_a_deck_is_checked_against_the_kinds_library_lands_and_bans(small, keys, words):
    assert words in " ".join(check_deck(read_deck(b"30 Shock", small), kind(**keys), small).problems)


@pytest.mark.parametrize(("lands", "is_refused"), [("face-down", True), ("land-deck", False), ("land-pile", False)])
def test_a_two_sided_card_is_refused_only_where_cards_lie_face_down(small, lands, is_refused):
    report = check_deck(read_deck(b"40 Old Sexton", small), kind(lands=lands), small)
    assert ("face down" in " ".join(report.problems), bool(report.extras)) == (is_refused, not is_refused)


@pytest.mark.parametrize(
    "keys",
    [
        {"pool": "pauper", "named_lands": "repeat", "lands": "land-deck"},
        {"pool": "standard", "library": "own", "deck_size": 60},
        {"pool": "modern", "recipe": "mckeown", "named_lands": "once", "ban_kinds": ["searches"]},
    ],
)
def test_a_deck_that_is_built_keeps_to_the_pool(full, keys):
    ours = kind(**keys)
    deck = build_deck(ours, full, 1)
    assert {entry.card.statuses.get(keys["pool"]) for entry in deck.main} == {"legal"}
    assert check_deck(deck, ours, full).problems == ()


@pytest.mark.parametrize(("match", "is_shallow"), [("cost", True), ("mana-value", False)])
def test_a_rare_cost_is_deep_where_mana_value_is_enough(full, match, is_shallow):
    report = check_deck(read_deck(b"40 Phyrexian Obliterator", full), kind(match=match), full)
    assert ("shallow" in " ".join(report.problems)) == is_shallow
