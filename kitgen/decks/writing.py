"""A deck as a plain decklist."""

from kitgen.decks.building.shortfall import shortfall_comments
from kitgen.decks.deck import Deck, Entry


def deck_text(deck: Deck) -> str:
    """Write lines that read back as the same cards, under comments that say what a short deck lacks."""
    lines = [*shortfall_comments(deck), *map(_line, deck.main)]
    if deck.sideboard:
        lines += ["", "Sideboard", *map(_line, deck.sideboard)]
    if deck.tokens:
        # Under the heading alone, a token that shares a card's name would be read as the card.
        lines += ["", "Tokens", *(f"{_line(entry)} (token)" for entry in deck.tokens)]
    return "\n".join(lines).lstrip("\n")


def _line(entry: Entry) -> str:
    return f"{entry.count} {entry.name}"
