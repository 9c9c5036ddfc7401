"""The words that head a part of a decklist."""

import re
import unicodedata

from kitgen.decks.formats.row import Zone

# None of these may be the name of a card.
_WORDS = {
    Zone.MAIN: "deck main maindeck mainboard decklist md",
    Zone.SIDEBOARD: "sideboard side sidedeck sb reserve",
    Zone.COMMANDER: "commander commanders cmdr commandzone oathbreaker signaturespell",
    Zone.COMPANION: "companion companions",
    Zone.MAYBEBOARD: "maybeboard maybe maybes considering wishlist acquireboard scratchpad",
    Zone.TOKENS: "token tokens emblems tokensextras",
    Zone.EXTRAS: "planes schemes attractions contraptions stickers planardeck schemedeck attractiondeck "
    "contraptiondeck stickersheets",
    Zone.DISPLAY: "displaycommander displaycommanders oversized oversizedcommander oversizedcommanders",
}
# In the other languages of Arena and of printed cards.
_FOREIGN_WORDS = {
    Zone.MAIN: "mazo mazzo baralho колода デッキ 덱 套牌",
    Zone.SIDEBOARD: "réserve reserva banquillo сайдборд резерв дополнительнаяколода サイドボード 사이드보드 备牌 備牌",
    Zone.COMMANDER: "kommandeur commandant comandante командир 統率者 커맨더 사령관 指挥官 指揮官",
    Zone.COMPANION: "gefährte compagnon compañero companheiro compagno компаньон напарник 相棒 단짝 行侣 行侶",
    Zone.TOKENS: "fichas jetons pedine spielsteine фишки トークン 토큰 衍生物",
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


def zone_named(text: str) -> Zone | None:
    """Of `Sideboard`, `SIDEBOARD:`, `// 15 Sideboard`, `[sideboard]`, `Sideboard (15 cards)` and the like."""
    return _ZONES.get(_letters(text))


def is_foreign_heading(text: str) -> bool:
    return _letters(text) in _FOREIGN_ZONES


def is_group(text: str) -> bool:
    """It heads cards of a type or colour, as `Creatures (13)` does."""
    return bool(_GROUP.fullmatch(_letters(text)))


def is_total(text: str) -> bool:
    """`Total`, `60 cards` and the like."""
    return any(map(str.isalpha, text)) and _letters(text) in ("", "sum", "totals", "grand", "subtotal")


def _letters(text: str) -> str:
    return _NOT_A_WORD.sub("", unicodedata.normalize("NFC", text).casefold())
