"""`kitgen deck show`."""

import json

import pytest

LIST = "4x lightning bolt (M10) 146\n2 {1}{u}\n1 Teapot of Doom\nSB: 2 Duress"
PLAIN = "4 Lightning Bolt\n2 {1}{U}\n1 Teapot of Doom\n\nSideboard\n2 Duress\n"


def test_it_prints_plain_lines_that_read_back_the_same(run):
    shown = run("deck", "show", "-", input=LIST)
    assert (shown.exit_code, shown.stdout) == (0, PLAIN)
    assert "Line 3: “Teapot of Doom”" in shown.stderr
    assert "7 cards, and 2 in the sideboard." in shown.stderr
    assert run("deck", "show", "-", input=shown.stdout).stdout == PLAIN


def test_json_has_the_piles_and_the_warnings(run, tmp_path):
    (tmp_path / "deck.pdf").write_text(LIST, encoding="utf-8")
    answer = json.loads(run("deck", "show", tmp_path / "deck.pdf", "--json").stdout)
    assert answer["main"][:2] == [{"count": 4, "name": "Lightning Bolt"}, {"count": 2, "name": "{1}{U}"}]
    assert answer["sideboard"] == [{"count": 2, "name": "Duress"}]
    assert [warning[:7] for warning in answer["warnings"]] == ["Line 3:"]


@pytest.mark.parametrize("address", ["https://decks.example/1?view=text", "www.decks.example/1"])
def test_an_address_in_place_of_a_file_is_told_to_export(run, address):
    shown = run("deck", "show", address)
    assert (shown.exit_code, shown.stdout) == (2, "")
    assert "web address" in shown.stderr
