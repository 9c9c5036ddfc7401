"""`kitgen deck show`: a decklist as it was read."""

from pathlib import Path

import click

from kitgen.cli.card_list import card_list
from kitgen.cli.deck_file import DECK_FILE, load_deck
from kitgen.cli.json_output import json_option, print_json
from kitgen.decks.deck import Deck, Entry
from kitgen.decks.writing import deck_text
from kitgen.messages.words import counted


@click.command("show")
@click.argument("file", type=DECK_FILE)
@json_option
def show(file: Path, as_json: bool) -> None:
    """Read a decklist from any program, and print it as plain lines.

    FILE is a decklist or a CSV; - is standard input.
    """
    deck = load_deck(file, card_list())
    if as_json:
        print_json(deck_json(deck))
        return
    click.echo(deck_text(deck))
    side = f", and {deck.sideboard_size} in the sideboard" if deck.sideboard else ""
    tokens = f", with {counted(sum(entry.count for entry in deck.tokens), 'token')}" if deck.tokens else ""
    click.echo(f"{counted(deck.size, 'card')}{side}{tokens}.", err=True)


def deck_json(deck: Deck) -> dict[str, object]:
    parts = {"main": deck.main, "sideboard": deck.sideboard, "tokens": deck.tokens}
    return {**{key: entries_json(entries) for key, entries in parts.items()}, "warnings": deck.warnings}


def entries_json(entries: tuple[Entry, ...]) -> list[dict[str, object]]:
    return [{"count": entry.count, "name": entry.name} for entry in entries]
