"""What marks a line as a token: its name, its set's code, the word "token", or a heading."""

import re

from kitgen.decks.formats.row import PLAYED, DeckPart, NameChecks

# A token's set is its cards' set with a T in front. Real sets have three signs, such as THS, but for these.
_SET_CODE = re.compile(r"t(?!bth|dag|fth|hp[123])[a-z0-9]{3}", re.IGNORECASE)
_FIRST_SET = re.compile(r"[(\[<|] ?(\w+)(?:[:#]\w+)? ?(?:[)\]>|]|$)( ?#?[0-9])?")
_WORD = re.compile(r"[(\[<*]token[)\]>*]| [-–—] token$", re.IGNORECASE)


def is_token_set(code: str, name: str, names: NameChecks) -> bool:
    return bool(_SET_CODE.fullmatch(code)) and names.may_be_token(name)


def is_marked_as_token(line: str, name: str, names: NameChecks) -> bool:
    """Look for `(TMH1) 5`, `[TMH1]`, `|TMH1` or `(token)`. A remark such as `(test)` is no set."""
    marks = line.replace(name, "", 1)
    # Square brackets after a set hold a category, where players file the cards that make tokens.
    printing = _FIRST_SET.search(marks)
    if (word := _WORD.search(marks)) and not (word[0][0] == "[" and names.is_full_name(name)):
        return True
    if not printing:
        return False
    code, number = printing.groups()
    return bool(number or code.isupper() or not code.isalpha()) and is_token_set(code, name, names)


def under_heading(zone: DeckPart, name: str, names: NameChecks) -> DeckPart:
    """Players also file the cards that make tokens under "Tokens"."""
    return DeckPart.MAIN if zone is DeckPart.TOKENS and names.is_full_name(name) else zone


def zone_of(name: str, zone: DeckPart, names: NameChecks, is_marked: bool = False) -> DeckPart:
    """A token is in neither deck nor sideboard, wherever it is written."""
    return DeckPart.TOKENS if zone in PLAYED and (is_marked or names.is_token(name)) else zone
