"""Cards as Scryfall and MTGJSON give them: layouts, missing fields, and what is no card."""

import json

import pytest

from kitgen.cards.card import Format, Status
from kitgen.cards.traits import Trait
from tests.cards.invented import atomic, card, entry, lines

NOT_LEGAL = {"legacy": "not_legal", "vintage": "not_legal"}


@pytest.fixture
def genuine(imported, samples):
    return imported((samples / "scryfall-cards.jsonl").read_bytes())


def test_each_layout_offers_the_faces_that_can_be_cast(genuine):
    expected = {
        "Fire // Ice": ["{1}{R}", "{1}{U}"],
        "Dusk // Dawn": ["{2}{W}{W}"],
        "Bonecrusher Giant": ["{2}{R}", "{1}{R}"],
        "Alrund, God of the Cosmos": ["{3}{U}{U}", "{1}{U}"],
        "Agadeem's Awakening": ["{X}{B}{B}{B}"],
        "Delver of Secrets": ["{U}"],
        "Nezumi Graverobber": ["{1}{B}"],
        "Dirgur Focusmage": ["{2}{U}"],
        "Invasion of Tolvada": ["{3}{W}{B}"],
        "Stitch in Time": ["{1}{U}{R}"],
        "Hanweir Garrison": ["{2}{R}"],
        "Hanweir, the Writhing Township": [],
    }
    assert {name: [face.mana_cost for face in genuine.find(name).card.castable_faces] for name in expected} == expected


def test_tokens_emblems_art_planes_schemes_vanguards_and_dungeons_are_dropped(genuine):
    names = ["Sheep", "Human", "Sorin, Lord of Innistrad Emblem", "Chillerpillar", "Interplanar Tunnel"]
    names += ["All in Good Time", "Ertai", "Dungeon of the Mad Mage", "Undercity"]
    assert [name for name in names if genuine.find(name)] == []
    assert genuine.info.count == 92


def test_a_card_wins_over_its_token_and_a_digital_printing_is_kept(genuine):
    assert genuine.find("Flowerfoot Swordmaster").face.mana_cost == "{W}"
    assert genuine.find("Black Lotus").card.statuses[Format.VINTAGE] is Status.RESTRICTED


@pytest.mark.parametrize(
    ("file", "count", "name", "costs"),
    [
        ("scryfall-old-array.json", 9, "Mox Pearl", ["{0}"]),
        ("mtgjson-atomic-excerpt.json", 73, "Heart's Desire", ["{2}{G}", "{G}"]),
    ],
)
def test_the_other_genuine_files_are_read(imported, samples, file, count, name, costs):
    cards = imported((samples / file).read_bytes())
    assert cards.info.count == count
    assert [face.mana_cost for face in cards.find(name).card.faces] == costs


@pytest.mark.parametrize(
    "layout", ["token", "double_faced_token", "emblem", "art_series", "front_card", "planar", "scheme", "vanguard"]
)
def test_both_sources_drop_what_is_no_card(imported, layout):
    for data in (
        lines(card("Moth"), card("Other", layout=layout)),
        atomic(entry("Moth"), entry("Other", layout=layout)),
    ):
        assert [each.name for each in imported(data)] == ["Moth"]


def test_an_unknown_layout_is_kept_with_its_faces(imported):
    faces = [{"name": "Wax", "mana_cost": "{W}"}, {"name": "Wick", "mana_cost": "{Q/R}"}]
    named = imported(lines(card("Wax // Wick", layout="origami", card_faces=faces))).find("Wick")
    assert [str(face.cost) for face in named.card.castable_faces] == ["{W}", "{Q/R}"]


@pytest.mark.parametrize("key", sorted(card("").keys() - {"name"}))
def test_a_missing_null_or_mistyped_field_never_stops_an_import(imported, key):
    missing = card("Missing")
    del missing[key]
    cards = [missing, card("Null", **{key: None}), card("Listed", **{key: [1]}), card("Nested", **{key: {"a": 1}})]
    for data in (lines(*cards), json.dumps(cards).encode()):
        assert [each.name for each in imported(data)] == ["Missing", "Null", "Listed", "Nested"]


def test_a_card_with_no_name_is_passed_over(imported):
    assert imported(lines(card(None), card("Moth"))).info.count == 1


def test_an_unstated_cost_is_not_the_same_as_no_cost(imported):
    cards = imported(lines(card("Unstated", None), card("Costless", "")))
    assert [each.front.mana_cost for each in cards] == [None, ""]


def test_a_face_takes_what_it_lacks_from_the_whole_card(imported):
    whole = card("Wax // Wick", "{W} // {R}", type_line="Instant // Sorcery", card_faces=[{}, {"name": "Wick"}])
    face = imported(lines(whole)).find("Wick").face
    assert (face.mana_cost, face.type_line) == ("{R}", "Sorcery")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("twin", [{"legalities": NOT_LEGAL}, {"legalities": None}, {"layout": "reversible_card"}])
def test_the_legal_card_wins_over_its_twin(imported, twin, order):
    cards = imported(lines(*[card("Moth", "{G}"), card("Moth", "{9}", **twin)][::order]))
    assert [each.front.mana_cost for each in cards] == ["{G}"]


def test_the_legal_twins_win_on_the_full_list(full):
    for name in ("Red Herring", "Pick Your Poison", "Unquenchable Fury"):
        assert full.find(name).card.statuses[Format.LEGACY] is Status.LEGAL
    assert full.find("Braingeyser").card.name == "Braingeyser"


def test_mtgjson_faces_are_put_in_order(imported):
    back = entry("Wax // Wick", "{R}", layout="aftermath", side="b", faceName="Wick", text="Aftermath")
    front = entry("Wax // Wick", "{W}", layout="aftermath", side="a", faceName="Wax")
    (read,) = imported(atomic(back, front))
    assert (read.name, read.layout, read.castable_faces) == ("Wax // Wick", "split", (read.front,))
    assert Trait.AFTERMATH in read.faces[1].traits


def test_mtgjson_files_a_meld_result_as_a_card_that_cannot_be_cast(imported):
    part = entry("Moth // Great Moth", layout="meld", side="a", faceName="Moth")
    result = entry("Moth // Great Moth", layout="meld", side="b", faceName="Great Moth")
    cards = imported(atomic(part, result))
    assert [(each.name, each.front.mana_cost) for each in cards] == [("Moth", "{1}{U}"), ("Great Moth", "")]


@pytest.mark.parametrize(
    ("fields", "legacy"),
    [
        ({"legalities": {"legacy": "Banned"}}, Status.BANNED),
        ({"legalities": {"vintage": "Legal"}}, Status.NOT_LEGAL),
        ({"legalities": {}, "isFunny": True}, Status.NOT_LEGAL),
        ({"legalities": {}}, None),
    ],
)
def test_mtgjson_leaves_out_a_format_where_a_card_is_not_legal_but_a_bad_build_all(imported, fields, legacy):
    assert imported(atomic(entry("Moth", **fields))).find("Moth").card.statuses.get(Format.LEGACY) is legacy


@pytest.mark.parametrize(
    ("fields", "is_preview"),
    [
        ({"legalities": NOT_LEGAL, "released_at": "2019-10-04"}, True),
        ({"legalities": NOT_LEGAL, "released_at": "2019-09-20"}, False),
        ({"legalities": NOT_LEGAL, "released_at": "soon"}, False),
        ({"legalities": NOT_LEGAL}, False),
        ({"released_at": "2019-10-04"}, False),
    ],
)
def test_a_preview_is_legal_nowhere_and_dated_after_its_list(imported, fields, is_preview):
    cards = imported(lines(card("Moth", **fields)), "oracle-cards-20190920.jsonl")
    assert cards.find("Moth").card.is_preview is is_preview


@pytest.mark.parametrize(("blanks", "is_outsider"), [(1, True), (5, True), (6, False), (20, False)])
def test_mtgjsons_empty_legalities_mean_legal_nowhere_unless_much_of_the_file_is_so(imported, blanks, is_outsider):
    entries = [entry(f"Moth {n}", legalities={}) if n < blanks else entry(f"Moth {n}") for n in range(20)]
    cards = imported(atomic(*entries))
    assert (cards.info.count, cards.find("Moth 0").card.is_outsider) == (20, is_outsider)
