"""Short, flavour and foreign names, and tokens' names, wherever a table types a name."""

import pytest

from kitgen.cards.card import Card, Face, Format, OtherName, Status
from kitgen.cards.query import ListInfo, Query
from kitgen.cards.store.card_list import list_in_memory
from kitgen.game.names.lookup import LookupClosed
from kitgen.messages.errors import BadInput
from kitgen.rule_files.house_rules import with_house_rules


def card(name, cost, type_line="Instant"):
    size = {"power": "2", "toughness": "1"} if "Creature" in type_line else {}
    face = Face(name=name, mana_cost=cost, type_line=type_line, **size)
    return Card(name=name, faces=(face,), statuses=dict.fromkeys((Format.LEGACY, Format.VINTAGE), Status.LEGAL))


@pytest.fixture(scope="module")
def cards():
    plain = {"Shock": "{R}", "Lightning Bolt": "{R}", "Cancel": "{1}{U}{U}", "Eliminate": "{1}{B}", "Duress": "{B}"}
    legends = {"Mirla, Moth Queen": "{W}", "Mirla, Lamp Thief": "{U}", "Osk, Bog Warden": "{G}"}
    names = [
        OtherName("Choque", "es", "Shock"),
        OtherName("Eliminare", "it", "Cancel"),
        OtherName("Duress", "es", "Cancel"),
        OtherName("Golpe", "es", "Shock"),
        OtherName("Golpe", "es", "Lightning Bolt"),
        OtherName("Swamp Colossus", "", "Osk, Bog Warden"),
    ]
    listed = [card(*each) for each in plain.items()] + [card(*each, "Legendary Creature") for each in legends.items()]
    return list_in_memory(listed, ListInfo(source="Scryfall", date="2026-01-02"), names)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Bolt", "Lightning Bolt"),
        ("bob", "Dark Confidant"),
        ("Goyf", "Tarmogoyf"),
        ("Snapcaster", "Snapcaster Mage"),
        ("Jitte", "Umezawa's Jitte"),
        ("Oko", "Oko, Thief of Crowns"),
        ("Ragavan", "Ragavan, Nimble Pilferer"),
    ],
)
def test_a_short_name_uses_up_its_card(sit, full, typed, meant):
    table = sit("tank", full)
    call = table.call("Ann", typed)
    assert (call.verdict, call.card) == ("legal", meant)
    assert f"“{typed}” read as {meant}." in call.message
    assert table.call("Bo", meant).verdict == "already-called"


@pytest.mark.parametrize(
    ("options", "typed", "meant"),
    [
        ({"language": "es"}, "Choque", "Shock"),
        ({}, "Choque", None),
        ({"language": "es"}, "Duress", "Duress"),
        ({"language": "it"}, "Eliminare", "Cancel"),
        ({}, "Eliminare", "Eliminate"),
        ({}, "Swamp Colossus", "Osk, Bog Warden"),
        ({"exact_names": True}, "Bolt", None),
        ({"exact_names": True}, "Osk", None),
        ({"exact_names": True, "language": "es"}, "Choque", "Shock"),
    ],
)
def test_the_tables_options_say_what_a_name_means(sit, cards, options, typed, meant):
    assert sit("tank", cards, **options).call("Ann", typed).card == meant


def test_the_physical_card_may_have_a_short_or_foreign_name(sit, cards):
    table = sit("tank", cards, language="es")
    assert table.call("Ann", "Lightning Bolt", "Bolt").verdict == "as-itself"
    assert table.call("Ann", "Duress", "Choque").verdict == "wrong-cost"
    assert table.call("Ann", "Duress", "Mirla").warnings == ["Cost not checked: “Mirla” fits several cards."]


@pytest.mark.parametrize("typed", ["Mirla", "Golpe"])
def test_a_name_of_two_cards_is_logged_without_candidates_or_a_row(sit, cards, typed):
    table = sit("tank", cards, language="es")
    call = table.call("Ann", typed, "W")
    assert (call.verdict, call.card, call.recorded) == ("unknown-card", None, False)
    assert "full name" in call.message
    assert not any(name in repr(call) for name in ("Moth", "Lamp", "Shock", "Lightning"))
    assert table.view["entries"] == []
    with pytest.raises(BadInput):
        table.do("record-anyway", entry=call.entry)


def test_a_fair_lookup_reads_names_among_the_named_cards_only(sit, cards):
    table = sit("tank", cards, language="es")
    for typed in ("Bolt", "Choque", "Golpe", "Mirla", "Osk", "Swamp Colossus"):
        with pytest.raises(LookupClosed):
            table.do("lookup", name=typed)
    table.call("Ann", "Shock")
    table.call("Ann", "Mirla, Moth Queen")
    found = [table.do("lookup", name=typed).card for typed in ("Choque", "Golpe", "Mirla")]
    assert found == ["Shock", "Shock", "Mirla, Moth Queen"]
    table.call("Bo", "Bolt")
    assert table.do("lookup", name="Bolt").card == "Lightning Bolt"
    with pytest.raises(BadInput, match="fits several"):
        table.do("lookup", name="Golpe")


def test_an_open_lookup_names_the_candidates(sit, cards):
    table = sit("tank", cards, open_lookup=True)
    assert table.do("lookup", name="Osk").card == "Osk, Bog Warden"
    with pytest.raises(BadInput, match="Lamp Thief"):
        table.do("lookup", name="Mirla")


def test_the_starter_list_knows_nicknames(sit, starter):
    assert sit("tank", starter).call("Ann", "Bolt").card == "Lightning Bolt"


def test_a_house_nickname_beats_ours_but_no_real_name(sit, cards):
    table = sit("tank", cards, house='[tank.nicknames]\nBolt = "Shock"\nDuress = "Cancel"')
    assert [table.call("Ann", typed).card for typed in ("bolt", "Duress")] == ["Shock", "Duress"]


@pytest.mark.parametrize("written", ["Zap = 3", 'Zap = ""', '"" = "Shock"', 'Zap = "Shock", zap = "Cancel"'])
def test_a_wrong_house_nickname_names_its_key(written):
    with pytest.raises(BadInput, match="key “nicknames”"):
        with_house_rules(f"[tank]\nnicknames = {{ {written} }}")


@pytest.mark.parametrize("name", ["Angel", "Servo", "Knight"])
def test_a_token_is_neither_called_nor_mended(sit, full, starter, name):
    for cards in (full, starter):
        call = sit("tank", cards).call("Ann", name)
        assert (call.verdict, call.card, call.recorded) == ("unknown-card", None, False)


def test_real_adds_a_token_in_its_usual_size(sit, full):
    table = sit("real", full)
    for name, size in (("Angel", {}), ("angel", {"power": 3, "toughness": 3}), ("Servo", {})):
        table.do("creature", "Ann", name=name, **size)
    added = [(each["name"], each["power"], each["agility"]) for each in table.view["creatures"]]
    assert added == [("Angel", 4, 3), ("Angel #2", 3, 3), ("Servo", 1, 2)]
    with pytest.raises(BadInput, match=r"is a token\. To add it, give its power"):
        table.do("creature", "Ann", name="Treasure")


def test_real_reads_short_names_of_creatures_and_equipment(sit, full):
    table = sit("real", full)
    bob = table.do("creature", "Ann", name="Bob").creature
    table.do("equip", creature=bob, name="Jitte")
    (creature,) = table.view["creatures"]
    assert (creature["name"], creature["equipment"]) == ("Dark Confidant", ["Umezawa's Jitte +2/+2"])


def test_trippin_reads_short_and_foreign_names(sit, cards):
    table = sit("trippin", cards, language="es")
    for typed in ("Bolt", "Choque"):
        table.do("cast", "Ann", name=typed)
    assert [spell["name"] for spell in table.view["stack"]] == ["Lightning Bolt", "Shock"]
    with pytest.raises(BadInput, match="needs its full name"):
        table.do("cast", "Ann", name="Golpe")


def test_with_full_names_only_a_short_name_is_not_mended_into_another_card(sit, full):
    assert sit("pangea", full, exact_names=True).call("Ann", "Delver").verdict == "unknown-card"


@pytest.mark.parametrize(("typed", "name"), [("Spirit", "Spirit"), ("Rhino", "Rhino"), ("Angel token", "Angel")])
def test_a_common_tokens_name_is_the_token(sit, full, typed, name):
    (table := sit("real", full)).do("creature", "Ann", name=typed)
    assert [(each["name"], each["token"]) for each in table.view["board"]] == [(name, True)]


def test_a_search_puts_first_what_the_name_stands_for(full, cards):
    assert next(full.search(Query(name="bob"))).name == "Dark Confidant"
    assert [each.name for each in cards.search(Query(name="Choque"))] == ["Shock"]
