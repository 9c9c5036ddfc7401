"""Bringing old and new Oracle text to one wording, and cutting it into sentences and words."""

import re

from kitgen.cards.abilities.grammar.vocabulary import SUBTYPES

_REMINDER = re.compile(r" ?\([^()]*\)")
_ITSELF = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|permanent|planeswalker|token|spell|card|Aura|Equipment|Vehicle"
    r"|Spacecraft)\b(?! (?:type|card))"
)
_QUOTE = re.compile(r'"[^"]*"')
_GIVES_ITSELF = re.compile(r"~ (?:gets \S+(?: and|,) )?(?:has|gains) [\w ,]*$")
_WORD = re.compile(r'"[^"]*"|(?:\{[^{}]*\})+|[+-]?[\dx]+/[+-]?[\dx]+|\'s\b|\w+(?:-\w+|/or|\'(?!s\b)\w+)*|\S')
_SENTENCE = re.compile(r'(?:"[^"]*"|[^".])+')
_LABEL = re.compile(r"^(• )?([A-Z][^—:•{\"]{1,40}) — (?=\S)")
# These look like ability words, and have rules.
_RULED_LABELS = re.compile(
    r"[IVX, ]+$|(?:Exhaust|Max speed|Power-up|Boast|To solve|Solved|Forecast|Companion|Visit|Prize|Choose|When|At)\b"
)
_REWORDINGS = [
    (re.compile(old), new)
    for old, new in (
        (r"\b(enters?) the battlefield", r"\1"),
        (r"\b(entered) the battlefield", r"\1"),
        (r"\bhis or her\b", "their"),
        (r"\b(?:he|she)'s\b", "it's"),
        (r"\b(?:he|she|him)\b", "it"),
        (r"\bher(?= (?:power|toughness|owner|controller))|\bhis\b", "its"),
        (r"\bher\b", "it"),
        (r'\."(?= it\'s still)', '".'),
        (r"( until end of turn)?\. (?:it's still a land|they're still lands)", r" that's still a land\1"),
        (r'\."(?= (?!and |until |instead|where |for |as long )|$)', '".'),
        (r'\."', '"'),
        (r',"', '",'),
        (r"\. you may choose new targets for the cop(?:y|ies)", " with new targets"),
        ("−", "-"),
        (r"^\[([+-]?\w+)\]:", r"\1:"),
        (r"\bamass (?=\d|x\b)", "amass zombies "),
    )
]


def plain(name: str, type_line: str, line: str) -> str:
    """Gives the line in lower case, with no reminder or ability word, and with "~" for the card itself."""
    line = _REMINDER.sub("", line).replace("’", "'").strip()
    if (label := _LABEL.match(line)) and not _RULED_LABELS.match(label[2]):
        line = (label[1] or "") + line[label.end() :]
    for each in _names(name, type_line):
        if each in line:
            line = _without_name(each, line)
    line = _ITSELF.sub("~", line).lower()
    for old, new in _REWORDINGS:
        line = old.sub(new, line)
    return line


def _names(name: str, type_line: str) -> list[str]:
    if not name or "Legendary" not in type_line:
        return [name] if name else []
    short = re.split(r", | the | of ", name)[0]
    shorter = [each for each in (short, short.partition(" ")[0]) if len(each) > 2 and each != "The"]
    return [name, *(each for each in shorter if each.lower() not in SUBTYPES)]


def _without_name(name: str, line: str) -> str:
    """In an ability that it gives to something else, the card's name is "@", which no rule reads."""

    def mark(found: re.Match[str]) -> str:
        before, after = line[: found.start()], line[found.end() :]
        if before.endswith("named "):
            return "~"
        if re.match(r" (?:target|all|each|[A-Z]|(?:creature |artifact )?tokens?\b|planeswalker)", after):
            return name  # It is a verb, a type or the start of a longer name.
        if before.count('"') % 2 and not _GIVES_ITSELF.search(before.rpartition('"')[0].replace(name, "~")):
            return "@"
        return "~"

    return re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", mark, line)


def sentences_of(line: str) -> list[str]:
    return [each.strip() for each in _SENTENCE.findall(line) if each.strip()]


def unquoted(line: str) -> str:
    """Blanks out what is quoted, and keeps each other letter in its place."""
    return _QUOTE.sub(lambda quote: "_" * len(quote[0]), line)


def words_of(text: str) -> tuple[str, ...]:
    """A quoted ability, a run of mana symbols and a size are each one word."""
    return tuple(_WORD.findall(text))
