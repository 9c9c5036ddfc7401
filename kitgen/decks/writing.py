"""A deck as a plain decklist, with comments on what a short deck lacks. Those are read back with it."""

import re

from msgspec.structs import replace

from kitgen.decks.deck import Deck, Entry, Missing
from kitgen.messages.words import counted, tidy

_SIZES = re.compile(r"// This deck is \d+ cards? short: it has (\d{1,4}) of (\d{1,4})\.")
_MISSING = re.compile(r"// Missing: (([1-9]\d{0,3}) .{1,200})\.")
_CAP = re.compile(r"// (Creatures .{1,100}\.)")


def deck_text(deck: Deck) -> str:
    """Write lines that read back as the same cards, under comments that say what a short deck lacks."""
    lines = [*_shortfall_comments(deck), *map(_line, deck.main)]
    if deck.sideboard:
        lines += ["", "Sideboard", *map(_line, deck.sideboard)]
    if deck.tokens:
        # Under the heading alone, a token that shares a card's name would be read as the card.
        lines += ["", "Tokens", *(f"{_line(entry)} (token)" for entry in deck.tokens)]
    return "\n".join(lines).lstrip("\n")


def _line(entry: Entry) -> str:
    return f"{entry.count} {entry.name}"


def _shortfall_comments(deck: Deck) -> list[str]:
    if not deck.missing:
        return []
    comments = (
        f"This deck is {counted(deck.short, 'card')} short: it has {deck.size} of {deck.size + deck.short}.",
        deck.creature_cap,
        *(f"Missing: {each.what}." for each in deck.missing),
    )
    return [f"// {comment}" for comment in comments if comment]


def with_shortfall(deck: Deck, text: str) -> Deck:
    """The comments of its text hold only while they add up to what the deck lacks."""
    if not (sizes := _SIZES.search(text)) or (short := int(sizes[2]) - deck.size) <= 0:
        return deck
    lines = [tidy(line) for line in text.split("\n") if line.lstrip().startswith("//")]
    missing = tuple(Missing(int(found[2]), None, found[1]) for found in map(_MISSING.match, lines) if found)
    if sum(each.count for each in missing) != short:
        stale = f"The deck is {counted(short, 'card')} short, but its “Missing” lines add up otherwise and are ignored."
        return replace(deck, warnings=(*deck.warnings, stale))
    caps = (found[1] for found in map(_CAP.match, lines) if found and deck.size == int(sizes[1]))
    return replace(deck, missing=missing, creature_cap=next(caps, ""))
