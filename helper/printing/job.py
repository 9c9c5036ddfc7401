"""Turning the Print page's form into a PDF, with the notes on its deck."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath

from msgspec import Struct, structs

from helper.printing.form import PrintForm, order_from
from kitgen.cards.card import Format
from kitgen.cards.store.card_list import CardList
from kitgen.decks.building.builder import build_deck
from kitgen.decks.checking import Report, check_deck
from kitgen.decks.deck import Deck
from kitgen.decks.reading import read_deck
from kitgen.decks.writing import deck_text
from kitgen.messages.errors import BUTTONS, BadInput
from kitgen.messages.words import counted, listed, tidy
from kitgen.paper.kits.kits import kit_of
from kitgen.paper.options import OPTIONS
from kitgen.paper.order import Order
from kitgen.paper.pieces.registry import PIECES
from kitgen.paper.printing import options_for, print_order, variant_of
from kitgen.rule_files.house_rules import unknown_names
from kitgen.variants.catalogue import Variants
from kitgen.variants.variant import AnyVariant

_MAX_WARNINGS = 200
_MAX_TITLE_LENGTH = 60


class DeckNotes(Struct, frozen=True):
    title: str
    size: int
    sideboard_size: int
    text: str  # Of a deck that was built; else empty.
    report: Report | None  # None for a deck that is meant for no variant.
    warnings: tuple[str, ...]
    missing: tuple[str, ...]


class Preview(Struct, frozen=True):
    name: str  # For its files, with no ending.
    pdf: bytes
    warnings: tuple[str, ...]
    deck: DeckNotes | None


def make_preview(form: PrintForm, variants: Variants, cards: CardList) -> Preview:
    order, notes = order_from(form, variants), None
    source = form.text("source")
    if source not in ("", "built", "collection", "own"):
        raise BadInput("Choose where the deck comes from.")
    if source and "deck" in options_for(order.what, order.variants, order.with_deck):
        order, notes = (_with_own_deck if source == "own" else _with_built_deck)(order, form, cards)
    if notes and notes.report and order.what not in PIECES:
        # A kit prints the lands or reminders that its deck needs, unless fewer are asked for.
        lacking = tuple(extra for extra in notes.report.extras if order.count and order.count < extra.count)
        notes = structs.replace(notes, report=structs.replace(notes.report, extras=lacking))
    printed = print_order(order, lambda: cards)
    name = f"{order.what} - {notes.title}" if notes and notes.title and source == "own" else order.what
    warnings = (*unknown_names(variants, cards), *_other_decks(order), *printed.warnings)
    return Preview(name, printed.pdf, _capped(warnings), notes)


def _other_decks(order: Order) -> Iterator[str]:
    decks = kit_of(variant_of(order)).decks if order.with_deck else 1
    if decks > 1 and order.decks:
        yield f"A game needs {decks} decks, and this kit holds one. Print any other as the piece Proxies."
    elif decks > 1:
        yield f"The kit holds {decks} decks, from seed {order.seed} up. The check and the list are of the first."


def _with_own_deck(order: Order, form: PrintForm, cards: CardList) -> tuple[Order, DeckNotes]:
    deck, variant, report = _read(form, cards, "decklist"), variant_of(order), None
    if order.variant or "variant" not in options_for(order.what, order.variants):
        report = check_deck(deck, variant, cards, format=_format(form, variant), steps=BUTTONS)
    return replace(order, decks=(deck,)), _notes(deck, "", report, (deck.creature_cap, *deck.warnings))


def _with_built_deck(order: Order, form: PrintForm, cards: CardList) -> tuple[Order, DeckNotes]:
    variant, seed = variant_of(order), form.value(OPTIONS["seed"])
    owned = _read(form, cards, "collection") if form.text("source") == "collection" else None
    size = form.value(OPTIONS["size"]) if variant.recipe.sizes else None
    colours = (form.text("colours") or None) if variant.recipe.max_colours else None
    format = _format(form, variant)
    if colours and len(colours) > variant.recipe.max_colours:
        raise BadInput(f"Choose up to {counted(variant.recipe.max_colours, 'colour')}, or none to leave it open.")
    staples = bool(variant.calling and form.text("staples"))
    deck = build_deck(
        variant, cards, seed, size=size, colours=colours, format=format, collection=owned, staples=staples
    )
    if not deck.main:
        raise BadInput(f"No card of the collection fits a deck for {variant.title}. Add more of your cards.")
    report = check_deck(deck, variant, cards, format=format, steps=BUTTONS)
    notes = _notes(deck, deck_text(deck), report, (*deck.warnings, *(owned.warnings if owned else ())))
    as_usual = owned is None and not colours and format in (None, *variant.recipe.formats[:1])
    if as_usual and "seed" in options_for(order.what, order.variants, order.with_deck):
        return replace(order, size=size, staples=staples), notes  # The pieces build this very deck, and print its seed.
    origin = f"from seed {seed}" if owned is None else "from your collection"
    return replace(order, decks=(deck,), deck_origin=origin, variant=variant.id), notes


def _notes(deck: Deck, text: str, report: Report | None, warnings: tuple[str, ...]) -> DeckNotes:
    warnings = _capped(tuple(filter(None, warnings)))
    missing = tuple(each.what for each in deck.missing)
    return DeckNotes(deck.title, deck.size, deck.sideboard_size, text, report, warnings, missing)


def _format(form: PrintForm, variant: AnyVariant) -> Format | None:
    formats, typed = variant.recipe.formats, form.text("format")
    if formats and typed and typed not in formats:
        raise BadInput(f"The format is {listed(formats, 'or')}, not “{typed[:40]}”.")
    return Format(typed) if formats and typed else None


def _read(form: PrintForm, cards: CardList, kind: str) -> Deck:
    if form.file is None:
        if not form.text("pasted"):
            raise BadInput(f"Paste your {kind}, or open its file.")
        return read_deck(form.fields["pasted"].encode(), cards)  # Not stripped, so that its lines keep their numbers.
    path = PureWindowsPath(tidy(form.file_name))  # It splits at either kind of slash.
    try:
        return read_deck(form.file, cards, path.stem[:_MAX_TITLE_LENGTH])
    except BadInput as error:
        raise BadInput(f"{path.name[:_MAX_TITLE_LENGTH]}: {error}") from None


def _capped(warnings: tuple[str, ...]) -> tuple[str, ...]:
    if len(warnings) <= _MAX_WARNINGS:
        return warnings
    return *warnings[:_MAX_WARNINGS], f"And {len(warnings) - _MAX_WARNINGS:,} more. Mend these to see them."
