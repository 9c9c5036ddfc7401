"""A card as Name it shows it: with nothing that gives its name away."""

import re

from msgspec.structs import replace

from kitgen.cards.card import Named
from kitgen.variants.engine.facts import FaceFacts, facts_of

_TITLE = re.compile(r",| the | of ")
_STARTS_A_SENTENCE = re.compile(r"(^|[.:•—] )this card", re.MULTILINE)


def clue_of(named: Named) -> FaceFacts:
    """Two cards with the same clue cannot be told apart by it."""
    face = facts_of(named.card, named.face).face
    own_name = _TITLE.split(face.name)[0] if "Legendary" in face.type_line else face.name
    names = "|".join(map(re.escape, (face.name, own_name)))
    text = re.sub(rf"(?<!\w)(?:{names})(?!\w)", "this card", face.text)
    type_line = face.type_line.partition(" —")[0] if "Planeswalker" in named.face.types else face.type_line
    return replace(face, name="Which card?", type_line=type_line, text=_STARTS_A_SENTENCE.sub(r"\1This card", text))
