"""A smaller list in place of a large one: the question, the list that is kept, and the way back."""

import os
import subprocess
import sys

import pytest

from kitgen.cards.store.cache import CardCache, kept_list, restore
from tests.cards.invented import moths
from tests.served import ROOT


def in_use(home):
    return CardCache(home).current().info.count


@pytest.mark.parametrize(("old", "new", "warns"), [(1000, 499, True), (1000, 500, False), (999, 1, False)])
def test_a_script_goes_on_and_is_warned_of_a_far_smaller_list(imported, run, home, old, new, warns):
    imported(moths(old))
    result = run("cards", "import", "-", "--json", input=moths(new))
    assert (result.exit_code, in_use(home), "kitgen cards restore" in result.stderr) == (0, new, warns)


@pytest.mark.parametrize(
    ("is_new_install", "answer", "code"), [(False, b"y\n", 0), (False, b"n\n", 2), (True, b"\n", 2)]
)
def test_a_terminal_is_asked_first(imported, home, tmp_path, is_new_install, answer, code):
    if not is_new_install:
        imported(moths(1000))
    before = in_use(home)
    (tmp_path / "one.jsonl").write_bytes(moths(1))
    person, terminal = pytest.importorskip("pty").openpty()
    os.write(person, answer)
    words = [sys.executable, "-m", "kitgen", "cards", "import", tmp_path / "one.jsonl"]
    done = subprocess.run(words, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, cwd=ROOT, timeout=60)
    shown = os.read(person, 10_000).decode()
    os.close(terminal)
    os.close(person)
    assert f"only 1 card, and the one in use has {before:,}" in shown
    assert (done.returncode, in_use(home)) == (code, before if code else 1)
    assert not list(home.glob("*.part"))


def test_the_full_list_outlasts_any_number_of_small_ones(imported, run, home):
    for count in (2500, 1, 1100, 3, 1900, 4):
        imported(moths(count))
    assert "2,500 cards" in run("cards", "status").stdout
    assert run("cards", "restore").exit_code == 0
    assert (in_use(home), kept_list(home)) == (2500, None)


def test_two_full_lists_change_places(imported, home):
    imported(moths(1200))
    imported(moths(1000))
    assert [(restore(home).count, in_use(home)) for _ in range(2)] == [(1200, 1200), (1000, 1000)]


@pytest.mark.parametrize("counts", [(1,), (700,), (2, 3)])
def test_the_starter_list_comes_back_after_small_lists(imported, run, home, counts):
    helper = CardCache(home)
    for count in counts:
        imported(moths(count))
    assert helper.current().find("Moth 0")
    assert "brings back the Starter list" in run("cards", "status").stdout
    assert run("cards", "restore").stdout.startswith("Starter list")
    assert (helper.current().find("Lightning Bolt").card.is_summary, kept_list(home)) == (True, None)


def test_a_large_list_and_the_starter_list_change_places(imported, home):
    imported(moths(1000))
    assert [restore(home).source for _ in range(3)] == ["starter", "Scryfall", "starter"]


def test_with_nothing_sound_to_restore_the_list_in_use_stays(imported, run, home):
    assert "No earlier card list is kept" in run("cards", "restore").stderr
    imported(moths(2500))
    assert "No earlier card list is kept" in run("cards", "restore").stderr
    imported(moths(2))
    kept = home / "cards-kept.sqlite"
    kept.write_bytes(kept.read_bytes().replace(b"{1}{U}", b"{9}{U}"))
    result = run("cards", "restore")
    assert (result.exit_code, "is damaged" in result.stderr, in_use(home)) == (2, True, 2)


@pytest.mark.parametrize("counts", [(1,), (2500, 1)])
def test_a_second_restore_says_once_that_nothing_is_left_to_bring_back(imported, run, home, counts):
    for count in counts:
        imported(moths(count))
    label = run("cards", "restore").stdout.splitlines()[0]
    again = run("cards", "restore")
    words = f"Error: No earlier card list is kept, so there is nothing to bring back. Still in use: {label}\n"
    assert (again.exit_code, again.stdout, again.stderr) == (2, "", words)
