"""`kitgen deck`: show, check, build and deal decks."""

import click


@click.group("deck")
def command() -> None:
    """Show, check, build and deal decks."""
