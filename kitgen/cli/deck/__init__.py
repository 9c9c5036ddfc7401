"""`kitgen deck`: show, check, build and deal decks."""

import click

from kitgen.cli.deck.build import build
from kitgen.cli.deck.check import check
from kitgen.cli.deck.deal import deal
from kitgen.cli.deck.show import show


@click.group("deck", commands=[show, check, build, deal])
def command() -> None:
    """Show, check, build and deal decks."""
