"""The words that head a part of a decklist."""

import re
import unicodedata

from kitgen.decks.formats.row import DeckPart

# None of these may be the name of a card.
_WORDS = {
    DeckPart.MAIN: "deck main maindeck mainboard decklist md",
    DeckPart.SIDEBOARD: "sideboard side sidedeck sb reserve",
    DeckPart.COMMANDER: "commander commanders cmdr commandzone oathbreaker signaturespell",
    DeckPart.COMPANION: "companion companions",
    DeckPart.MAYBEBOARD: "maybeboard maybe maybes considering wishlist acquireboard scratchpad",
    DeckPart.TOKENS: "token tokens emblems tokensextras",
    DeckPart.EXTRAS: "planes schemes attractions contraptions stickers planardeck schemedeck attractiondeck "
    "contraptiondeck stickersheets",
    DeckPart.DISPLAY: "displaycommander displaycommanders oversized oversizedcommander oversizedcommanders",
}
# In the other languages of Arena and of printed cards.
_FOREIGN_WORDS = {
    DeckPart.MAIN: "mazo mazzo baralho колода デッキ 덱 套牌",
    DeckPart.SIDEBOARD: "réserve reserva banquillo сайдборд резерв дополнительнаяколода "
    "サイドボード 사이드보드 备牌 備牌",
    DeckPart.COMMANDER: "kommandeur commandant comandante командир 統率者 커맨더 사령관 指挥官 指揮官",
    DeckPart.COMPANION: "gefährte compagnon compañero companheiro compagno компаньон напарник 相棒 단짝 行侣 行侶",
    DeckPart.TOKENS: "fichas jetons pedine spielsteine фишки トークン 토큰 衍生物",
}
_FOREIGN_ZONES = {word: zone for zone, words in _FOREIGN_WORDS.items() for word in words.split()}
_ZONES = {word: zone for zone, words in _WORDS.items() for word in words.split()} | _FOREIGN_ZONES
_TYPES = (
    "creature|land|instant|sorcery|sorceries|sorc|artifact|enchantment|planeswalker|battle|spell|other|"
    "noncreature|nonland|nonbasic|basic|and"
)
_COLOURS = "white|blue|black|red|green|multicolou?r(?:ed)?|colou?rless"
_GROUP = re.compile(f"(?:(?:{_TYPES}|{_COLOURS})s?){{1,4}}")
_NOT_A_WORD = re.compile(r"\b(?:cards?|total|distinct|unique)\b|(?<=[0-9])x\b|\bx(?=[0-9])|[\W\d_]")


def zone_named(text: str) -> DeckPart | None:
    """Read `Sideboard`, `SIDEBOARD:`, `// 15 Sideboard`, `[sideboard]`, `Sideboard (15 cards)` and the like."""
    return _ZONES.get(_letters(text))


def is_foreign_heading(text: str) -> bool:
    return _letters(text) in _FOREIGN_ZONES


def is_group(text: str) -> bool:
    """Tell whether it heads cards of a type or colour, as `Creatures (13)` does."""
    return bool(_GROUP.fullmatch(_letters(text)))


def is_total(text: str) -> bool:
    """Recognise `Total`, `60 cards` and the like."""
    return any(map(str.isalpha, text)) and _letters(text) in ("", "sum", "totals", "grand", "subtotal")


def _letters(text: str) -> str:
    return _NOT_A_WORD.sub("", unicodedata.normalize("NFC", text).casefold())
