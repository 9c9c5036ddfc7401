"""Taking a file into the data folder: a card list or rulings, whichever its content shows it to be."""

from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import IO

from kitgen.cards.query import ListInfo
from kitgen.cards.rulings.draft import rulings_draft
from kitgen.cards.sources.card_file import open_file, read_cards
from kitgen.cards.sources.progress import Progress, silent
from kitgen.cards.sources.rulings_file import is_rulings, read_rulings
from kitgen.cards.sources.unpack import Unreadable
from kitgen.cards.store.cache import add_list
from kitgen.cards.store.data_status import Outcome
from kitgen.cards.store.replacing import Consent, always
from kitgen.messages.errors import BadInput


def import_path(path: Path, folder: Path, progress: Progress = silent, consent: Consent = always) -> Outcome:
    """`-` is standard input. A refused file changes nothing."""
    name = "Standard input" if str(path) == "-" else path.name
    with open_file(path) as (file, written):
        return import_either(file, name, written, folder, progress, consent)


def import_either(
    file: IO[bytes], name: str, written: date, folder: Path, progress: Progress, consent: Consent
) -> Outcome:
    """Import a card list or rulings, and raise Unreadable for a file that is neither."""
    if not is_rulings(file):
        return Outcome.of_new_list(import_list(file, name, written, folder, progress, consent))
    try:
        count = import_rulings(file, folder, progress)
    except Unreadable as error:
        way_out = "The rulings in use are unchanged. Import a whole copy of Scryfall's Rulings."
        raise BadInput(f"{name} {error}. {way_out}") from error
    return Outcome(f"Added {count:,} {'ruling' if count == 1 else 'rulings'}.")


def import_list(
    file: IO[bytes], name: str, written: date, folder: Path, progress: Progress, consent: Consent
) -> ListInfo:
    """Import a list with the rulings that come with its cards, or raise Unreadable."""
    with rulings_draft(folder) as draft, ExitStack() as closer:
        cards, info = read_cards(file, closer, progress, name, written, draft)
        return add_list(folder, cards, info, consent)


def import_rulings(file: IO[bytes], folder: Path, progress: Progress, *, is_complete: bool = False) -> int:
    """Return how many rulings the file has, or raise Unreadable."""
    with rulings_draft(folder, is_complete=is_complete) as draft:
        read_rulings(file, draft, progress)
    return draft.count
