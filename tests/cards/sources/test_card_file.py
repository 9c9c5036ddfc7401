"""Card files: known by their content, read however they are packed, or refused with the cause."""

import bz2
import gzip
import io
import json
import lzma
import zipfile
from contextlib import ExitStack, suppress
from datetime import date

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from kitgen.cards.query import Query
from kitgen.cards.sources.card_file import read_cards
from kitgen.cards.sources.importing import import_path
from kitgen.cards.sources.progress import silent
from kitgen.cards.sources.unpack import Unreadable
from kitgen.cards.store.cache import CardCache
from kitgen.messages.errors import BadInput
from tests.cards.invented import atomic, card, entry, lines

NAMES = ["Lamp Moth", "Æther Môth", "Wick Moth"]
CARDS = [card(name) for name in NAMES]
FORMATS = {
    "lines": lines(*CARDS),
    "array of lines": b"[\n" + b",\n".join(lines(*CARDS).splitlines()) + b"\n]\n",
    "array on one line": json.dumps(CARDS).encode(),
    "indented array": json.dumps(CARDS, indent=2, ensure_ascii=False).encode(),
    "atomic": atomic(*map(entry, NAMES)),
}


def zipped(data, others=()):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in [*others, ("folder/cards.json", data)]:
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


PACKINGS = {"gzip": lambda data: gzip.compress(data, mtime=0), "xz": lzma.compress, "bz2": bz2.compress, "zip": zipped}
SAVINGS = PACKINGS | {
    "plain": bytes,
    "gzip twice": lambda data: gzip.compress(gzip.compress(data)),
    "zip with litter": lambda data: zipped(data, [("__MACOSX/._cards.json", "x" * 9999), ("notes.txt", "x" * 9999)]),
    "BOM and CRLF": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "UTF-16": lambda data: data.decode().encode("utf-16"),
    "no last newline": bytes.rstrip,
}
# Each example imports into the same folder, as a user's imports do.
one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def read(data):
    with ExitStack() as closer:
        return list(read_cards(io.BytesIO(data), closer, silent, "", date.min)[0])


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("form", FORMATS)
def test_a_file_is_known_by_its_content_not_its_name(imported, form, saving):
    cards = imported(SAVINGS[saving](FORMATS[form]), "misleading.txt.xz")
    assert [(each.name, each.front.mana_cost) for each in cards] == [(name, "{1}{U}") for name in NAMES]
    assert cards.info.source == ("MTGJSON" if form == "atomic" else "Scryfall")


@pytest.mark.parametrize("form", FORMATS)
def test_cards_are_read_across_chunks(monkeypatch, form):
    whole = read(FORMATS[form])
    monkeypatch.setattr("kitgen.cards.sources.unpack.CHUNK_BYTES", 251)
    assert read(gzip.compress(FORMATS[form])) == whole


def test_the_first_card_comes_before_the_file_is_read_to_its_end():
    data = lines(*CARDS) * 5000
    file = io.BytesIO(data)
    with ExitStack() as closer:
        assert next(read_cards(file, closer, silent, "", date.min)[0]).name == "Lamp Moth"
    assert file.tell() < len(data) / 4


@pytest.mark.parametrize(
    ("data", "name", "day"),
    [
        (FORMATS["lines"], "oracle-cards-20260731210300.jsonl", "2026-07-31"),
        (FORMATS["atomic"], "copy-2026-12-01.json", "2026-11-22"),
        (json.dumps({"data": {"Moth": [entry("Moth")]}, "meta": {"date": "2021-03-04"}}).encode(), "x", "2021-03-04"),
    ],
)
def test_a_list_is_dated_by_its_content_or_else_its_name(imported, data, name, day):
    assert imported(gzip.compress(data), name).info.date == day


def assert_refused(imported, home, data, cause):
    imported(lines(card("Old Moth")))
    with pytest.raises(BadInput, match=f"cards.dat {cause}.*unchanged"):
        imported(data)
    assert [each.name for each in CardCache(home).current()] == ["Old Moth"]
    assert [path.name for path in home.iterdir()] == ["cards-1.sqlite"]


REFUSED = [
    (b"", "is empty"),
    (b" \r\n", "is empty"),
    (gzip.compress(b""), "is empty"),
    (b"PK\x05\x06" + bytes(18), "is an empty zip"),
    (b"[]", "holds no cards"),
    (b'{"name": "left-pad", "version": "1.0"}', "holds no cards"),
    (lines({"object": "ruling", "comment": "Moths fly."}), "holds no rulings"),
    (lines(card("Moth", layout="token")), "holds no cards"),
    (b'[{"name": "Moth", "quantity": 4, "mana_cost": "{R}"}]', "counts its cards"),
    (lines(*(each | {"count": 2} for each in CARDS)), "counts its cards"),
    (b'[{"name": "Moth", "mana_cost": "{R}", "type_line": "Instant"}]', "holds no cards"),
    (json.dumps(card("Moth")).encode(), "is a single card"),
    (json.dumps(card("Moth"), indent=2).encode() + b"\n", "is a single card"),
    (b"%PDF-1.7", "is a PDF"),
    (b"<!doctype html><title>Sign in to the Wi-Fi</title>", "is a web page"),
    (b"Deck\n4 Lamp Moth\n", "is a decklist"),
    (b"name,cost\nLamp Moth,1U\n", "is not JSON"),
    (json.dumps({"object": "list", "data": CARDS}).encode(), "is one page"),
    (b'{"meta": {}, "data": {"MTH": {"cards": []}}}', "is one of MTGJSON's files of sets"),
    (lines(CARDS[0]) + b"{moth}\n" + lines(CARDS[1]), "is damaged in line 2"),
    (gzip.compress(FORMATS["lines"])[:-8] + bytes(8), "is damaged"),
    *((data[:-30], "is cut off") for data in FORMATS.values()),
    *((pack(FORMATS["lines"])[:-30], "is cut off") for pack in PACKINGS.values()),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_refused_file_names_its_cause_and_leaves_the_old_list(imported, home, data, cause):
    assert_refused(imported, home, data, cause)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("bulk-data-new-2026-07-31.json", "is Scryfall's listing"),
        ("bulk-data-old-2022-01.json", "is Scryfall's listing"),
        ("scryfall-error-400.json", "is an error message from Scryfall"),
        ("rtr-174-jarad-golgari-lich-lord.jpg", "is a picture"),
    ],
)
def test_other_downloads_from_scryfall_are_refused(imported, home, samples, name, cause):
    assert_refused(imported, home, (samples / name).read_bytes(), cause)


@pytest.mark.parametrize(("name", "cause"), [("absent.json", "does not exist"), ("", "is a folder")])
def test_a_path_that_is_no_file_is_refused(home, tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        import_path(tmp_path / name, home)


@pytest.mark.parametrize("packing", ["plain", *PACKINGS])
@pytest.mark.parametrize("form", FORMATS)
def test_a_file_cut_anywhere_is_called_cut_off(form, packing):
    data = SAVINGS[packing](FORMATS[form]).rstrip(b"\n")
    for end in range(8, len(data), 1 if packing == "plain" else 7):
        if (form, packing) == ("lines", "plain") and b"\n" in data[end - 1 : end + 1]:
            continue  # Whole lines are a whole file.
        with pytest.raises(Unreadable, match="is cut off"):
            read(data[:end])


WORDS = st.sampled_from(["card", "split", "meld", "reversible_card", "a", "b", "A // B", " // ", "{9}", "\ud800", "\0"])
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS
KEYS = st.sampled_from(sorted({*card(""), *entry(""), "card_faces", "faceName", "side", "power", "legacy", "data"}))
FIELDS = st.dictionaries(
    KEYS,
    st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner), max_leaves=4),
    max_size=3,
)


@settings(one_folder, max_examples=40)
@given(FIELDS)
@example({"name": "Moth \ud800"})
@example({"power": 10**400})
def test_no_field_of_any_type_raises_anything_but_bad_input(imported, fields):
    odd, good = card("Odd Moth") | fields, card("Lamp Moth")
    as_atomic = {"data": {"Odd Moth": [entry("Odd Moth") | fields], "Lamp Moth": [entry("Lamp Moth")]}}
    for text in (f"{json.dumps(good)}\n{json.dumps(odd)}\n", json.dumps([odd, good]), json.dumps(as_atomic)):
        with suppress(BadInput):
            cards = imported(text.encode())
            assert cards.find("Lamp Moth").face.mana_cost == "{1}{U}"
            assert all(named.face.cost.value >= 0 for named in cards.search(Query()))


@one_folder
@given(
    st.sampled_from(list(FORMATS)), st.sampled_from(["plain", *PACKINGS]), st.integers(0, 999), st.binary(max_size=6)
)
def test_no_damage_raises_anything_but_bad_input(imported, form, packing, place, junk):
    data = SAVINGS[packing](FORMATS[form])
    place %= len(data)
    with suppress(BadInput):
        assert imported(data[:place] + junk + data[place + 3 :]).info.count > 0


@pytest.mark.parametrize("value", ["9" * 5000, "1e" + "9" * 30, "[" * 5000 + "]" * 5000], ids=["long", "huge", "deep"])
@pytest.mark.parametrize("form", FORMATS)
def test_no_outsize_value_raises_anything_but_bad_input(imported, form, value):
    with suppress(BadInput):
        assert imported(FORMATS[form].replace(b'"Flying"', value.encode(), 1)).find("Wick Moth")
