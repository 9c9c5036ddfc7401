"""`kitgen deck`: show, check, build and deal decks."""

import click

from kitgen.cli.deck_build import build
from kitgen.cli.deck_check import check
from kitgen.cli.deck_deal import deal
from kitgen.cli.deck_show import show


@click.group("deck", commands=[show, check, build, deal])
def command() -> None:
    """Show, check, build and deal decks."""
