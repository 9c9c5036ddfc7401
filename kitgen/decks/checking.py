"""Checking a deck against a variant's deck rules."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct

from kitgen.cards.card import Card, Face, Format
from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Deck, Entry
from kitgen.decks.depth import depth_of
from kitgen.messages.errors import COMMANDS, Advice, BadInput, Remedy, RemedyNames, worded
from kitgen.messages.words import counted, first_few, listed
from kitgen.variants.deckbuilding.checked_deck import Contents, Copies, Finding, Severity
from kitgen.variants.deckbuilding.recipe import Extra
from kitgen.variants.variant import AnyVariant

_MAX_NAMED = 12


class Report(Struct, frozen=True, kw_only=True):
    """A report is in plain sentences, and each problem says how to mend it."""

    summary: str
    problems: tuple[str, ...]
    not_checked: tuple[str, ...]
    remarks: tuple[str, ...]
    extras: tuple[Extra, ...]

    @property
    def notes(self) -> tuple[str, ...]:
        return *self.remarks, *(f"You also need {extra.words}." for extra in self.extras)

    @property
    def ok(self) -> bool:
        return not self.problems


def check_deck(
    deck: Deck, variant: AnyVariant, cards: CardList, *, format: Format | None = None, steps: RemedyNames = COMMANDS
) -> Report:
    contents = _contents(deck, variant, cards, chosen_format(variant, format))
    findings = [*_unknown_names(deck.main + deck.sideboard if contents.format else deck.main, cards)]
    findings += [finding for rule in variant.recipe.rules for finding in rule(contents)]
    said = {kind: tuple(worded(words, steps) for each, words in findings if each is kind) for kind in Severity}
    problems = said[Severity.PROBLEM]
    verdict = counted(len(problems), "problem") if problems else "no problems found"
    under = f" under {contents.format.title()}" if contents.format else ""
    return Report(
        summary=f"{counted(deck.size, 'card')} for {variant.title}{under}: {verdict}.",
        problems=problems,
        not_checked=said[Severity.NOT_CHECKED],
        remarks=said[Severity.NOTE],
        extras=variant.recipe.extras(contents),
    )


def extras_of(deck: Deck, variant: AnyVariant, cards: CardList) -> tuple[Extra, ...]:
    """List what a game needs besides the deck, without the work of a check."""
    return variant.recipe.extras(_contents(deck, variant, cards, None))


def chosen_format(variant: AnyVariant, format: Format | None) -> Format | None:
    formats = variant.recipe.formats
    if format and format not in formats:
        way_out = f"Choose {listed(formats, 'or')}" if formats else "Leave the format out"
        raise BadInput(f"{variant.title} cannot be set to {format.title()}. {way_out}.")
    return format or next(iter(formats), None)


def copies_in(entries: Iterable[Entry]) -> tuple[Copies, ...]:
    """Leave out the names that the card list lacks."""
    known = (entry for entry in entries if entry.card or entry.is_bare_cost)
    return tuple(Copies(entry.count, entry.card or _blank_card(entry), entry.is_bare_cost) for entry in known)


def _blank_card(entry: Entry) -> Card:
    """A bare cost with no colour passes for an artifact."""
    type_line = "" if entry.cost and entry.cost.colours else "Artifact"
    return Card(name=entry.name, faces=(Face(name=entry.name, mana_cost=entry.name, type_line=type_line),))


def _contents(deck: Deck, variant: AnyVariant, cards: CardList, format: Format | None) -> Contents:
    return Contents(
        main=copies_in(deck.main),
        sideboard=copies_in(deck.sideboard) if format else (),  # Only a format has a sideboard.
        size=deck.size,
        sideboard_size=deck.sideboard_size,
        bans=variant.rules,
        info=cards.info,
        format=format,
        depth=partial(depth_of, cards=cards, rules=variant.calling),
    )


def _unknown_names(entries: Iterable[Entry], cards: CardList) -> Iterable[Finding]:
    unknown = [*dict.fromkeys(f"“{entry.name}”" for entry in entries if entry.cost is None)]
    if unknown and cards.info.is_starter:
        lacks = f"Cards that the starter list lacks are not checked: {first_few(unknown, _MAX_NAMED)}. "
        yield Severity.NOT_CHECKED, Advice(lacks, Remedy.UPDATE_CARDS, " gets the full list.")
    elif unknown:
        lacks = f"The card list lacks {listed(unknown)}. Mend the spelling, or for a new card use "
        yield Severity.PROBLEM, Advice(lacks, Remedy.UPDATE_CARDS, ".")
