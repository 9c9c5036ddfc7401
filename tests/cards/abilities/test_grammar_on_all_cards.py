"""The grammar, on the full card list."""

import gzip
import json

import msgspec
import pytest

from kitgen.cards.abilities.grammar.faces import read_face
from kitgen.cards.abilities.notation import read, terms_in, written
from kitgen.cards.abilities.reading import is_read
from kitgen.cards.abilities.script import Script, Spell
from kitgen.cards.card import Format, Status


def read_with(face, text):
    return read_face(face.name, face.type_line, face.mana_cost or "", face.size, text)


def test_every_card_gives_a_sound_script_and_over_half_of_legacy_plays_whole(full):
    seen, legal = set(), []
    for card in full:
        scripts = [read_with(face, face.text) for face in card.faces]
        for face, script in zip(card.faces, scripts, strict=True):
            is_spell = "Instant" in face.type_line or "Sorcery" in face.type_line
            assert sum(isinstance(each, Spell) for each in script) == is_spell, face.name
            for ability in {*script} - seen:
                assert msgspec.convert(msgspec.to_builtins((ability,)), Script) == (ability,), face.name
                assert read(written(ability)) == ability, face.name
                lines = [getattr(each, "line", None) or 0 for each in terms_in(ability)]
                assert max(lines) <= face.text.count("\n"), face.name
            seen |= {*script}
        if card.statuses.get(Format.LEGACY) is Status.LEGAL:
            legal.append(all(map(is_read, scripts)))
    assert sum(legal) / len(legal) > 0.54


@pytest.fixture(scope="module")
def texts_of_2022(shared):
    with gzip.open(shared / "cards" / "AtomicCards-2022.json.gz") as file:
        return {name: faces[0].get("text", "") for name, faces in json.load(file)["data"].items()}


def test_a_card_reads_alike_in_its_wording_of_2022(full, texts_of_2022):
    faces = [card.front for card in full if len(card.faces) == 1 and card.name in texts_of_2022][::8]
    pairs = [
        (new, read_with(face, old))
        for face in faces
        if (old := texts_of_2022[face.name]) != face.text and is_read(new := read_with(face, face.text))
    ]
    assert len(pairs) > 500
    assert sum(new == old for new, old in pairs) / len(pairs) > 0.98  # The rest have had errata.
