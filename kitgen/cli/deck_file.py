"""The paths that a command is given: a deck's file, and a folder to write to."""

from pathlib import Path

import click

from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Deck
from kitgen.decks.formats.not_a_decklist import ADDRESS, is_address
from kitgen.decks.reading import MAX_BYTES, read_deck
from kitgen.messages.errors import BadInput

DECK_FILE = click.Path(path_type=Path, allow_dash=True, readable=False)
FOLDER = click.Path(path_type=Path, file_okay=False)


def load_deck(path: Path, cards: CardList) -> Deck:
    """The path "-" is standard input. Warnings go to standard error."""
    source, title = ("Standard input", "") if path == Path("-") else (str(path), path.stem)
    try:
        with click.open_file(path, "rb") as file:
            deck = read_deck(file.read(MAX_BYTES + 1), cards, title)  # One byte past the limit shows a huge file.
    except OSError as error:
        if is_address(str(path)):
            raise BadInput(ADDRESS) from None
        raise BadInput(f"{source} cannot be read: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
    for warning in deck.warnings:
        click.echo(warning, err=True)
    return deck
