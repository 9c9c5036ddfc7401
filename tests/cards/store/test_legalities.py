"""Every format that a source names."""

import pytest

from kitgen.cards.store import list_file
from kitgen.cards.store.cache import CardCache
from kitgen.cards.store.list_writer import MAX_FORMATS
from tests.cards.invented import atomic, card, entry, lines

MOTH = {"legacy": "legal", "modern": "legal", "pauper": "not_legal"}
WICK = {"vintage": "legal", "oldschool": "restricted", "pauper": "legal", "modern": "banned"}
FILE = lines(card("Moth", legalities=MOTH), card("Wick", legalities=WICK))


def statuses(cards):
    return {each.name: each.statuses for each in cards}


def test_every_status_that_scryfall_states_is_kept_and_no_other(imported):
    cards = imported(FILE)
    assert statuses(cards) == {"Moth": MOTH, "Wick": WICK}
    assert cards.find("Wick").card.statuses.get("modern") == "banned"
    assert cards.find("Moth").card.statuses.get("oldschool") is None


def test_a_format_that_mtgjson_leaves_out_is_one_where_the_card_is_not_legal(imported):
    cards = imported(atomic(entry("Moth"), entry("Wick", legalities={"vintage": "Legal", "premodern": "Legal"})))
    assert [each.statuses.get("premodern") for each in cards] == ["not_legal", "legal"]
    assert cards.find("Moth").card.statuses.get("modern") is None


def test_a_card_that_is_legal_only_on_a_screen_is_an_outsider(imported):
    digital = {"legacy": "not_legal", "vintage": "not_legal", "standard": "not_legal", "alchemy": "legal"}
    assert imported(lines(card("Moth", legalities=digital))).find("Moth").card.is_outsider


@pytest.mark.parametrize(("pool", "is_known"), [("modern", True), ("legacy", True), (None, True), ("modrn", False)])
def test_a_list_says_which_pools_it_knows(imported, pool, is_known):
    why = imported(FILE).info.why_pool_is_unknown(pool)
    assert why is None if is_known else "not know Modrn" in why and "Legacy, Modern, Pauper and Vintage" in why


def test_a_file_of_countless_formats_keeps_the_first(imported):
    cards = imported(lines(*(card(f"Moth {n}", legalities={f"format{n}": "legal"}) for n in range(MAX_FORMATS + 5))))
    assert cards.info.formats == {f"format{n}" for n in range(MAX_FORMATS)}


def test_a_list_that_is_rebuilt_keeps_every_format(imported, home, monkeypatch):
    imported(FILE)
    monkeypatch.setattr(list_file, "VERSION", list_file.VERSION + 1)
    assert statuses(CardCache(home).current()) == {"Moth": MOTH, "Wick": WICK}
