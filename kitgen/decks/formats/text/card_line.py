"""One card's line of text: its count, its name, and the marks that programs put around them."""

import re

from msgspec import Struct
from msgspec.structs import replace

from kitgen.decks.formats.headings import zone_named
from kitgen.decks.formats.marks import is_marked_as_token, unread, without_mark
from kitgen.decks.formats.row import DeckPart, quoted
from kitgen.decks.matching import Matcher

_PREFIX = re.compile(r"([^\W\d]+(?: [^\W\d]+)?) ?: ?(.+)")
_COUNT_FIRST = re.compile(
    r"""[x×]? ?"?([0-9]{1,3}(?:,[0-9]{3}){1,3}(?=x? )|\d{1,12})(?:[.,]00?)?"?"""
    r"(?: ?[x×](?: |(?=(?-i:[A-Z][a-z])|\{))| ?[,;|:] ?| [-–] | )(.+)",
    re.I,
)
_COUNT_LAST = re.compile(r"""(.+?)(?: [x×*] ?([0-9]{1,9})| \(?([0-9]{1,9})[x×]\)?| ?[,;:] ?"?([0-9]{1,9})"?)""", re.I)
_NUMBER_LAST = re.compile(r"(.+?)(?: [-–])? \(?#?([0-9]{1,4})\)?")
_COPIES = re.compile(
    r"^([0-9]{1,9}) (?:copy of |copies (?:of )?)"
    r"|(?:,| [-–])? \(?([0-9]{1,9}) ?(?:cop(?:y|ies)|pcs)\)?| \([x×] ?([0-9]{1,9})\)",
    re.I,
)
_RANGE = re.compile(r"([0-9]{1,3})(?: ?[-–/] ?| or | to )([0-9]{1,3})x? (?=\D)", re.I)
_NUMBERED = re.compile(r"[0-9]{1,5}[.)] (?=\S)")
_COMMENT = re.compile(r" (?:#(?![0-9]+\b)|\^[^^]*\^).*")
_STARRED = re.compile(r" \*[^* ][^*]*\*")
_CATEGORIES = re.compile(r" \[([^\[\]]*)\]")
_ARCHIDEKT = re.compile(r"[0-9]+x .* \(\w+\) \S+ (?:\*\w\* )?\[")
_SET_FIRST = re.compile(r"^\[[^\[\]]*\] ?(?=[^\]\s])")
_LINKED = re.compile(r"\[\[([^\[\]]+)\]\]|\[([^\[\]]+)\]\(http[^ ]*\)")
# In the order that they come off. A few names hold brackets or a slash, so the card list is asked at each step.
_SUFFIXES = (
    re.compile(r"\+? ?\|.*"),  # Forge's Name|SET|art.
    re.compile(r" (?:[$€£] ?[0-9.,]+|[0-9.,]+ ?[$€£])$"),
    re.compile(r" (?:\{[^{}]+\})+$"),
    re.compile(r" ?[(<][^()<>]*[)>](?: #?[^ ()]*[0-9★][^ ()]*| [A-Z]{1,3})?$"),  # (M10) 146
    re.compile(r" ?[(<].*"),
)
_TRAILING_REMARK = re.compile(r" (?://|--?|[–—]) .*")


class CardLine(Struct, frozen=True):
    count: int | None
    name: str
    zone: DeckPart | None = None  # Where the line itself says that it belongs.
    is_unsure: bool = False  # The count follows the name with no "x", as a collector number would.
    remark: str = ""
    is_token: bool = False  # The line marks it as one.


def read_card_line(text: str, names: Matcher) -> CardLine:
    card = _card_line(text, names)
    if is_marked_as_token(_COMMENT.sub("", text), card.name, names):
        return replace(card, is_token=True)
    if card.zone is DeckPart.TOKENS and names.is_full_name(card.name):
        return replace(card, zone=DeckPart.MAYBEBOARD if "{nodeck}" in text.casefold() else DeckPart.MAIN)
    return card


def _card_line(text: str, names: Matcher) -> CardLine:
    zone: DeckPart | None = None
    if (prefix := _PREFIX.fullmatch(text)) and (named := zone_named(prefix[1])) not in (None, DeckPart.MAIN):
        zone, text = named, prefix[2]
    if tagged := _tagged_zone(text):
        zone = tagged
    else:
        text, marked = without_mark(text, names)
        zone = marked or zone
    text = _COMMENT.sub("", text)
    if numbered := _NUMBERED.match(text):
        text = text[numbered.end() :]
    if (span := _RANGE.match(text)) and not names.has(text):
        count = max(int(span[1]), int(span[2]))
        remark = f"{quoted(span[0].strip())} is read as {count}. Write one number to choose."
        return CardLine(count, bare_name(text[span.end() :], names), zone, remark=remark)
    card = _counted(text, names)
    if copies := _COPIES.search(text) if card.count is None else _COPIES.match(text):
        text = text[: copies.start()] + text[copies.end() :] or text
        card = CardLine(int(copies[1] or copies[2] or copies[3]), bare_name(text, names))
    return replace(card, zone=zone, remark=unread(text.partition(card.name)[2], names))


def read_name_cell(text: str, names: Matcher) -> CardLine:
    """Read a table's cell, whose count stands in another."""
    text, zone = without_mark(text, names)
    name = bare_name(text, names)
    remark = unread(text.partition(name)[2], names)
    return CardLine(None, name, zone, remark=remark, is_token=is_marked_as_token(text, name, names))


def _counted(text: str, names: Matcher) -> CardLine:
    if first := _COUNT_FIRST.fullmatch(text):
        # "1996 World Champion" is a card, and so is "70,000 Light-Years from Home".
        if len(first[1]) > 1 and names.has(whole := bare_name(text, names)):
            return CardLine(None, whole)
        return CardLine(int(first[1].replace(",", "")), bare_name(first[2], names))
    if not names.has(text) and (last := _COUNT_LAST.fullmatch(text)):
        return CardLine(int(last[2] or last[3] or last[4]), bare_name(last[1], names), is_unsure=bool(last[4]))
    return CardLine(None, bare_name(text, names))


def with_number_last(text: str, names: Matcher) -> CardLine | None:
    """Read `Name 4` or `Name (4)`, which in a list whose counts come first would be a heading."""
    found = _NUMBER_LAST.fullmatch(text)
    if found and not found[1].endswith((")", "]")) and not names.has(text) and names.nearly_has(found[1]):
        return CardLine(int(found[2]), found[1], is_unsure=True)
    return None


def bare_name(text: str, names: Matcher) -> str:
    """Take off the set, collector number, finish and tags."""
    name = _LINKED.sub(lambda link: link[1] or link[2], unquoted(text))
    name = _CATEGORIES.sub("", _STARRED.sub("", _SET_FIRST.sub("", name))).strip()
    for suffix in _SUFFIXES:
        shorter = suffix.sub("", name)
        if shorter and shorter != name and not names.has(name):
            name = shorter
    shorter = _TRAILING_REMARK.sub("", name)
    if shorter != name and not names.nearly_has(name) and names.has(shorter):
        name = shorter
    return name or text


def unquoted(text: str) -> str:
    """A spreadsheet quotes a cell that holds a comma."""
    inner = text[1:-1]
    is_quoted = inner and text[0] == text[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"').strip() or text if is_quoted else text


def _tagged_zone(text: str) -> DeckPart | None:
    folded = text.casefold()
    if "*cmdr*" in folded or "!commander" in folded.replace("#!", ""):
        return DeckPart.COMMANDER
    # Archidekt's first category is the card's own, and {noDeck} alone keeps a card out of the deck.
    for categories in _CATEGORIES.findall(folded):
        first = categories.partition(",")[0]
        zone = zone_named(first.partition("{")[0])
        if zone in (DeckPart.SIDEBOARD, DeckPart.COMMANDER, DeckPart.COMPANION):
            return zone
        if "{nodeck}" in first:
            return DeckPart.TOKENS if zone is DeckPart.TOKENS else DeckPart.MAYBEBOARD
    return DeckPart.MAIN if _ARCHIDEKT.match(folded) else None
