"""From the Print page's form to a preview."""

import re
from contextlib import closing

import pypdfium2
import pytest

from helper.printing.form import PrintForm
from helper.printing.job import make_preview
from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput
from kitgen.paper.pieces.registry import PIECES
from kitgen.paper.printing import options_for
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import page_texts


@pytest.fixture
def preview(starter):
    def make(what, file=None, file_name="", **fields):
        return make_preview(PrintForm({"what": what, "paper": "a4"} | fields, file, file_name), VARIANTS, starter)

    return make


def words(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


@pytest.mark.parametrize("what", [*VARIANTS, *PIECES])
def test_page_gives_the_bytes_that_the_command_writes(preview, run, tmp_path, what):
    run("print", what, "--paper", "a4", "-o", tmp_path)
    source = "built" if "seed" in options_for(what, VARIANTS) else ""
    assert preview(what, source=source).pdf == (tmp_path / f"{what}.pdf").read_bytes()


def test_control_of_paper_is_the_commands(preview, run, tmp_path):
    flags = "--paper letter --ink-saver --gap 2.5 --scale 98 --cuts lines --backs --back-offset=-1.5,2 --seed 3"
    assert run("print", "cost-cards", *flags.split(), "--variant", "tank", "-o", tmp_path).exit_code == 0
    typed = {"ink_saver": "on", "gap": "2,5 mm", "scale": " 98% ", "cuts": "lines", "right": "−1.5", "down": "2"}
    made = preview("cost-cards", paper="letter", backs="on", source="built", seed="3", variant="tank", **typed)
    assert made.pdf == (tmp_path / "cost-cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("fields", "flags"),
    [
        ({"variant": "tank", "seed": "0"}, "tank --seed 0"),
        ({"variant": "tank", "size": "90"}, "tank --size 90"),
        ({"variant": "mckeown", "staples": "on"}, "mckeown --staples"),
        ({"variant": "real", "colours": "RG", "format": "legacy"}, "real --colours RG --format legacy"),
    ],
)
def test_built_deck_is_the_commands_and_is_the_one_on_paper(preview, run, starter, fields, flags):
    made = preview("decklist", source="built", **fields)
    assert made.deck.text + "\n" == run("deck", "build", *flags.split()).stdout
    printed = words(made.pdf)
    names = [entry.card.front.name for entry in read_deck(made.deck.text.encode(), starter).main]
    assert (made.deck.report.ok, [name for name in names if name not in printed]) == (True, [])


def test_kit_of_two_decks_says_how_many_it_holds(preview):
    both, one = (preview("real", with_deck="proxies", source="built", colours=colours) for colours in ("", "R"))
    assert ("holds 2 decks" in both.warnings[0], "deck 2" in words(both.pdf)) == (True, True)
    assert ("holds one" in one.warnings[0], "deck 2" in words(one.pdf)) == (True, False)


def test_deck_from_a_collection_says_what_is_missing(preview):
    made = preview("mckeown", source="collection", pasted="2 Counterspell\n1 Zzyzx the Unknown")
    assert "2 Counterspell" in made.deck.text
    assert sum(int(gap.split()[0]) for gap in made.deck.missing) == 148 - made.deck.size
    assert any("Line 2" in warning for warning in made.deck.warnings)


def test_own_deck_is_checked_only_against_a_variant(preview):
    deck = {"source": "own", "pasted": "\n\n4 Exploration\n1 Zzyzx"}
    unchecked = preview("decklist", **deck).deck
    assert (unchecked.report, unchecked.size, unchecked.warnings[0][:7]) == (None, 5, "Line 4:")
    assert "Exploration" in " ".join(preview("decklist", variant="pangea", **deck).deck.report.problems)
    assert "148" in " ".join(preview("mckeown", variant="pangea", **deck).deck.report.problems)


def test_file_is_taken_over_pasted_text_in_any_encoding(preview):
    made = preview("decklist", "3 Duress".encode("utf-16"), "C:\\decks\\Black.txt", source="own", pasted="1 Opt")
    assert (made.name, made.deck.size, "Duress" in words(made.pdf)) == ("decklist - Black", 3, True)


def test_choice_that_changes_nothing_is_not_read(preview):
    junk = dict.fromkeys(("count", "gap", "scale", "cuts", "right", "with_deck", "size", "colours", "format"), "?")
    assert preview("decklist", source="built", **junk).pdf == preview("decklist").pdf


def test_flood_of_warnings_is_cut_short_and_says_so(preview):
    warnings = preview("decklist", source="own", pasted="1 Opt\n" + "0 Duress\n" * 250).deck.warnings
    assert (len(warnings), warnings[-1][:12]) == (201, "And 50 more.")


@pytest.mark.parametrize(
    ("what", "fields", "cause"),
    [
        ("nothing", {}, "no kit or piece “nothing”"),
        ("slowtrip", {"count": "0"}, "not 0"),
        ("slowtrip", {"count": "²"}, "“How many” takes a whole number"),
        ("slowtrip", {"gap": "nan"}, "“Gap” takes a number, not “nan”"),
        ("slowtrip", {"scale": "0.98"}, "percentage"),
        ("slowtrip", {"paper": "a3"}, "a4 or letter"),
        ("decklist", {"seed": "9" * 5000}, "“Seed” takes a whole number"),
        ("decklist", {"source": "own"}, "Paste your decklist"),
        ("decklist", {"source": "own", "file": b"%PDF-1.4", "file_name": "deck.pdf"}, "deck.pdf: "),
        ("decklist", {"source": "built", "variant": "chess"}, "chess"),
        ("decklist", {"source": "built", "variant": "tank", "size": "0"}, "Choose a size"),
        ("decklist", {"source": "built", "variant": "real", "colours": "WUB"}, "up to 2 colours"),
        ("decklist", {"source": "built", "variant": "real", "format": "pauper"}, "not “pauper”"),
        ("mckeown", {"source": "collection", "pasted": "1 Zzyzx"}, "No card of the collection fits"),
    ],
)
def test_bad_input_is_refused_with_its_cause(preview, what, fields, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        preview(what, **fields)


@pytest.mark.parametrize(("kit", "extra"), [("tank", "a land deck of 40"), ("trippin", "reminders")])
def test_kit_does_not_ask_for_what_it_holds(preview, kit, extra):
    def asks(what, **fields):
        return any(extra in note for note in preview(what, source="built", **fields).deck.report.notes)

    assert (asks(kit), asks(kit, count="2"), asks("decklist", variant=kit)) == (False, True, True)


@pytest.mark.parametrize(
    ("kit", "fields", "origin"),
    [
        ("tank", {"size": "45"}, "A tank, built from seed 1."),
        ("real", {"colours": "R"}, "in red, built from seed 1."),
        ("tank", {"source": "collection", "pasted": "4 Duress"}, "A tank, built from your collection."),
        ("tank", {"source": "own", "pasted": "4 Duress"}, "Your own deck."),
    ],
)
def test_contents_say_where_the_deck_came_from(preview, kit, fields, origin):
    assert origin in words(preview(kit, with_deck="proxies", **{"source": "built"} | fields).pdf)


def test_records_list_the_creatures_of_both_decks_that_a_kit_holds(preview, starter):
    printed = words(preview("real", with_deck="proxies", source="built").pdf)
    records = printed[: printed.index("· Markers")]
    for seed in ("1", "2"):
        deck = read_deck(preview("real", source="built", seed=seed).deck.text.encode(), starter)
        creatures = [entry.card.front.name for entry in deck.main if entry.card.front.is_creature]
        assert creatures
        assert [name for name in creatures if name not in records] == []


@pytest.mark.parametrize(
    "what",
    [
        name
        for name in (*VARIANTS, *PIECES)
        if "deck" in options_for(name, VARIANTS, "proxies" if name in VARIANTS else None)
    ],
)
def test_whatever_takes_a_deck_refuses_one_too_large(preview, what):
    with_deck = "" if "deck" in options_for(what, VARIANTS) else "proxies"
    with pytest.raises(BadInput, match="This deck has 10,001"):
        preview(what, source="own", with_deck=with_deck, pasted="10000 Opt\nSideboard\n1 Duress")


def test_calibration_sheet_names_the_pages_fields_and_the_flags(preview):
    blank, moved = (words(preview("calibration", **offset).pdf) for offset in ({}, {"right": "3", "down": "-1"}))
    assert "“Scale” on the Print page or for --scale" in blank
    assert "“Backs right” 1.5 and “Backs down” -2" in blank
    assert "“Backs right” 3 and “Backs down” -1" in moved
    assert "--back-offset 3,-1" in moved


def test_the_short_game_is_the_commands(preview, run, tmp_path):
    run("print", "decklist", "--variant", "real", "--short", "--paper", "a4", "-o", tmp_path)
    short = preview("decklist", source="built", variant="real", short="on")
    assert (short.deck.size, short.deck.report.ok) == (60, True)
    assert short.pdf == (tmp_path / "decklist.pdf").read_bytes()


def test_the_page_offers_small_cards_and_land_mats(preview):
    texts = page_texts(preview("tank", with_deck="cost-cards", small="on", land_mats="on").pdf)
    assert [text.startswith("Land mat") for text in texts].count(True) == 2
    assert max(text.count("Playtest card") for text in texts) == 16


@pytest.mark.parametrize("fields", [{"what": "friday"}, {"what": "crib", "variant": "friday"}])
def test_a_deleted_kind_is_refused_without_a_list_of_ids(starter, fields):
    with pytest.raises(BadInput, match=r"“friday”\. Its kind may have been deleted\. Reload this page\.$"):
        make_preview(PrintForm(fields), VARIANTS, starter)
