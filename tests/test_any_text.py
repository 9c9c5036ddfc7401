"""Seeded random text for dice and house rules, and names like markup on paper."""

import json
from contextlib import closing, suppress
from random import Random

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.files.decoding import decode_text
from kitgen.game.dice import read_dice_formula
from kitgen.messages.errors import BadInput
from kitgen.rule_files.house_rules import with_house_rules
from tests.rule_files.test_house_file import MANUAL

EXAMPLE = MANUAL.partition("```toml\n")[2].partition("```")[0].encode()
MARKUP = "<b>(Tj) \\n &amp; %s</i>"

_PLAIN = st.integers(-2, 12) | st.integers() | st.booleans() | st.text(max_size=8) | st.just(MARKUP)
_WRITTEN = st.recursive(_PLAIN, lambda inner: st.lists(inner, max_size=3), max_leaves=9).map(json.dumps)
_VALUES = _WRITTEN | st.sampled_from(["nan", "1e999", "2026-01-01", "{a = 1}", "0x" + "f" * 5000, "[" * 2000])
_KEYS = st.sampled_from(["life", "ban", "unban", "miscall_life", "to_hit", "quests", "level_cost", "life.x", '""'])


@settings(max_examples=400)
@given(
    st.text() | st.text("0123456789dD+-− ²٣") | st.from_regex(r"\d{0,4} ?[dD]\d{1,5}([+−-]\d{1,5})?", fullmatch=True)
)
def test_any_text_is_dice_that_read_back_and_roll_or_is_bad_input(text):
    try:
        formula = read_dice_formula(text)
    except BadInput:
        return
    assert read_dice_formula(str(formula)) == formula
    assert len(formula.roll(Random(1))) == sum(abs(count) for count, _ in formula.groups)


def assert_plays_or_is_refused(text):
    try:
        variants = with_house_rules(text)
    except BadInput as error:
        assert str(error).encode()
        return
    for variant in variants.values():
        assert variant.sections and variant.pocket(variant.rules)
        assert variant.start(["Ann", "Bo"], {}).life == variant.rules.life
        stored = json.loads(json.dumps(variant.house))
        assert variant.with_house_rules(stored).rules == variant.rules


@settings(max_examples=300)
@given(st.sampled_from(["pangea", "mckeown", "real", "trippin", "[real]"]), st.dictionaries(_KEYS, _VALUES, max_size=2))
def test_any_value_of_any_house_rule_plays_or_is_bad_input(heading, rules):
    assert_plays_or_is_refused(f"[{heading}]\n" + "".join(f"{key} = {value}\n" for key, value in rules.items()))


@settings(max_examples=300)
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 400), st.binary(max_size=4) | st.text(max_size=3).map(str.encode))
def test_any_damage_to_a_house_rules_file_plays_or_is_bad_input(place, lost, junk):
    with suppress(BadInput):  # Some bytes are no text at all.
        assert_plays_or_is_refused(decode_text(EXAMPLE[:place] + junk + EXAMPLE[place + lost :]))


@pytest.mark.parametrize("what", ["real", "decklist"])
def test_text_like_markup_prints_as_it_was_typed(run, tmp_path, what):
    rules = tmp_path / "rules.toml"
    rules.write_text(f"[real]\nquests = ['{MARKUP}']", encoding="utf-8")
    options = ("--deck", "-") if what == "decklist" else ("--house-rules", rules)
    assert run("print", what, "-o", tmp_path, *options, input=f"4 Duress\n1 {MARKUP} Moth\n").exit_code == 0
    read = MARKUP.replace("&amp;", "&") if what == "decklist" else MARKUP  # A list copied from a web page has entities.
    with closing(pypdfium2.PdfDocument(tmp_path / f"{what}.pdf")) as document:
        assert any(read in page.get_textpage().get_text_bounded() for page in document)
