"""Deck checks that several variants share."""

import re
from collections import Counter
from collections.abc import Iterator

from kitgen.cards.card import Card, Format, Status
from kitgen.messages.errors import Advice, Remedy
from kitgen.messages.words import counted
from kitgen.variants.deckbuilding.checked_deck import Contents, DeckRule, Finding, Severity, named
from kitgen.variants.deckbuilding.recipe import MAX_COPIES

_OWN_LIMIT = re.compile(r"deck can have (?:any number of|(?:up to|only) (\w+)) cards? named")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def exact_size(size: int) -> DeckRule:
    def rule(deck: Contents) -> Iterator[Finding]:
        if off := size - deck.size:
            mend = f"Add {off}" if off > 0 else f"Take out {-off}"
            yield Severity.PROBLEM, f"The deck has {counted(deck.size, 'card')}, not {size}. {mend}."

    return rule


def no_banned_cards(deck: Contents) -> Iterator[Finding]:
    cards = {each.card.name: each.card for each in (*deck.main, *deck.sideboard) if not each.is_bare_cost}
    for card in cards.values():
        if why := deck.bans.why_banned(card, card.front):
            yield Severity.PROBLEM, f"{why} Swap it for another card."


def no_sideboard(deck: Contents) -> Iterator[Finding]:
    if deck.sideboard_size:
        aside = counted(deck.sideboard_size, "card")
        yield Severity.NOTE, f"This variant has no sideboard. The list's own ({aside}) is not counted."


def real_cards_only(deck: Contents) -> Iterator[Finding]:
    if bare := [each for each in (*deck.main, *deck.sideboard) if each.is_bare_cost]:
        yield Severity.PROBLEM, f"A bare cost is a card only in Mental Magic. Name real cards for {named(bare)}."


def format_limit(card: Card, format: Format) -> int | None:
    """Count the copies that deck and sideboard may hold together. None means any number."""
    status = card.statuses.get(format)
    if card.is_outsider or status in (Status.BANNED, Status.NOT_LEGAL):
        return 0
    return 1 if status is Status.RESTRICTED else own_limit(card)


def own_limit(card: Card) -> int | None:
    if own := _OWN_LIMIT.search(card.front.text):
        return _NUMBERS.index(own[1]) + 1 if own[1] in _NUMBERS else None
    return None if card.front.is_basic else MAX_COPIES


def within_format(deck: Contents) -> Iterator[Finding]:
    """Copies are counted even where the card list lacks the format."""
    format = deck.format if deck.format in deck.info.formats else None
    if deck.format and not format:
        lacks = f"Legality in {deck.format.title()} is not checked: the card list lacks that format. "
        yield Severity.NOT_CHECKED, Advice(lacks, Remedy.UPDATE_CARDS, " gets one that has it.")
    counts: Counter[str] = Counter()
    cards: dict[str, Card] = {}
    for each in (*deck.main, *deck.sideboard):
        if not each.is_bare_cost:
            counts[each.card.name] += each.count
            cards[each.card.name] = each.card
    for name, card in cards.items():
        most = format_limit(card, format) if format and not deck.bans.unbans(card) else own_limit(card)
        if most is None or counts[name] <= most:
            continue
        if format and most != own_limit(card):
            status = card.statuses.get(format, Status.NOT_LEGAL).replace("_", " ")
            why = f"{name} is {status} in {format.title()}."
        else:
            why = f"There are {counts[name]} copies of {name}, and the limit is {most}."
        yield Severity.PROBLEM, f"{why} {f'Take out {counts[name] - most}' if most else 'Take it out'}."
