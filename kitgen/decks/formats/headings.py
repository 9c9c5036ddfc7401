"""The words that head a part of a decklist."""

import re

from kitgen.decks.formats.row import Zone

# None of these may be the name of a card.
_WORDS = {
    Zone.MAIN: "deck main maindeck mainboard decklist md mazo mazzo",
    Zone.SIDEBOARD: "sideboard side sidedeck sb reserve réserve reserva banquillo",
    Zone.COMMANDER: "commander commanders cmdr commandzone oathbreaker signaturespell kommandeur commandant comandante",
    Zone.COMPANION: "companion companions gefährte compagnon compañero",
    Zone.MAYBEBOARD: "maybeboard maybe maybes considering wishlist acquireboard scratchpad",
    Zone.TOKENS: "token tokens emblems tokensextras",
    Zone.EXTRAS: "planes schemes attractions contraptions stickers planardeck schemedeck attractiondeck "
    "contraptiondeck stickersheets",
    Zone.DISPLAY: "displaycommander displaycommanders oversized oversizedcommander oversizedcommanders",
}
_ZONES = {word: zone for zone, words in _WORDS.items() for word in words.split()}
_TYPES = (
    "creature|land|instant|sorcery|sorceries|sorc|artifact|enchantment|planeswalker|battle|spell|other|"
    "noncreature|nonland|nonbasic|basic|and"
)
_COLOURS = "white|blue|black|red|green|multicolou?r(?:ed)?|colou?rless"
_GROUP = re.compile(f"(?:(?:{_TYPES}|{_COLOURS})s?){{1,4}}")
_NOT_A_WORD = re.compile(r"\b(?:cards?|total|distinct|unique)\b|(?<=[0-9])x\b|\bx(?=[0-9])|[\W\d_]")


def zone_named(text: str) -> Zone | None:
    """Of `Sideboard`, `SIDEBOARD:`, `// 15 Sideboard`, `[sideboard]`, `Sideboard (15 cards)` and the like."""
    return _ZONES.get(_letters(text))


def is_group(text: str) -> bool:
    """It heads cards of a type or colour, as `Creatures (13)` does."""
    return bool(_GROUP.fullmatch(_letters(text)))


def is_total(text: str) -> bool:
    """`Total`, `60 cards` and the like."""
    return any(map(str.isalpha, text)) and _letters(text) in ("", "sum", "totals", "grand", "subtotal")


def _letters(text: str) -> str:
    return _NOT_A_WORD.sub("", text.casefold())
