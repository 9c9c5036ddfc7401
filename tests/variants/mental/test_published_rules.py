"""Five published rule sets, each written as a kind's file: its verdicts, its deck, and a kit that agrees."""

import tomllib

import pytest

from kitgen.decks.building.builder import build_deck
from kitgen.decks.checking import check_deck
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind_file import read_kind
from tests.paper.measuring import page_texts
from tests.playing import Table

DESCRIPTION = "A description will do for a name."
FILES = {
    "wikibooks": """
        title = "Wikibooks"
        based_on = "utopia"
    """,
    "star-city": """
        title = "Star City"
        based_on = "utopia"
        library = "own"
        as_itself = true
    """,
    "mage-ring": f"""
        title = "Mage-Ring"
        based_on = "utopia"
        land_types = "all"
        match = "mana-value"
        call_anew = true
        ban = ["Mind Twist"]  # Stands for the group's own list.
        ban_kinds = ["searches", "ante"]
        notes = ["{DESCRIPTION}"]
    """,
    "coolstuff": """
        title = "CoolStuff"
        based_on = "utopia"
        library = "own"
        lands = "land-pile"
    """,
    "tappedout": """
        title = "TappedOut"
        based_on = "utopia"
        library = "own"
        deck_size = 60
        pool = "legacy"
        ban_kinds = ["searches"]
    """,
}
each_rule_set = pytest.mark.parametrize("rule_set", FILES)


def variant(rule_set):
    return variant_of(rule_set, read_kind(tomllib.loads(FILES[rule_set]), {"utopia": VARIANTS["utopia"].kind}))


@pytest.fixture
def table(rule_set, small):
    return Table(variant(rule_set), small, ("Ann", "Bo"), {})


@pytest.fixture
def kit(rule_set, starter):
    pdf = print_order(Order(what=rule_set, variants={rule_set: variant(rule_set)}), lambda: starter).pdf
    return " ".join(" ".join(page_texts(pdf)).split())


# A call, the rule sets that take it, the others' verdict, and what a kit says where it is taken and where it is not.
DIFFERENCES = (
    ("Shock", "Shock", {"star-city"}, "as-itself", "itself too", "never itself"),
    ("Counterspell", "1R", {"mage-ring"}, "wrong-cost", "the same mana value", "the very same cost"),
    ("Demonic Tutor", "1B", {"wikibooks", "star-city", "coolstuff"}, "banned", "Searches see", "cards that search"),
    ("Rampant Growth", "1G", {"wikibooks", "star-city", "coolstuff"}, "banned", "Searches see", "cards that search"),
    ("Ancestral Recall", "U", set(FILES) - {"tappedout"}, "banned", "any real card", "legal in Legacy"),
)


@each_rule_set
def test_a_kit_says_what_the_referee_rules_and_never_the_opposite(rule_set, table, kit):
    for name, physical, takers, refusal, if_taken, if_refused in DIFFERENCES:
        is_taken = rule_set in takers
        assert table.call("Ann", name, physical).verdict == ("legal" if is_taken else refusal), name
        assert (if_taken in kit, if_refused in kit) == (is_taken, not is_taken), name


@each_rule_set
def test_a_name_is_called_once_a_table_and_a_miscall_costs_nothing(table, kit):
    assert table.call("Ann", "Lightning Bolt", "R").verdict == "legal"
    assert table.call("Bo", "Lightning Bolt", "R").verdict == "already-called"
    assert table.call("Bo", "Counterspell", "R").penalty == 0
    assert "used up for the whole table" in kit
    assert "no penalty" in kit


@pytest.mark.parametrize(
    ("rule_set", "said", "never_said"),
    [
        ("wikibooks", ["Everyone draws from this one", "It has no land type", "flashback"], ["Split it", "land pile"]),
        ("star-city", ["Split it evenly", "is a Utopia", "such as cycling"], ["Everyone draws", "land pile"]),
        ("mage-ring", ["every basic land type", "Call it anew", "Mind Twist", DESCRIPTION], ["no land type"]),
        ("coolstuff", ["Split it evenly", "Each player has a land pile"], ["Everyone draws", "card face down"]),
        ("tappedout", ["a deck of 60", "is a Utopia"], ["Everyone draws", "Split it", "Call it anew"]),
    ],
)
def test_a_kit_has_the_rule_sets_own_deck_lands_and_notes(kit, said, never_said):
    assert [words for words in said if words not in kit] == []
    assert [words for words in (*never_said, "Pangea", "Tank") if words in kit] == []


@pytest.mark.parametrize("rule_set", ["wikibooks"])
def test_wikibooks_calls_a_card_in_the_graveyard_for_its_flashback(table):
    call = table.do("call-from-graveyard", "Ann", name="Faithless Looting", **{"from": "Shock"})
    assert (call.verdict, call.warnings, table.ledger) == ("legal", [], [("Ann", "Faithless Looting")])


@pytest.mark.parametrize("rule_set", ["star-city"])
@pytest.mark.parametrize(
    ("action", "name", "cost"), [("call-for-ability", "Solar Blast", "3R"), ("call-from-graveyard", "Bloodghast", "BB")]
)
def test_star_city_uses_up_the_name_of_a_card_that_is_called_for_an_ability(table, action, name, cost):
    assert table.do(action, "Ann", name=name, **{"from": cost}).warnings == []
    assert table.call("Ann", name, cost).verdict == "already-called"


@pytest.mark.parametrize("rule_set", ["mage-ring"])
def test_mage_ring_has_its_own_bans_and_calls_a_returning_card_anew(table):
    assert table.call("Ann", "Mind Twist", "XB").verdict == "banned"
    assert table.call_anew("Ann", "Jackal Pup", "Llanowar Elves").verdict == "legal"
    assert table.call_anew("Ann", "Shock", "Llanowar Elves").wrong_type


@each_rule_set
def test_the_deck_that_is_built_passes_its_own_check(rule_set, full):
    kind = variant(rule_set)
    report = check_deck(build_deck(kind, full, 1), kind, full)
    assert (report.problems, report.not_checked) == ((), ())
    assert ["land pile" in extra.words for extra in report.extras] == ([True] if rule_set == "coolstuff" else [])
