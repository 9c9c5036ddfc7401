"""What stands beside a card's name: where it goes, that it is a token, or a remark."""

import re

from kitgen.decks.formats.headings import zone_named
from kitgen.decks.formats.row import PLAYED, DeckPart, quoted
from kitgen.decks.matching import Matcher

# Some of these name a card, so none is a heading.
_CUT = ("cut", "cuts", "out", "remove", "removed")
_WORDS = r"(?:(?:in|to|for) (?:the )?)?([^\W\d]+(?: board| deck)?)\??"
_BRACKETED = re.compile(rf"(?:^| ?)[(\[<*]{_WORDS}[)\]>*](?= |$)", re.IGNORECASE)
_TRAILING = re.compile(rf"(?: (?://|--?|[–—]) ?| # ){_WORDS}$", re.IGNORECASE)
_BARE = re.compile(r"(?: ?[,;:] ?| )(sb|sideboard|maybeboard|maybe\??|(?<=[,;:])side|(?<=[,;:] )side)$", re.IGNORECASE)
_TAG = re.compile(r"\[[^\[\]]*\]")
_REMARK = re.compile(r"\(([^()]+)\)| (?:--?|[–—]) (.+)")
_PRINTING = re.compile(r"[\w★#-]{1,6}|(?:non-?)?foil|etched|showcase|borderless|extended|[$€£ 0-9.,]+", re.IGNORECASE)
# A token's set is its cards' set with a T in front. Real sets have three signs, such as THS, but for these.
_SET_CODE = re.compile(r"t(?!bth|dag|fth|hp[123])[a-z0-9]{3}", re.IGNORECASE)
_FIRST_SET = re.compile(r"[(\[<|] ?(\w+)(?:[:#]\w+)? ?(?:[)\]>|]|$)( ?#?[0-9])?")
_TOKEN_WORD = re.compile(r"[(\[<*]token[)\]>*]| [-–—] token$", re.IGNORECASE)


def zone_marked(text: str) -> DeckPart | None:
    """Read a mark beside a card, or in its row."""
    return DeckPart.MAYBEBOARD if text.casefold() in _CUT else zone_named(text)


def without_mark(text: str, names: Matcher) -> tuple[str, DeckPart | None]:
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


def unread(tail: str, names: Matcher) -> str:
    """Remark on the text after a name, where that is more than a set, a finish or a comment."""
    comment = tail.partition(" // ")[2].strip()
    if comment and names.has(comment):
        return f"the second name, {quoted(comment)}, is ignored. Give each card a line of its own."
    for found in _REMARK.finditer(_TAG.sub("", tail)):
        if not _PRINTING.fullmatch(words := found[1] or found[2]):
            return f"the remark {quoted(words)} is ignored."
    return ""


def is_token_set(code: str, name: str, names: Matcher) -> bool:
    return bool(_SET_CODE.fullmatch(code)) and names.may_be_token(name)


def is_marked_as_token(line: str, name: str, names: Matcher) -> bool:
    """Look for `(TMH1) 5`, `[TMH1]`, `|TMH1` or `(token)`. A remark such as `(test)` is no set."""
    marks = line.replace(name, "", 1)
    # Square brackets after a set hold a category, where players file the cards that make tokens.
    printing = _FIRST_SET.search(marks)
    if (word := _TOKEN_WORD.search(marks)) and not (word[0][0] == "[" and names.is_full_name(name)):
        return True
    if not printing:
        return False
    code, number = printing.groups()
    return bool(number or code.isupper() or not code.isalpha()) and is_token_set(code, name, names)


def under_heading(zone: DeckPart, name: str, names: Matcher) -> DeckPart:
    """Players also file the cards that make tokens under "Tokens"."""
    return DeckPart.MAIN if zone is DeckPart.TOKENS and names.is_full_name(name) else zone


def zone_of(name: str, zone: DeckPart, names: Matcher, is_marked: bool = False) -> DeckPart:
    """A token is in neither deck nor sideboard, wherever it is written."""
    return DeckPart.TOKENS if zone in PLAYED and (is_marked or names.is_token(name)) else zone
