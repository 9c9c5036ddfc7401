"""`kitgen print`: write kits and pieces as PDF."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from kitgen.cli.house import house_rules_option
from kitgen.decks.deck import Deck
from kitgen.house_file import load_variants
from kitgen.paper.kits import KITS
from kitgen.paper.local_paper import local_paper
from kitgen.paper.measures import PAPERS
from kitgen.paper.order import DEFAULT_COUNT, DEFAULT_SEED, MOST_CARDS, Order
from kitgen.paper.pieces import PIECES
from kitgen.paper.printing import pieces_in, print_order
from kitgen.variants.catalogue import VARIANTS, Variants
from kitgen.variants.words import listed

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store import CardList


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
    help="The deck to list; - is standard input. Without it, one is built to the variant's recipe.",
)
@click.option(
    "--variant",
    type=click.Choice(list(VARIANTS), case_sensitive=False),
    help=f"Whose recipe and depths a decklist follows outside a kit ({PIECES['decklist'].variant}).",
)
@click.option(
    "--count",
    type=click.IntRange(1, MOST_CARDS),
    metavar="N",
    help=f"How many reminders or lands ({DEFAULT_COUNT}).",
)
@click.option(
    "--seed", type=int, default=DEFAULT_SEED, metavar="N", help=f"Another seed builds another deck ({DEFAULT_SEED})."
)
@click.option("--list", "only_list", is_flag=True, help="List the kits and pieces, and print nothing.")
@house_rules_option
def command(
    what: tuple[str, ...],
    folder: Path,
    paper: str | None,
    deck: Path | None,
    variant: str | None,
    count: int | None,
    seed: int,
    only_list: bool,
    house_rules: Path | None,
) -> None:
    """Write kits and pieces as PDF.

    WHAT is a kit or a piece from --list. With none, all five kits are written.
    """
    if only_list:
        _list()
        return
    names = list(dict.fromkeys(name.lower() for name in what or KITS))
    warn, cards = cache(_warn), cache(_cards)
    for option in _unused_options(names):
        warn(f"--{option} changes nothing in {listed(names, 'or')}.")
    variants = load_variants(house_rules)
    if any(key in each.house for each in variants.values() for key in ("ban", "unban")):
        _check_names(variants, cards())
    chosen = _read_deck(deck, cards()) if deck else None
    size = PAPERS[paper or local_paper()]
    for name in names:
        order = Order(what=name, paper=size, variants=variants, variant=variant, deck=chosen, count=count, seed=seed)
        printed, path = print_order(order, cards), folder / f"{name}.pdf"
        printed.save(path)
        for warning in printed.warnings:
            warn(warning)
        click.echo(path)


def _list() -> None:
    kits = {name: f"{VARIANTS[name].title}: {', '.join(('rules', *kit.pieces))}" for name, kit in KITS.items()}
    pieces = {name: piece.summary for name, piece in PIECES.items()}
    width = max(map(len, kits | pieces))
    for title, summaries in (("Kits", kits), ("Pieces", pieces)):
        click.echo(title)
        for name, summary in summaries.items():
            click.echo(f"  {name:{width}}  {summary}")


def _unused_options(names: list[str]) -> list[str]:
    source = click.get_current_context().get_parameter_source
    used = {option for name in names for piece in pieces_in(name) for option in piece.takes}
    if not any("variant" in PIECES[name].takes for name in names if name in PIECES):
        used.discard("variant")  # A kit keeps to its own.
    unused = {option for piece in PIECES.values() for option in piece.takes} - used
    return sorted(option for option in unused if source(option) is ParameterSource.COMMANDLINE)


def _warn(warning: str) -> None:
    click.echo(warning, err=True)


# These three import late, as start-up time counts.
def _cards() -> CardList:
    from kitgen.cli.card_list import card_list

    return card_list()


def _read_deck(path: Path, cards: CardList) -> Deck:
    from kitgen.cli.deck_file import load_deck

    return load_deck(path, cards)


def _check_names(variants: Variants, cards: CardList) -> None:
    from kitgen.variants.house_rules import unknown_names

    for warning in unknown_names(variants, cards):
        _warn(warning)
