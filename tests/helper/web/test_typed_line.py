"""The one line of the shared screen."""

import pytest

from helper.web.typed_line import with_line_read


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Bolt", {"type": "call", "player": "Ann", "name": "Bolt", "from": "R"}),
        ("bo: Bolt", {"type": "call", "player": "Bo", "name": "Bolt", "from": "R"}),
        (
            "Circle of Protection: Red",
            {"type": "call", "player": "Ann", "name": "Circle of Protection: Red", "from": "R"},
        ),
        ("+2 Mace", {"type": "call", "player": "Ann", "name": "+2 Mace", "from": "R"}),
        ("Naturalize 2", {"type": "call", "player": "Ann", "name": "Naturalize 2", "from": "R"}),
        ("2d6 + 1d4", {"type": "roll", "player": "Ann", "dice": "2d6 + 1d4"}),
        ("Coin", {"type": "coin", "player": "Ann"}),
        ("bo -3", {"type": "life", "player": "Bo", "change": "-3"}),
        ("bob+10", {"type": "life", "player": "Bob", "change": "10"}),
        ("−2", {"type": "life", "player": "Ann", "change": "-2"}),
        ("?Bolt", {"type": "lookup", "player": "Ann", "name": "Bolt"}),
    ],
)
def test_a_line_is_read_as_its_action(line, read):
    form = {"id": "1", "type": "call", "player": "Ann", "from": "R", "line": line}
    assert with_line_read(form, ("Ann", "Bo", "Bob")) == {"id": "1"} | read
