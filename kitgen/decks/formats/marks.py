"""What a player types beside a card's name: where it goes, or a remark."""

import re

from kitgen.decks.formats.headings import zone_named
from kitgen.decks.formats.row import DeckPart, NameChecks, quoted

# Some of these name a card, so none is a heading.
_CUT = ("cut", "cuts", "out", "remove", "removed")
_WORDS = r"(?:(?:in|to|for) (?:the )?)?([^\W\d]+(?: board| deck)?)\??"
_BRACKETED = re.compile(rf"(?:^| ?)[(\[<*]{_WORDS}[)\]>*](?= |$)", re.IGNORECASE)
_TRAILING = re.compile(rf"(?: (?://|--?|[–—]) ?| # ){_WORDS}$", re.IGNORECASE)
_BARE = re.compile(r"(?: ?[,;:] ?| )(sb|sideboard|maybeboard|maybe\??|(?<=[,;:])side|(?<=[,;:] )side)$", re.IGNORECASE)
_TAG = re.compile(r"\[[^\[\]]*\]")
_REMARK = re.compile(r"\(([^()]+)\)| (?:--?|[–—]) (.+)")
_PRINTING = re.compile(r"[\w★#-]{1,6}|(?:non-?)?foil|etched|showcase|borderless|extended|[$€£ 0-9.,]+", re.IGNORECASE)


def zone_marked(text: str) -> DeckPart | None:
    """Read a mark beside a card, or in its row."""
    return DeckPart.MAYBEBOARD if text.casefold() in _CUT else zone_named(text)


def without_mark(text: str, names: NameChecks) -> tuple[str, DeckPart | None]:
    """Take off `(sideboard)`, `[maybe]`, `- SB` and the like."""
    for found in (*_BRACKETED.finditer(text), _TRAILING.search(text), _BARE.search(text)):
        if not found or (zone := zone_marked(found[1])) in (None, DeckPart.TOKENS, DeckPart.EXTRAS, DeckPart.DISPLAY):
            continue
        # Archidekt writes {noDeck} where a category keeps its cards out of the deck.
        is_category = found[0].casefold() == " [maybeboard]" and re.match("[0-9]+x ", text, re.IGNORECASE)
        rest = (text[: found.start()] + text[found.end() :]).strip()
        if rest and not is_category and not names.has(text.lstrip("0123456789x ")):
            return rest, zone
    return text, None


def unread(tail: str, names: NameChecks) -> str:
    """Remark on the text after a name, where that is more than a set, a finish or a comment."""
    comment = tail.partition(" // ")[2].strip()
    if comment and names.has(comment):
        return f"the second name, {quoted(comment)}, is ignored. Give each card a line of its own."
    for found in _REMARK.finditer(_TAG.sub("", tail)):
        if not _PRINTING.fullmatch(words := found[1] or found[2]):
            return f"the remark {quoted(words)} is ignored."
    return ""
