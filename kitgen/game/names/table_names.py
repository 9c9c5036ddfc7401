"""Reading a card's name as a table does: by its language, its options and its own nicknames."""

from collections.abc import Mapping

from kitgen.cards.names.languages import LANGUAGES
from kitgen.cards.names.reading import Names, ReadAs, Reading, read_name
from kitgen.cards.query import ListInfo
from kitgen.game.context import ActionContext
from kitgen.game.setup.options import Choice, Switch
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed

ENGLISH = "en"
_NAMED_CANDIDATES = 5

EXACT_NAMES = Switch("exact_names", "Full names only", "No short names, such as Bolt or Ragavan.")
LANGUAGE = Choice(
    "language", "Language of cards", "English names always count too.", ENGLISH, {ENGLISH: "English", **LANGUAGES}
)
NAME_OPTIONS = (EXACT_NAMES, LANGUAGE)


def read_at_table(now: ActionContext, typed: str, *, mend: bool = True, among: Names | None = None) -> Reading:
    options = now.state.start.options
    language = LANGUAGE.value(options)
    return read_name(
        typed,
        among or now.cards,
        language=None if language == ENGLISH else language,
        short_names=not EXACT_NAMES.is_on(options),
        own_nicknames=dict(now.rules.nicknames),
        mend=mend,
    )


def languages_of(info: ListInfo) -> dict[str, str]:
    """Those that a host can choose with this card list."""
    return {code: name for code, name in LANGUAGE.choices.items() if code == ENGLISH or code in info.languages}


def check_language(chosen: Mapping[str, object], info: ListInfo) -> None:
    code = LANGUAGE.checked(chosen.get(LANGUAGE.key, ENGLISH))
    if code not in languages_of(info):
        raise BadInput(f"The card list has no {LANGUAGE.choices[code]} names. Update it with that language first.")


def read_as(typed: str, reading: Reading, name: str) -> str:
    """To start a message with, where the table should know how a name was taken."""
    if reading.how is ReadAs.AMBIGUOUS:
        return f"“{typed}” fits several cards, so it stays as typed. "
    return f"“{typed}” read as {name}. " if reading.is_reworded else ""


def why_no_card(reading: Reading) -> str:
    """A sentence without its stop. It may name cards, so it is not for a fair game."""
    if reading.how is ReadAs.AMBIGUOUS:
        names = [each.name for each in reading.candidates]
        more = ["others"] if len(names) > _NAMED_CANDIDATES else []
        return f"“{reading.name}” fits {listed(names[:_NAMED_CANDIDATES] + more)}, so it needs its full name"
    return f"“{reading.name}” is {'a token' if reading.how is ReadAs.TOKEN else 'not in the card list'}"
