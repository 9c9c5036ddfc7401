"""A list's version, and the lists that earlier releases stored.

Each file in `released/` was made from invented cards by a release's own code, and its name starts with its version.
"""

import gzip
import json
from hashlib import sha256
from pathlib import Path

import pytest

from kitgen.cards.query import PICTURES, RANKS, TOKENS
from kitgen.cards.store import list_file
from kitgen.cards.store.cache import CardCache, restore
from kitgen.cards.store.migrations import MIGRATIONS
from kitgen.cards.traits import Trait
from tests.cards.invented import card, lines, moths

RELEASED = Path(__file__).with_name("released")
# By version, a digest of all that is stored for the sample below and for the full list. Never edit a released line.
DERIVED = {
    3: {"sample": "9e8e48de88825048", "full": "8bbd3d8ea8d9941e"},
    4: {"sample": "848f2f3bc7316a3c", "full": "27214ec5c7c9c0fa"},
}
SAMPLE = lines(
    card("Æther-Moth, Lamp's Bane", "{X}{U/P}{2/W}", oracle_text="Flash, haste\nSearch your library for a Moth."),
    card("Snuff", type_line="Instant", oracle_text="Counter target spell.\nDraw a card.", flavor_name="Lights Out"),
    card("Smoke", type_line="Sorcery", oracle_text="Destroy target creature or land.\nFlashback {3}", edhrec_rank=7),
    card("Joke", legalities={"legacy": "not_legal", "modern": "not_legal"}, rarity="rare"),
    card("Wick // Flame", layout="transform", card_faces=[{"name": "Wick", "mana_cost": "{R}"}, {"name": "Flame"}]),
    card("Grub", "", layout="token", type_line="Token Creature — Grub", power="0", toughness="1"),
)


def digest(cards):
    def settled(value):
        """A set is stored in any order, and the list's date may be the file's."""
        if isinstance(value, bytes):
            return json.loads(value, object_hook=lambda fields: fields | dict.fromkeys(["date"]) | in_order(fields))
        return value

    def in_order(fields):
        return {key: sorted(fields[key]) for key in ("traits", "formats", "languages", "extras") if key in fields}

    schema = cards._rows("SELECT type, name, sql FROM sqlite_master ORDER BY name")
    tables = [cards._rows(f"SELECT * FROM {name}") for kind, name, _ in schema if kind == "table"]
    return sha256(json.dumps([schema, tables], default=settled).encode()).hexdigest()[:16]


@pytest.mark.parametrize("which", ["sample", "full"])
def test_the_version_is_raised_when_what_is_derived_from_a_card_changes(request, imported, which):
    cards = imported(SAMPLE) if which == "sample" else request.getfixturevalue("full")
    assert digest(cards) == DERIVED[list_file.VERSION][which], "Raise list_file.VERSION, and add its line to DERIVED."


def test_migrations_are_in_order_and_lead_no_further_than_the_version():
    assert list(MIGRATIONS) == sorted(MIGRATIONS)
    assert max(MIGRATIONS) <= list_file.VERSION


@pytest.fixture
def released(home):
    def put(name, as_name="cards-1.sqlite"):
        home.mkdir(exist_ok=True)
        (home / as_name).write_bytes(gzip.decompress((RELEASED / f"{name}.sqlite.gz").read_bytes()))
        return home / as_name

    return put


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_list_opens_whole_and_is_written_anew_once(released, home, version):
    released(f"{version}-scryfall")
    for _ in range(2):
        cards = CardCache(home).current()
        assert (cards.info.label, cards.find("flame").card.name) == (
            "Scryfall list of 2026-07-31, 2 cards",
            "Wick // Flame",
        )
        assert cards.find("Moth").face.traits == {Trait.SEARCHES}
        assert [path.name for path in home.iterdir()] == ["cards-2.sqlite"]


def test_version_2_keeps_its_formats_tokens_and_names_and_gets_normal_pictures(released, home):
    released("2-scryfall")
    cards = CardCache(home).current()
    (moth,), (grub,) = cards.find_other("Dusty", None), cards.tokens_named("Grub")
    assert moth.card.statuses.get("modern") == "banned"
    assert [moth.face.picture, grub.front.picture] == [
        f"https://cards.scryfall.io/normal/front/{n}.jpg?1" for n in (1, 2)
    ]


def test_version_1_says_what_it_lacks(released, home):
    released("1-scryfall")
    info = CardCache(home).current().info
    assert (info.formats, info.lacks) == ({"legacy", "vintage"}, (TOKENS, PICTURES, RANKS))


@pytest.mark.parametrize("version", [1, 2])
def test_a_few_blank_legalities_from_mtgjson_are_legal_nowhere(released, home, version):
    released(f"{version}-mtgjson")
    assert [each.name for each in CardCache(home).current() if each.is_outsider] == ["Joke"]


def test_released_names_are_known_and_written_anew_once(released, home):
    released("1-mtgjson")
    path = released("2-names", "names-es.sqlite")
    before = path.read_bytes()
    assert [each.name for each in CardCache(home).current().find_other("polilla 3", "es")] == ["Moth 3"]
    assert path.read_bytes() != before


def test_a_list_that_a_release_kept_comes_back(released, home):
    released("2-scryfall", "cards-kept.sqlite")
    restore(home)
    assert CardCache(home).current().find("Moth")


@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_list_of_a_release_gets_no_fresh_checksum(released, home, caplog, version):
    path = released(f"{version}-scryfall")
    path.write_bytes(path.read_bytes().replace(b"{1}{U}", b"{9}{U}"))
    assert CardCache(home).current().info.is_starter
    assert ("is damaged" in caplog.text, list(home.iterdir())) == (True, [path])


def test_a_list_from_a_newer_release_is_left_as_it_is(imported, home, caplog, monkeypatch):
    imported(moths(1))
    monkeypatch.setattr(list_file, "VERSION", list_file.VERSION - 1)
    assert CardCache(home).current().info.is_starter
    assert ("from a newer kitgen" in caplog.text, [path.name for path in home.iterdir()]) == (True, ["cards-1.sqlite"])
