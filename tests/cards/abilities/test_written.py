"""The cards that are written out, and the starter list's abilities."""

import msgspec
import pytest

from kitgen.cards.abilities.grammar.faces import read_face
from kitgen.cards.abilities.notation import read, terms_in, written
from kitgen.cards.abilities.reading import (
    STARTER,
    WRITTEN,
    Plays,
    card_plays,
    face_script,
    is_read,
    notations_in,
    script_of,
)
from kitgen.cards.abilities.script import Do, Script
from kitgen.cards.abilities.terms import Target
from kitgen.cards.abilities.wording import words_for
from kitgen.cards.staples import staples_by_name
from kitgen.cards.starter.rows import cards_and_tokens
from tests.cards.starter.write_abilities import real_one, rows_from, without_lines

ROWS = notations_in(WRITTEN)


def test_every_written_row_is_whole_and_made_of_the_right_terms():
    for (name, _), notation in ROWS.items():
        script = read(notation)
        assert msgspec.convert(msgspec.to_builtins(script), Script) == script, name
        assert (written(script), is_read(script)) == (notation, True), name


def test_a_written_card_uses_each_target_that_it_asks_for():
    for (name, _), notation in ROWS.items():
        for body in (each for each in terms_in(read(notation)) if isinstance(each, Do) and each.aims):
            assert {each.place for each in terms_in(body) if isinstance(each, Target)} == {*range(len(body.aims))}, name


def test_the_rows_are_in_order_and_none_is_there_twice():
    names = [row.partition("\t")[0] for row in WRITTEN.read_text("utf-8").splitlines()[1:]]
    assert names == sorted({*names})


def test_every_written_row_is_a_real_face_that_the_grammar_cannot_read(full):
    for name, type_line in ROWS:
        face = full.find(name).face
        assert (face.name, face.type_line) == (name, type_line)
        assert not is_read(read_face(name, type_line, str(face.cost), face.size, face.text)), (
            f"Delete the row of {name}."
        )


def test_the_starter_lists_abilities_are_up_to_date(full):
    assert STARTER.read_text("utf-8").splitlines() == [*rows_from(full)], "Run tests.cards.starter.write_abilities."


def test_a_starter_card_or_token_plays_as_it_does_on_the_full_list(full):
    for ours in cards_and_tokens():
        real = real_one(ours, full)
        for face, real_face in zip(ours.faces, real.faces, strict=True):
            assert written(face_script(ours, face)) == without_lines(face_script(real, real_face)), face.name


def test_tokens_that_differ_only_in_their_text_keep_their_own_abilities(starter):
    made = starter.tokens_of(starter.find("Wurmcoil Engine").card)
    assert [written(face_script(each, each.front)) for each in made] == [
        '[Keyword("deathtouch")]',
        '[Keyword("lifelink")]',
    ]


@pytest.mark.parametrize("is_summary", [True, False])
@pytest.mark.parametrize("name", ["Equal Treatment", "Lightning Bolt"])
def test_a_made_up_token_does_not_get_the_abilities_of_its_namesake(name, is_summary):
    assert script_of(name, "Token Creature", "", "1/1", "", is_summary=is_summary) == ()


def test_a_summary_is_never_parsed():
    assert not is_read(script_of("Moth Study", "Sorcery", "{U}", "", "Draw a card.", is_summary=True))
    assert is_read(script_of("Moth Study", "Sorcery", "{U}", "", "Draw a card.", is_summary=False))


def test_a_card_plays_in_part_if_only_one_of_its_faces_is_read(starter):
    assert card_plays(starter.find("Archangel Avacyn").card) is Plays.PART


def test_most_staples_play_whole(starter):
    whole = [name for name in staples_by_name() if card_plays(starter.find(name).card) is Plays.WHOLE]
    assert len(whole) / len(staples_by_name()) >= 0.8


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Arcane Denial", "counter target spell; at the next upkeep: its controller draws up to two cards"),
        ("Keep Safe", "counter target spell aimed at a permanent you control"),
        ("Frost Titan", "the controller of the other one may pay {2}"),
        ("Rekindling Phoenix", "named Rekindling Phoenix"),
    ],
)
def test_a_card_of_our_decks_means_the_right_player_and_card(starter, name, words):
    named = starter.find(name)
    assert words in words_for(face_script(named.card, named.face))
