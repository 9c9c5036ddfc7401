"""A card as Name it shows it: with nothing that gives its name away."""

import re

from msgspec.structs import replace

from kitgen.cards.card import Named
from kitgen.game.objects.facts import FaceFacts, facts_of

_TITLE = re.compile(r",| the | of ")
_STARTS_A_SENTENCE = re.compile(r"(^|[.:•—] )this card", re.MULTILINE)


def clue_of(named: Named) -> FaceFacts:
    """Two cards with the same clue cannot be told apart by it."""
    face = facts_of(named.card, named.face).face
    names, type_line = [face.name], face.type_line
    if "Legendary" in type_line:
        names.append(_TITLE.split(face.name)[0])
    if "Planeswalker" in named.face.types and " — " in type_line:
        type_line, walker = type_line.split(" — ", 1)
        names.append(walker)
    text = re.sub(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", "this card", face.text)
    return replace(face, name="Which card?", type_line=type_line, text=_STARTS_A_SENTENCE.sub(r"\1This card", text))
