"""One card, as text for a terminal and as JSON."""

import textwrap
from pathlib import Path

from kitgen.cards.abilities.reading import Plays, card_plays
from kitgen.cards.card import Card, Face
from kitgen.cards.cost import COLOUR_NAMES
from kitgen.cards.rulings.stored import Ruling, rulings_of
from kitgen.messages.words import listed, tidy

_TEXT_WIDTH = 78
_PLAYS = {
    Plays.WHOLE: "At an automatic table it plays by itself.",
    Plays.PART: "At an automatic table it plays in part, and you do the rest by hand.",
    Plays.BY_HAND: "At an automatic table you play it by hand.",
}


def card_text(card: Card, folder: Path) -> str:
    statuses = [f"{name.title()}: {status.replace('_', ' ')}" for name, status in card.statuses.items()]
    standing = "It is not a card, so it cannot be called." if card.is_token else ", ".join(statuses)
    rulings = [_ruling_text(ruling) for ruling in rulings_of(card, folder)]
    parts = [*map(_face_text, card.faces), textwrap.fill(standing, _TEXT_WIDTH), _PLAYS[card_plays(card)]]
    return "\n\n".join(filter(None, [*parts, "\n".join(["Rulings", *rulings]) if rulings else ""]))


def card_json(card: Card, folder: Path) -> dict[str, object]:
    return {
        "name": card.name,
        "faces": [face_json(face) for face in card.faces],
        "legalities": {name: status.value for name, status in card.statuses.items()},
        "plays": card_plays(card).value,
        "rulings": [{"date": each.date, "text": each.text} for each in rulings_of(card, folder)],
    }


def face_json(face: Face) -> dict[str, object]:
    return {
        "name": face.name,
        "mana_cost": face.mana_cost,
        "type_line": face.type_line,
        "text": face.text,
        "power": face.power or None,
        "toughness": face.toughness or None,
        "loyalty": face.loyalty or None,
    }


def _face_text(face: Face) -> str:
    rules = [textwrap.fill(line, _TEXT_WIDTH) for line in face.text.splitlines()]
    title = f"{face.name}  {face.mana_cost or ''}".rstrip()
    colours = listed(COLOUR_NAMES[letter].lower() for letter in face.indicator)
    colour = f"Colour: {colours}" if colours else ""
    return "\n".join(filter(None, [title, face.type_line, colour, *rules, face.size]))


def _ruling_text(ruling: Ruling) -> str:
    note = "(Scryfall's note)" if ruling.is_note else ""
    return textwrap.fill(tidy(f"{ruling.date} {note} {ruling.text}"), _TEXT_WIDTH, subsequent_indent="  ")
