"""The deck in a file that a command is given."""

import sys
from pathlib import Path

import click

from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Deck
from kitgen.decks.formats.not_a_decklist import ADDRESS, is_address
from kitgen.decks.reading import MAX_BYTES, read_deck
from kitgen.messages.errors import BadInput

DECK_FILE = click.Path(path_type=Path, allow_dash=True, readable=False)
_STANDARD_INPUT = Path("-")


def load_deck(path: Path, cards: CardList) -> Deck:
    """The path "-" is standard input. Warnings go to standard error."""
    source, title = ("Standard input", "") if path == _STANDARD_INPUT else (str(path), path.stem)
    try:
        deck = read_deck(_read(path), cards, title)
    except OSError as error:
        if is_address(str(path)):
            raise BadInput(ADDRESS) from None
        raise BadInput(f"{source} cannot be read: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
    for warning in deck.warnings:
        click.echo(warning, err=True)
    return deck


def _read(path: Path) -> bytes:
    """One byte past the limit is enough for a huge file to be refused."""
    if path == _STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
