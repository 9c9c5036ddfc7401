"""Tokens, short names and other languages in a decklist."""

import json

import pytest

from kitgen.cards.names.reading import read_name
from kitgen.decks.reading import read_deck
from kitgen.decks.writing import deck_text
from tests.cards.invented import atomic, entry


def parts(text, cards):
    deck = read_deck(text.encode(), cards)
    return tuple({each.name: each.count for each in part} for part in (deck.main, deck.tokens))


@pytest.mark.parametrize(
    ("text", "main", "tokens"),
    [
        ("2 Servo\n2 Angel\n1 Knight", {}, {"Servo": 2, "Angel": 2, "Knight": 1}),
        ("4 Opt\n1 Illusion (TMH1) 5", {"Opt": 4}, {"Illusion": 1}),
        ("1 Illusion (APC) 129", {"Illusion // Reality": 1}, {}),
        ("4 Opt (THS) 12", {"Opt": 4}, {}),
        ("4 Opt\nTokens\n1 Illusion\n1 Bitterblossom", {"Opt": 4, "Bitterblossom": 1}, {"Illusion": 1}),
        ("4 Opt\nTokens\n1 Bitterblosom", {"Opt": 4}, {"Bitterblosom": 1}),
        ("4 Opt\n3 Goblin Token\n1 Spirit", {"Opt": 4}, {"Goblin": 3, "Spirit": 1}),
        ("2 Rhino\n2 Bat\n1 4/4 Angel", {}, {"Rhino": 2, "Bat": 2, "Angel": 1}),
        ("1 Emblem - Elspeth, Sun's Champion", {}, {"Elspeth, Sun's Champion Emblem": 1}),
        ("Name,Count,Set\nOpt,4,XLN\nIllusion,1,TMH1", {"Opt": 4}, {"Illusion": 1}),
    ],
)
def test_a_token_stands_outside_the_deck_and_reads_back_the_same(full, text, main, tokens):
    assert parts(text, full) == (main, tokens)
    assert parts(deck_text(read_deck(text.encode(), full)), full) == (main, tokens)


def test_of_several_tokens_with_a_name_it_is_the_one_that_the_deck_makes(full):
    (token,) = read_deck(b"1 Grave Titan\n2 Zombie", full).tokens
    assert (token.card.front.size, token.card.front.colours) == ("2/2", "B")


def test_a_short_name_is_reported_with_the_full_one(full):
    deck = read_deck(b"4 Bolt\n1 Ragavan\n1 Jace", full)
    assert [each.name for each in deck.main] == ["Lightning Bolt", "Ragavan, Nimble Pilferer", "Jace"]
    assert "“Bolt” as Lightning Bolt" in deck.warnings[0]
    assert "“Jace” fits" in deck.warnings[2]


def test_a_spanish_export_reads_as_its_english_cards(run, tmp_path):
    spanish = {"Shock": "Choque", "Island": "Isla"}
    cards = (entry(name, foreignData=[{"language": "Spanish", "name": other}]) for name, other in spanish.items())
    (tmp_path / "AtomicCards.json").write_bytes(atomic(*cards))
    text = "Mazo\n4 Choque (M21) 159\n8 Isla (M21) 263\n2 Angel"
    assert "seems to be in another language" in run("deck", "show", "-", input=text).stderr
    run("cards", "import", tmp_path / "AtomicCards.json")
    deck = json.loads(run("deck", "show", "-", "--json", input=text).stdout)
    assert deck["main"] == [{"count": 4, "name": "Shock"}, {"count": 8, "name": "Island"}]
    assert deck["tokens"] == [{"count": 2, "name": "Angel"}]


@pytest.mark.parametrize("line", ["4 Elspeth, Knight-Errant", "4x Elspeth, Knight-Errant (MMA) 13"])
def test_a_name_with_a_comma_is_no_row_of_a_table(full, line):
    assert parts(line, full) == ({"Elspeth, Knight-Errant": 4}, {})


def test_a_token_that_nothing_makes_is_the_usual_one(full):
    tokens = read_deck(b"1 Goblin\n1 Beast\n1 Wolf\n1 Zombie\n1 3/3 Angel", full).tokens
    assert [each.card.front.size for each in tokens] == ["1/1", "3/3", "2/2", "2/2", "3/3"]


def test_a_name_of_two_cards_is_read_in_the_lists_own_language(run, tmp_path):
    names = [("Shock", "Spanish", "Choque"), ("Swamp", "Spanish", "Pantano"), ("Quagmire", "Italian", "Pantano")]
    cards = (entry(name, foreignData=[{"language": language, "name": other}]) for name, language, other in names)
    (tmp_path / "AtomicCards.json").write_bytes(atomic(*cards))
    run("cards", "import", tmp_path / "AtomicCards.json")
    assert run("deck", "show", "-", input="4 Pantano\n4 Choque").stdout == "4 Swamp\n4 Shock\n"


@pytest.mark.parametrize("blank", ["_", "_____", "________", "_" * 12])
def test_a_blank_of_any_length_names_the_card_and_not_the_token(full, starter, blank):
    text = f"1 {blank} Goblin\n1 Goblin".encode()
    for cards, name in ((full, "________ Goblin"), (starter, f"{blank} Goblin")):
        deck = read_deck(text, cards)
        assert [(entry.count, entry.name) for entry in (*deck.main, *deck.tokens)] == [(1, name), (1, "Goblin")]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Llanowar Elf", "Llanowar Elves"),
        ("Elf of Deep Shadow", "Elves of Deep Shadow"),
        ("Young Wolves", "Young Wolf"),
        ("Cuombajj Witch", "Cuombajj Witches"),
        ("Gilded Geese", "Gilded Goose"),
    ],
)
def test_a_singular_is_read_as_its_plural_and_back_in_calls_and_lists(full, typed, name):
    assert read_name(typed, full).name == name
    assert read_deck(f"4 {typed}".encode(), full).warnings == (f"Line 1: read “{typed}” as {name}.",)
