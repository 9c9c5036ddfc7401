"""Lines of a text list that may not be what they seem: titles, a player's own headings, and unlabelled numbers."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from kitgen.cards.names.spelling import fold
from kitgen.decks.formats import numbers
from kitgen.decks.formats.row import Remark, no_card, quoted
from kitgen.decks.formats.text.card_line import CardLine, with_number_last
from kitgen.decks.matching import Matcher

_ENDS_LIKE_A_HEADING = re.compile(r".*(?::|\([0-9]+(?: cards?)?\)|\[[0-9]+\])", re.IGNORECASE)
_MAX_WORDS = 12  # In a name that the card list lacks.


class CandidateLine(Struct, frozen=True):
    """This line may be a card."""

    number: int
    text: str
    after_blank: bool
    card: CardLine


def settle(lines: list[CandidateLine], names: Matcher) -> tuple[dict[int, CardLine], list[Remark]]:
    """Return the cards by line, and a remark on each line that is left out or could be read another way."""
    cards: dict[int, CardLine] = {}
    remarks = []
    for line, card in _cards(lines, names):
        if isinstance(card, Remark):
            remarks.append(card)
        else:
            cards[line.number] = card
    unsure = {line: (card.name, card.count or 0) for line, card in cards.items() if card.is_unsure}
    if numbers.are_mana_values(unsure.values(), names, is_beside=True):
        cards |= {number: replace(cards[number], count=1) for number in unsure}
        said = "the numbers after the names are read as mana values, so each line is one card. Put copies first."
        remarks.append(Remark(min(unsure), said))
        unsure = {}
    unsure = {number: (name, count) for number, (name, count) in unsure.items() if count}
    are_collectors = numbers.are_collector_numbers(unsure.values(), names)
    for number, (name, count) in unsure.items():
        if are_collectors:
            cards[number] = replace(cards[number], count=1)
            said = f"{count} is read as a collector number, so this is one card. For copies write “{count} {name}”."
            remarks.append(Remark(number, said))
        elif not numbers.is_usual(name, count, names):
            remarks.append(numbers.as_copies(number, name, count))
    remarks += [Remark(number, card.remark) for number, card in cards.items() if card.remark]
    return cards, remarks


def _cards(lines: list[CandidateLine], names: Matcher) -> Iterator[tuple[CandidateLine, CardLine | Remark]]:
    bare = [(line, below) for line, below in zip(lines, [*lines[1:], None], strict=False) if line.card.count is None]
    has_counts = len(bare) * 2 <= len(lines)
    # A card's name that heads no counts shows that this player leaves out each "1".
    omits_ones = any(not _is_counted(below) and names.has(line.card.name) for line, below in bare)
    is_spaced = all(line.after_blank for line in lines)
    started = has_headings = False
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        card = line.card
        read: CardLine | Remark = card
        if card.count is not None:
            is_bare_number = card.is_unsure or line.text.startswith(f"{card.count} ")
            if is_bare_number and numbers.is_title(card.name, card.count, names, is_first=not started):
                read = _heading(line, f"{card.count}x {card.name}")
        elif not card.zone and not card.is_token:
            heads = has_counts and _is_counted(below)
            opens = line.after_blank or not started
            is_plain = fold(line.text) == fold(card.name)  # With a set or a finish it is a card.
            if heads and _ENDS_LIKE_A_HEADING.fullmatch(line.text) and (opens or (below and below.text[0].isdigit())):
                read = no_card(line.number, line.text)
            elif numbered := with_number_last(line.text, names):
                read = numbered
            elif not names.nearly_has(card.name):
                is_title = not started and (names.is_whole or (below and below.after_blank))
                is_prose = _ENDS_LIKE_A_HEADING.fullmatch(line.text) or card.name.count(" ") >= _MAX_WORDS
                if has_counts or is_title or is_prose:
                    read = no_card(line.number, line.text)
            elif is_plain:
                is_word = " " not in card.name and (opens or has_headings)
                is_set_off = not started and below and below.after_blank and not is_spaced
                if heads and is_word and not omits_ones and len(lines) - len(bare) > 1:
                    read = _heading(line, f"1 {card.name}")
                elif heads or is_set_off or (opens and _is_counted(below)):
                    said = "has no count, so it is read as one card. If it is a heading, put # before it."
                    read = replace(card, remark=f"{quoted(line.text)} {said}")
            has_headings = has_headings or (heads and isinstance(read, Remark))
        started = started or isinstance(read, CardLine)
        yield line, read


def _is_counted(line: CandidateLine | None) -> bool:
    return line is not None and line.card.count is not None


def _heading(line: CandidateLine, as_card: str) -> Remark:
    said = f"{quoted(line.text)} is read as a title or heading, and left out. For a card write {quoted(as_card)}."
    return Remark(line.number, said)
