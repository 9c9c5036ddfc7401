"""The starter list's tokens and emblems: true to the full list, and in our own words."""

import gzip
import json
from copy import copy
from importlib.resources import files

import pytest
from msgspec.structs import replace

from kitgen.cards.names.reading import ReadAs, read_name
from kitgen.cards.query import TOKENS
from kitgen.variants.real.agility import suggested_agility
from tests.cards.wording import SLANG, has_target, is_near_copy, keywords_of, without_reminders

ROWS = [row.split("\t") for row in (files("kitgen.cards.starter") / "tokens.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.fixture(scope="module")
def tokens(starter):
    return [token for name in dict.fromkeys(row[0] for row in ROWS) for token in starter.tokens_named(name)]


@pytest.fixture(scope="module")
def full(full):
    """A list with no tokens borrows the very ones that it is to check."""
    assert TOKENS in full.info.extras
    assert [token.is_summary for token in full.tokens_named("Servo")] == [False]
    return full


def facts(token):
    return token.name, token.layout, token.front.type_line, token.front.size, token.front.colours


def test_every_row_is_a_token_that_cannot_be_found_as_a_card(starter, tokens):
    assert len(tokens) == len(ROWS)
    assert all(token.is_token and token.is_summary and not starter.find(token.name) for token in tokens)


def test_the_usual_tokens_are_there(tokens):
    usual = {"Soldier", "Goblin", "Zombie", "Angel", "Knight", "Servo", "Treasure", "Clue", "Food"}
    assert usual <= {token.name for token in tokens}


def test_a_bare_name_means_the_plain_token_and_not_its_namesake_with_an_ability(starter):
    assert starter.tokens_named("Soldier")[0].front.text == "No abilities."


def test_every_maker_is_on_the_list(starter):
    makers = {maker for row in ROWS if row[-1] for maker in row[-1].split("; ")}
    assert makers == {card.name for card in starter if starter.tokens_of(card)}


def test_a_card_may_make_two_tokens_of_one_name(starter):
    made = starter.tokens_of(starter.find("Wurmcoil Engine").card)
    assert [token.front.text for token in made] == ["Deathtouch.", "Lifelink."]


def test_every_fact_matches_the_full_list(tokens, full):
    assert [facts(ours) for ours in tokens if facts(ours) not in map(facts, full.tokens_named(ours.name))] == []


def test_each_card_makes_what_it_makes_on_the_full_list(starter, full):
    for card in starter:
        # A reminder such as On an Adventure is filed with the tokens, but nothing makes it.
        real = [token for token in full.tokens_of(full.find(card.name).card) if token.front.type_line != "Card"]
        assert sorted(map(facts, starter.tokens_of(card))) == sorted(map(facts, real)), card.name


def test_no_summary_is_the_rules_text_or_close_to_it(tokens, full):
    for ours in tokens:
        assert ours.front.text.endswith(".")
        for real in full.tokens_named(ours.name):
            assert not is_near_copy(ours.front.text, real.front.text), ours.name


def test_a_summary_has_the_keywords_and_the_target_of_a_real_token(tokens, full):
    def reading(token):
        face = token.front
        return facts(token), keywords_of(token, face), suggested_agility(face), has_target(without_reminders(face.text))

    assert [ours.name for ours in tokens if reading(ours) not in map(reading, full.tokens_named(ours.name))] == []


def test_no_summary_uses_slang(tokens):
    assert [token.name for token in tokens if SLANG.search(token.front.text)] == []


def test_a_list_with_no_tokens_mends_no_tokens_name_into_a_card(full, shared):
    records = map(json.loads, gzip.decompress((shared / "cards" / "oracle-cards.jsonl.gz").read_bytes()).splitlines())
    names = {record["name"] for record in records if record.get("layout") == "token"}
    names = set(filter(full.tokens_named, names))
    tokenless = copy(full)
    tokenless.info = replace(full.info, extras=frozenset())
    assert len(names) > 300
    assert [name for name in names if read_name(name, tokenless).how is ReadAs.TYPO] == []
