"""What a list keeps beside its cards: tokens, meld results, ranks, pictures and other names."""

import json

import pytest

from kitgen.cards.card import Card, Face, OtherName
from kitgen.cards.query import ANY_LANGUAGE, PICTURES, TOKENS, Query
from kitgen.cards.store import list_file
from kitgen.cards.store.cache import CardCache, add_names
from kitgen.messages.errors import BadInput
from tests.cards.invented import atomic, card, entry, lines

SHAPES = {
    "lines": lambda cards: lines(*cards),
    "array": lambda cards: json.dumps(cards, indent=2).encode(),
}
MOTH_PART = {"component": "token", "name": "Moth", "type_line": "Token Creature — Moth", "id": "another printing"}
MAKER = card("Cocoon", oracle_text="Create a 2/2 red Moth creature token.", all_parts=[MOTH_PART], edhrec_rank=7)


@pytest.fixture(params=SHAPES)
def listed(request, imported):
    return lambda *cards: imported(SHAPES[request.param](cards))


def token(size, colour):
    kind = {"layout": "token", "type_line": "Token Creature — Moth", "oracle_text": ""}
    return card("Moth", "", power=size, toughness=size, colors=[colour], **kind)


def meant(cards, name, language):
    return [named.name for named in cards.find_other(name, language)]


def test_a_card_makes_the_token_that_its_text_describes_and_no_token_is_a_card(listed):
    cards = listed(token("1", "W"), token("2", "R"), token("2", "R"), MAKER)
    assert [(each.front.size, each.front.colours) for each in cards.tokens_of(cards.find("Cocoon").card)] == [
        ("2/2", "R")
    ]
    assert len(cards.tokens_named("moth")) == 2
    assert (cards.find("Moth"), cards.info.count) == (None, 1)


def test_a_file_of_tokens_alone_is_no_card_list(listed):
    with pytest.raises(BadInput, match="holds no cards"):
        listed(token("1", "W"), token("2", "R"))


def test_genuine_cards_keep_their_meld_result_indicator_and_a_picture_a_side(imported, samples):
    cards = imported((samples / "scryfall-cards.jsonl").read_bytes())
    assert cards.meld_result(cards.find("Hanweir Garrison").card).name == "Hanweir, the Writhing Township"
    assert cards.meld_result(cards.find("Hanweir, the Writhing Township").card) is None
    front, back = cards.find("Delver of Secrets").card.faces
    assert ("/front/" in front.picture, "/back/" in back.picture, back.indicator) == (True, True, "U")
    fire, ice = cards.find("Fire // Ice").faces
    assert fire.picture == ice.picture != ""
    assert cards.tokens_named("Sorin, Lord of Innistrad Emblem")
    assert cards.info.lacks == ()


@pytest.mark.parametrize(
    ("sizes", "status", "kept"),
    [
        (("large", "normal", "grid", "display", "png"), "highres_scan", "display"),
        (("large", "jpeg", "png"), "lowres", "jpeg"),
        (("large", "normal", "png"), "lowres", "normal"),
        (("png", "art_crop"), "lowres", ""),
        (("display",), "placeholder", ""),
    ],
)
def test_the_picture_is_a_whole_card_in_a_size_that_lasts(listed, sizes, status, kept):
    cards = listed(card("Lamp", image_uris={size: size for size in sizes}, image_status=status))
    assert cards.find("Lamp").face.picture == kept


@pytest.mark.parametrize("rubbish", [None, "x", 10**18, -1, [None], {"display": 5}, True])
def test_rubbish_in_these_fields_costs_no_card(listed, rubbish):
    keys = ("image_uris", "all_parts", "edhrec_rank", "color_indicator", "oracle_id", "lang", "flavor_name")
    cards = listed(*(card(f"Moth {key}", **{key: rubbish}) for key in keys))
    assert [(each.front.text, each.rank) for each in cards] == [("Flying", None)] * len(keys)


def test_search_gives_the_exact_name_then_the_best_known_then_the_rest(listed):
    ranks = {"A Moth": None, "Rare Moth": 900, "Moth": 5000, "Star Moth": 3}
    cards = listed(*(card(name, edhrec_rank=rank) for name, rank in ranks.items()))
    assert [each.name for each in cards.search(Query(name="moth"))] == ["Moth", "Star Moth", "Rare Moth", "A Moth"]


def test_search_lists_a_card_once_though_another_prepares_it(full):
    prepared = [card.faces[1] for card in full if card.layout == "prepare"]
    assert "Lightning Bolt" in [face.name for face in prepared]
    for face in prepared:
        found = [each.card for each in full.search(Query(name=face.name)) if each.name == face.name]
        assert found == [full.find(face.name).card]


def test_without_ranks_the_starter_lists_cards_are_the_best_known(listed):
    cards = listed(card("Amber Bolt"), card("Lightning Bolt"))
    assert [each.name for each in cards.search(Query(name="bolt"))] == ["Lightning Bolt", "Amber Bolt"]


@pytest.mark.parametrize("step", [1, -1])
def test_a_foreign_printing_lends_its_name_and_never_replaces_the_english_card(listed, step):
    english = card("Lamp", lang="en", image_uris={"display": "en"})
    spanish = card("Lamp", lang="es", printed_name="Lámpara", image_uris={"display": "es"})
    cards = listed(*[english, spanish][::step])
    assert [(each.name, each.front.picture) for each in cards] == [("Lamp", "en")]
    assert [meant(cards, "lampara", code) for code in ("es", ANY_LANGUAGE, "fr", None)] == [["Lamp"], ["Lamp"], [], []]
    assert cards.info.languages == {"es"}


@pytest.mark.parametrize("step", [1, -1])
def test_a_flavour_name_counts_in_any_language_and_its_picture_gives_way(listed, step):
    plain = card("Lamp", image_uris={"display": "plain"})
    cards = listed(*[plain, card("Lamp", flavor_name="Great Glow", image_uris={"display": "glow"})][::step])
    assert meant(cards, "great glow", None) == ["Lamp"]
    assert cards.find("Lamp").face.picture == "plain"


def test_mtgjson_gives_ranks_ids_indicators_and_names(imported):
    luz = [{"language": "Spanish", "name": "Luz"}]
    known = {"edhrecRank": 4, "identifiers": {"scryfallOracleId": "abc"}, "colorIndicator": ["G"]}
    cards = imported(atomic(entry("Lamp", "", foreignData=luz, **known), entry("Light", foreignData=luz)))
    lamp = cards.find("Lamp").card
    assert (lamp.rank, lamp.oracle_id, lamp.front.indicator) == (4, "abc", "G")
    assert meant(cards, "luz", "es") == ["Lamp", "Light"]
    assert cards.info.lacks == (TOKENS, PICTURES)


def test_added_names_reach_a_running_reader_and_outlast_the_list(imported, home):
    imported(lines(card("Lamp")))
    reader = CardCache(home)
    assert not reader.current().info.languages
    named = Card(name="Lamp", faces=(Face(name="Lamp"),), other_names=(OtherName("Luz", "es", "Lamp"),))
    assert add_names(home, [named], "es") == 1
    assert meant(reader.current(), "Luz", "es") == ["Lamp"]
    assert meant(imported(lines(card("Lamp"), card("Wick"))), "Luz", "es") == ["Lamp"]
    with pytest.raises(BadInput, match="no card names in French"):
        add_names(home, [named], "fr")


def test_a_list_from_other_code_keeps_its_tokens_and_names(imported, home, monkeypatch):
    imported(lines(token("2", "R"), MAKER | {"flavor_name": "Silk Bed"}))
    monkeypatch.setattr(list_file, "VERSION", list_file.VERSION + 1)
    cards = CardCache(home).current()
    assert [each.name for each in cards.tokens_of(cards.find("Cocoon").card)] == ["Moth"]
    assert meant(cards, "Silk Bed", None) == ["Cocoon"]
    assert cards.info.lacks == (PICTURES,)
