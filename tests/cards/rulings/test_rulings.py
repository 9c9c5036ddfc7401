"""Importing rulings, and finding a card's."""

import gzip
import json

import pytest

from kitgen.cards.card import Card, Face
from kitgen.cards.rulings.stored import FILE_NAME, count_rulings, rulings_of
from kitgen.cards.sources.importing import import_path
from kitgen.cards.store.cache import CardCache
from tests.cards.invented import atomic, card, entry, lines, moths


def ruling(oracle_id, comment, day="2026-01-02", source="wotc"):
    return {"object": "ruling", "oracle_id": oracle_id, "source": source, "published_at": day, "comment": comment}


CARDS = lines(card("Moth", oracle_id="m"), card("Wasp", oracle_id="w"))
RULINGS = [ruling("m", "It flies."), ruling("w", "It stings."), ruling("m", "It {T}s.", "2020-03-04", "scryfall")]
DATED = [{"date": "2020-01-01", "text": "From MTGJSON."}]


@pytest.fixture
def take(run):
    return lambda data: run("cards", "import", "-", input=data)


@pytest.fixture
def texts(run):
    return lambda name: [each["text"] for each in json.loads(run("cards", "show", name, "--json").stdout)["rulings"]]


@pytest.mark.parametrize(
    "data",
    [
        lines(*RULINGS),
        lines(*RULINGS, *RULINGS),
        gzip.compress(lines(*RULINGS)),
        lines(*RULINGS).decode().encode("utf-16"),
        json.dumps(RULINGS).encode(),
        json.dumps(RULINGS, indent=2, sort_keys=True).encode(),
        json.dumps({"object": "list", "has_more": False, "data": RULINGS}).encode(),
    ],
    ids=["lines", "repeated", "packed", "utf-16", "array", "indented", "reply"],
)
def test_a_rulings_file_is_known_by_its_content_and_joins_the_list_in_use(take, texts, data):
    take(CARDS)
    result = take(data)
    assert "Added 3 rulings." in result.stderr
    assert "2 cards." in result.stdout
    assert texts("Moth") == ["It {T}s.", "It flies."]


def test_show_dates_each_ruling_and_marks_one_that_is_not_wizards(take, run):
    take(CARDS)
    take(lines(*RULINGS))
    assert run("cards", "show", "moth").stdout.endswith(
        "Rulings\n2020-03-04 (Scryfall's note) It {T}s.\n2026-01-02 It flies.\n"
    )


@pytest.mark.parametrize(("written", "day"), [("2024-02-01T10:00:00Z", "2024-02-01"), ("01/02/2024", ""), (None, "")])
def test_a_date_is_iso_or_left_out(take, run, written, day):
    take(CARDS)
    take(lines(ruling("m", "It flies.", written)))
    assert json.loads(run("cards", "show", "Moth", "--json").stdout)["rulings"] == [{"date": day, "text": "It flies."}]


def test_a_later_file_replaces_the_rulings_of_only_the_cards_that_it_has(take, texts):
    for data in (CARDS, lines(*RULINGS), lines(ruling("m", "It walks."))):
        take(data)
    assert (texts("Moth"), texts("Wasp")) == (["It walks."], ["It stings."])


def test_rulings_outlast_a_new_list_and_a_restore(take, texts, run):
    for data in (CARDS + moths(1000), lines(*RULINGS), CARDS):
        take(data)
    assert texts("Wasp") == ["It stings."]
    assert "1,002 cards" in run("cards", "restore").stdout
    assert texts("Wasp") == ["It stings."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(lines(ruling("m", "Half."), *RULINGS)[:-9], "is cut off"), (lines(ruling(None, "Whose?")), "holds no rulings")],
)
def test_a_refused_rulings_file_changes_nothing(take, texts, data, cause):
    take(CARDS)
    take(lines(*RULINGS))
    result = take(data)
    assert result.exit_code == 2
    assert f"Standard input {cause}" in result.stderr
    assert texts("Moth") == ["It {T}s.", "It flies."]


def test_mtgjsons_rulings_come_with_its_list_and_fit_a_list_with_no_ids(take, texts):
    take(atomic(entry("Moth", rulings=DATED, identifiers={"scryfallOracleId": "m"}), entry("Wasp", rulings=DATED)))
    assert texts("Moth") == texts("Wasp") == ["From MTGJSON."]
    take(lines(card("Moth"), card("Wasp", oracle_id="w")))
    assert texts("Moth") == texts("Wasp") == ["From MTGJSON."]


def test_a_namesake_does_not_get_a_cards_rulings(take, home):
    take(atomic(entry("Moth", rulings=DATED, identifiers={"scryfallOracleId": "m"})))
    moth = {"name": "Moth", "faces": (Face(name="Moth"),)}
    assert rulings_of(Card(**moth), home)
    assert rulings_of(Card(**moth, oracle_id="other"), home) == rulings_of(Card(**moth, is_token=True), home) == []


def test_a_refused_list_leaves_none_of_its_rulings(take, home):
    assert take(atomic(entry("Moth", rulings=DATED), entry("Wasp"), entry("Gnat"))[:-30]).exit_code == 2
    assert count_rulings(home) == 0


def test_a_list_with_no_ids_is_said_not_to_match_until_one_with_ids_comes(take, texts):
    take(moths(2))
    told = take(lines(*RULINGS)).stdout
    assert "the 3 rulings kept cannot be shown" in told
    assert "A new download would add rulings, tokens, pictures" in told
    assert "It has 3 rulings." in take(CARDS).stdout
    assert texts("Wasp") == ["It stings."]


def test_a_damaged_file_of_rulings_costs_no_card_and_is_replaced(take, texts, home):
    take(CARDS)
    (home / FILE_NAME).write_bytes(b"rubbish" * 999)
    assert texts("Wasp") == []
    take(lines(*RULINGS))
    assert texts("Wasp") == ["It stings."]


def test_the_genuine_rulings_fit_the_full_list(shared, home):
    for name in ("oracle-cards.jsonl.gz", "rulings.jsonl.gz"):
        import_path(shared / "cards" / name, home)
    cards = CardCache(home).current()
    assert count_rulings(home) > 45_000
    assert any("Tarmogoyf" in each.text for each in rulings_of(cards.find("Tarmogoyf").card, home))
