"""A deck as a plain decklist."""

from kitgen.decks.deck import Deck, Entry


def deck_text(deck: Deck) -> str:
    """Plain lines that read back as the same cards. The last has no line ending."""
    lines = [*map(_line, deck.main)]
    if deck.sideboard:
        lines += ["", "Sideboard", *map(_line, deck.sideboard)]
    return "\n".join(lines)


def _line(entry: Entry) -> str:
    return f"{entry.count} {entry.name}"
