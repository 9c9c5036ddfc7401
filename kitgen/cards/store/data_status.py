"""What the data folder holds beside the cards, and what it lacks, in a player's words."""

from itertools import islice
from pathlib import Path
from typing import Self

from msgspec import Struct

from kitgen.cards.names.languages import LANGUAGES
from kitgen.cards.query import PICTURES, TOKENS, ListInfo, Query
from kitgen.cards.rulings.stored import count_rulings, has_names
from kitgen.cards.store.card_list import CardList
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed

_CARDS_TRIED = 20


class Outcome(Struct, frozen=True):
    """A download or an import that changed something has an outcome."""

    news: str
    fault: str = ""  # What did not come with it.
    has_failed: bool = False  # The user had asked for just that.
    is_new_list: bool = False

    @classmethod
    def of_new_list(cls, info: ListInfo, fault: str = "", has_failed: bool = False) -> Self:
        return cls(f"Now using: {info.label}.", fault, has_failed, is_new_list=True)


def data_status(cards: CardList, folder: Path) -> list[str]:
    """Say in whole sentences what the data folder holds and lacks."""
    info, count = cards.info, count_rulings(folder)
    rulings = f"{count:,} {'ruling' if count == 1 else 'rulings'}"
    best_known = islice(cards.search(Query()), _CARDS_TRIED)  # A list has ids for these cards, or for none.
    is_matched = count > 0 and (has_names(folder) or any(each.card.oracle_id for each in best_known))
    has = [extra for extra in (TOKENS, PICTURES) if extra in info.extras] + [rulings] * is_matched
    if languages := sorted(LANGUAGES.get(code, code) for code in info.languages):
        has.append(f"names in {listed(languages)}")
    lacks = [*([] if is_matched else ["rulings"]), *info.lacks]
    sentences = [f"It has {listed(has)}."] if has else []
    if count and not is_matched:
        sentences.append(
            f"This list lacks the ids that match rulings to cards, so the {rulings} kept cannot be shown "
            "until you download or import the list again."
        )
    if lacks:
        sentences.append(f"A new download would add {listed(lacks)}.")
    return sentences


def language_code(typed: str) -> str:
    """Read a code or an English name. English gives no code, as every list has it."""
    wanted = typed.strip().casefold()
    if wanted in ("en", "english"):
        return ""
    for code, name in LANGUAGES.items():
        if wanted in (code, name.casefold()):
            return code
    known = listed((f"{code} ({name})" for code, name in LANGUAGES.items()), "or")
    raise BadInput(f"kitgen knows no language “{typed[:40]}”. Choose {known}.")
