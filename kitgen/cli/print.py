"""`kitgen print`: write kits and pieces as PDF."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from kitgen.cli.house import house_rules_option
from kitgen.cli.paper_options import paper_options
from kitgen.decks.deck import Deck
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed
from kitgen.paper.layout.measures import PAPERS
from kitgen.paper.local_paper import local_paper
from kitgen.paper.order import DEFAULT_SEED, MAX_CARDS, Order, PrintJob
from kitgen.paper.pieces.piece import Choice
from kitgen.paper.pieces.registry import PIECES
from kitgen.paper.printing import kit_named, pieces_in, print_order, variant_of
from kitgen.rule_files.house_file import house_path, load_variants
from kitgen.rule_files.kind_files import load_kinds
from kitgen.rule_files.kind_ids import id_from
from kitgen.variants.catalogue import Catalogue, Variants, variant_named
from kitgen.variants.mental.kinds.kind import STACK_SIZES

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store.card_list import CardList

_MAX_PROBLEMS = 5


@click.command("print")
@click.argument("what", nargs=-1)
@click.option(
    "-o",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    default="output",
    metavar="DIR",
    help="Where the PDFs go (output).",
)
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="By default, your region's paper.")
@click.option(
    "--deck",
    type=click.Path(path_type=Path, allow_dash=True, readable=False),
    metavar="FILE",
    multiple=True,
    help="The deck to print; - is standard input. Without it, one is built to the variant's recipe. "
    "The real kit takes it twice, for two players.",
)
@click.option(
    "--variant",
    type=id_from,
    metavar="ID",
    help=f"Which variant a deck is for, outside a kit ({PIECES['decklist'].variant}).",
)
@click.option(
    "--count",
    type=click.IntRange(1, MAX_CARDS),
    metavar="N",
    help="How many copies, such as reminders or lands. By default, enough for a game.",
)
@click.option(
    "--seed", type=int, default=DEFAULT_SEED, metavar="N", help=f"Another seed builds another deck ({DEFAULT_SEED})."
)
@click.option(
    "--size",
    type=click.IntRange(STACK_SIZES[0], STACK_SIZES[-1]),
    metavar="N",
    help="Cards in a built stack or tank. A kit's contents say how many a match uses.",
)
@click.option("--staples", is_flag=True, help="Build a Mental Magic deck from the cards that are best to call.")
@click.option("--short", is_flag=True, help="For our short game of REAL Magic: 30 life, and decks of 60.")
@click.option("--proxies", is_flag=True, help="Add the whole deck to a kit, as text cards.")
@click.option("--cost-cards", is_flag=True, help="Add the whole deck to a Mental Magic kit, as costs and types.")
@click.option("--land-mats", is_flag=True, help="A mat for each player, in place of a kit's land deck or basic lands.")
@paper_options
@click.option("--list", "only_list", is_flag=True, help="List the kits and pieces, and print nothing.")
@house_rules_option
def command(
    what: tuple[str, ...],
    folder: Path,
    paper: str | None,
    deck: tuple[Path, ...],
    proxies: bool,
    cost_cards: bool,
    only_list: bool,
    house_rules: Path | None,
    **settings: Any,
) -> None:
    """Write kits and pieces as PDF.

    WHAT is a kit or a piece from --list. With none, every kit is written.
    """
    if only_list:
        _list(load_kinds())
        return
    variants = load_variants(house_rules)
    names = list(dict.fromkeys(map(id_from, what) if what else variants))
    if not what:
        _warn_of_mistakes(variants)
    if settings["variant"] is not None:
        variant_named(settings["variant"], variants)
    if proxies and cost_cards:
        raise BadInput("Choose either --proxies or --cost-cards.")
    with_deck = "proxies" if proxies else "cost-cards" if cost_cards else None
    size = PAPERS[paper or local_paper()]
    orders = [
        Order(what=name, paper=size, variants=variants, with_deck=_deck_for(name, with_deck, variants), **settings)
        for name in names
    ]
    warn, cards = cache(_warn), cache(_cards)
    _refuse_spare_decks(names, deck, variants)
    for warning in _unused_options(orders, with_deck, bool(deck)):
        warn(warning)
    ruled = variants.values() if house_path(house_rules).exists() else ()  # Loading them all slows the start.
    has_house_bans = any(key in each.house for each in ruled for key in ("ban", "unban"))
    if has_house_bans or any(name in variants.own for name in (*names, settings["variant"])):
        _check_names(variants, cards())
    decks = tuple(_read_deck(path, cards()) for path in deck)
    for order in orders:
        order = replace(order, deck=decks[0] if decks else None, other_decks=decks[1:])
        try:
            printed = print_order(order, cards)
        except BadInput as error:
            if what or order.what not in variants.own:
                raise
            warn(f"{order.what} is not printed. {error}")  # It was not asked for by name, so it stops no other kit.
            continue
        path = folder / f"{order.what}.pdf"
        printed.save(path)
        for warning in (*printed.warnings, *_problems(order, cards)):
            warn(warning)
        click.echo(path)


def _list(variants: Catalogue) -> None:
    from kitgen.paper.kits.kits import kit_of  # Imported late, as start-up time counts.

    _warn_of_mistakes(variants)
    kits = {
        name: ", ".join((f"{variant.title}: rules", *(piece.name for piece in kit_of(variant).pieces)))
        for name, variant in variants.items()
    }
    pieces = {name: piece.summary for name, piece in PIECES.items()}
    width = max(map(len, kits | pieces))
    for title, summaries in (("Kits", kits), ("Pieces", pieces)):
        click.echo(title)
        for name, summary in summaries.items():
            click.echo(f"  {name:{width}}  {summary}")


def _warn_of_mistakes(variants: Catalogue) -> None:
    for mistake in variants.mistakes.values():
        _warn(mistake)


def _deck_for(name: str, with_deck: str | None, variants: Variants) -> str | None:
    """A kit that cannot have cost cards is printed without them, so that the other kits still are."""
    if not kit_named(name, variants):
        return None
    if with_deck and (reason := PIECES[with_deck].why_not(variants[name])):
        _warn(reason)
        return None
    return with_deck


def _refuse_spare_decks(names: list[str], paths: tuple[Path, ...], variants: Variants) -> None:
    for name in names:
        kit = kit_named(name, variants)
        if len(paths) > (most := kit.decks if kit else 1):
            raise BadInput(
                f"{name} takes {counted(most, 'deck')}, and --deck is given {len(paths)} times. "
                "Print each further deck with a command of its own, into another folder (-o)."
            )
    if paths.count(Path("-")) > 1:
        raise BadInput("Standard input holds one deck. Give the other as a file.")


def _problems(order: Order, cards: Callable[[], CardList]) -> Iterator[str]:
    """What the deck check finds in a kit's decks. The recipe's own deck has none."""
    if order.what in PIECES or not (order.decks or order.size):
        return
    if not order.with_deck and not any(Choice.DECK in piece.takes for piece in pieces_in(order.what, order.variants)):
        return
    from kitgen.decks.checking import check_deck  # Imported late, as start-up time counts.

    variant = variant_of(order)
    for number, deck in enumerate(order.decks or (PrintJob(order, variant.id, "", cards, lambda _: None).deck(),), 1):
        report = check_deck(deck, variant, cards())
        lines = list(report.problems[:_MAX_PROBLEMS])
        if more := len(report.problems) - len(lines):
            lines.append(f"And {more} more: `kitgen deck check FILE --variant {variant.id}` lists them.")
        if lines:
            yield "\n  ".join(((f"Deck {number}, " if order.other_decks else "") + report.summary, *lines))


def _unused_options(orders: list[Order], with_deck: str | None, has_deck: bool) -> Iterator[str]:
    source, names = click.get_current_context().get_parameter_source, [order.what for order in orders]
    pieces = [piece for order in orders for piece in pieces_in(order.what, order.variants)]
    pieces += (PIECES[order.with_deck] for order in orders if order.with_deck)
    used = {option for piece in pieces for option in piece.takes}
    if not any(Choice.VARIANT in PIECES[name].takes for name in names if name in PIECES):
        used.discard(Choice.VARIANT)  # A kit keeps to its own.
    if not orders[0].backs and "calibration" not in names and Choice.BACK_OFFSET in used and any(orders[0].back_offset):
        yield "--back-offset changes nothing without --backs."
    if has_deck:
        building = (Choice.SEED, Choice.SIZE, Choice.STAPLES)
        given = [option for option in building if source(option) is ParameterSource.COMMANDLINE]
        yield from (f"--{option} changes nothing with --deck." for option in given if option in used)
    unused = {Choice.LAND_MATS, *(option for piece in PIECES.values() for option in piece.takes)} - used
    flags = [option.replace("_", "-") for option in sorted(unused) if source(option) is ParameterSource.COMMANDLINE]
    if orders[0].short and not any(order.is_short(variant_of(order).id) for order in orders):
        flags.append("short")
    if with_deck and all(name in PIECES for name in names):
        flags.append(with_deck)
    yield from (f"--{flag} changes nothing in {listed(names, 'or')}." for flag in flags)


def _warn(warning: str) -> None:
    click.echo(warning, err=True)


# These three import late, as start-up time counts.
def _cards() -> CardList:
    from kitgen.cli.card_list import card_list

    return card_list()


def _read_deck(path: Path, cards: CardList) -> Deck:
    from kitgen.cli.deck.deck_file import load_deck

    return load_deck(path, cards)


def _check_names(variants: Variants, cards: CardList) -> None:
    from kitgen.rule_files.house_rules import unknown_names

    for warning in unknown_names(variants, cards):
        _warn(warning)
