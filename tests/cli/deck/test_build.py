"""`kitgen deck build` and `kitgen deck check`, as a player types them."""

import json

import pytest

from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_built_list_reads_back_and_passes(run, variant):
    built = run("deck", "build", variant, "--seed", 5).stdout
    assert built == run("deck", "build", variant, "--seed", 5).stdout != run("deck", "build", variant).stdout
    checked = run("deck", "check", "-", "--variant", variant, input=built)
    assert (checked.exit_code, checked.stderr.count("Line")) == (0, 0)
    assert "no problems found" in checked.stdout


def test_a_tank_states_its_land_deck_and_what_was_not_checked(run):
    answer = json.loads(run("deck", "build", "tank", "--size", 90, "--json").stdout)
    assert sum(entry["count"] for entry in answer["main"]) == 90
    assert (answer["sideboard"], answer["needs"], answer["missing"]) == ([], {"land_deck": 30}, [])
    assert "Depth is not checked" in answer["warnings"][0]
    assert "a land deck of 40" in run("deck", "build", "tank").stderr


def test_the_tank_kit_lists_a_tank_and_its_land_deck(run, tmp_path):
    run("print", "tank", "-o", tmp_path)
    text = " ".join(" ".join(page_texts(tmp_path / "tank.pdf")).split())
    assert "120 cards" in text
    assert "a land deck of 40" in text


@pytest.mark.parametrize("typed", ["gr", "R,G", "red and green", "Green/Red"])
def test_colours_are_read_as_people_write_them(run, typed):
    assert "in red and green" in run("deck", "build", "real", "--colours", typed).stderr


def test_a_collection_lists_what_is_missing(run):
    answer = json.loads(run("deck", "build", "mckeown", "--from", "-", "--json", input="3 Lightning Bolt").stdout)
    assert answer["main"] == [{"count": 3, "name": "Lightning Bolt"}]
    assert {"count": 1, "cost": "{R}", "what": "1 {R} spell"} in answer["missing"]


def test_problems_exit_with_1(run):
    words = ("deck", "check", "-", "--variant", "real", "--format", "legacy")
    plain, as_json = (run(*words, *more, input="120 Island\n1 Sol Ring") for more in ((), ("--json",)))
    assert plain.exit_code == as_json.exit_code == 1
    answer = json.loads(as_json.stdout)
    assert (answer["ok"], answer["problems"]) == (False, ["Sol Ring is banned in Legacy. Take it out."])
    assert answer["problems"][0] in plain.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("mckeown", "--size", 100), "built with 148 cards"),
        (("tank", "--size", 0), "from 40 to 1000"),
        (("tank", "--colours", "R"), "Leave the colours out"),
        (("tank", "--format", "legacy"), "Leave the format out"),
        (("real", "--colours", "WUB"), "up to 2 colours"),
        (("real", "--colours", "purple"), "like red,green or RG"),
        (("real", "--colours", ""), "up to 2 colours"),
        (("real", "--from", "absent.txt"), "absent.txt"),
    ],
)
def test_bad_input_is_named(run, words, cause):
    result = run("deck", "build", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_short_deck_passes_only_the_short_games_check(run):
    built = run("deck", "build", "real", "--short")
    assert "60 cards, with seed 1. Play big creatures" in built.stderr
    check = ("deck", "check", "-", "--variant", "real")
    assert [run(*check, *flags, input=built.stdout).exit_code for flags in (("--short",), ())] == [0, 1]
    assert "no short game" in run("deck", "build", "tank", "--short").stderr


def test_out_writes_the_list_as_utf_8_and_never_over_the_collection(run, tmp_path):
    owned, out = tmp_path / "owned.txt", tmp_path / "decks" / "tank.txt"
    owned.write_text("4 Shock", encoding="utf-8")
    words = "deck", "build", "tank", "--from", owned
    assert run(*words, "--out", out).stdout == ""
    assert out.read_text(encoding="utf-8") == run(*words).stdout == run("deck", "show", out).stdout
    assert "// Missing: " in out.read_text(encoding="utf-8")
    assert [run(*words, "--out", path).exit_code for path in (owned, owned / "deck.txt")] == [2, 2]
    assert owned.read_text(encoding="utf-8") == "4 Shock"
