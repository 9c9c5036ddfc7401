"""What the names in a decklist stand for."""

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from kitgen.cards.card import Card, Named
from kitgen.cards.cost import ManaCost, maybe_cost
from kitgen.cards.names.reading import ReadAs, Reading, read_name
from kitgen.cards.query import ANY_LANGUAGE
from kitgen.cards.store.card_list import CardList
from kitgen.decks.deck import Entry
from kitgen.decks.formats.headings import is_group
from kitgen.decks.named_tokens import TokenNames
from kitgen.messages.words import first_few, listed

# Each mend searches the card list, so a long file of something else must not ask for one on every line.
_MAX_MENDS = 2_000
_MAX_SUGGESTED = 4
_MAX_FACES = 3
_MAX_VOTES = 50  # On a list's language.
_LIKE_A_COST = re.compile(r"[0-9]+ ?[A-Za-z/ ]+|[A-Z/ ]+|[a-z]{1,2}")  # "1u" and "UU", but not "Grub".
_SLASHES = re.compile(r" ?/{2,3} ?| / ")
_STRAY_NUMBER = re.compile(r"^\W*\d|\d\W*$")


class Matcher:
    """A matcher looks each name of one decklist up once."""

    def __init__(self, cards: CardList) -> None:
        self.is_whole = not cards.info.is_starter  # A name that the starter list lacks may well be a card.
        self.tokens = TokenNames(cards)
        self._cards = cards
        self._where = "the card list" if self.is_whole else "the starter list, which lacks most cards"
        self._readings: dict[str, Reading] = {}
        self._rivals: dict[str, str] = {}
        self._exact: dict[str, Entry | None] = {}
        self._mended: dict[str, Entry | None] = {}
        self._suggested: dict[str, list[str]] = {}

    def has(self, text: str) -> bool:
        """It is a card's name, in any language, or a bare cost."""
        return self._find(text) is not None

    def nearly_has(self, text: str) -> bool:
        """A short name, a token's, or one with a typo counts too."""
        if self.has(text) or self._read(text).how is not ReadAs.UNKNOWN:
            return True
        return self._mend(text) is not None or text in self._suggested

    def comes_in_bulk(self, text: str) -> bool:
        """It is a basic land or a bare cost, of which a deck may hold dozens."""
        entry = self._find(text)
        return entry.card.front.is_basic if entry and entry.card else bool(entry or _unbraced_cost(text))

    def mana_values(self, text: str) -> set[int]:
        """Return what a list may give as the card's mana value, and nothing for an unknown name."""
        entry = self._find(text)
        values = [face.cost.value for face in entry.card.faces] if entry and entry.card else []
        return {*values, sum(values)} if values else set()

    def is_full_name(self, text: str) -> bool:
        """It names a whole card: no half of one, and nothing shortened or mended."""
        if not self.has(text):
            return False
        named = self._read(text).named
        if not named or named.name == named.card.name:
            return True
        # Most programs write a card with a back or an adventure by its front alone.
        return named.card.layout != "split" and named.face == named.card.front and not self._cards.tokens_named(text)

    def is_token(self, text: str) -> bool:
        """It is a token's name and no card's."""
        return not self.has(text) and self._read(text).how is ReadAs.TOKEN

    def may_be_token(self, text: str) -> bool:
        """It is no card, or a card of which there may be a token."""
        entry = self._find(text)
        if not entry or self._cards.tokens_named(text):
            return True
        return not self.tokens.has_all and bool(entry.card and entry.card.front.is_creature)

    def match(self, name: str) -> tuple[Entry, str]:
        """Return one copy of what the name stands for, and what the player should hear of it."""
        if entry := self._find(name):
            return entry, self._other_meaning(name, entry)
        reading = self._read(name)
        if reading.is_short:
            if reading.named:
                return _one(reading.named.card), f"read “{name}” as {reading.named.card.name}."
            return Entry(count=1, name=reading.name), f"read “{name}” as {reading.name}, not in {self._where}."
        if cost := _unbraced_cost(name):
            return _bare(cost), f"read “{name}” as the cost {cost}. Write it in braces to leave no doubt."
        if reading.candidates:
            names = [f"“{each}”" for each in sorted(named.card.name for named in reading.candidates)]
            fits = f"“{name}” fits {len(names)} cards: {first_few(names, _MAX_SUGGESTED)}."
            return Entry(count=1, name=name), f"{fits} It is kept as written. Write the full English name."
        if entry := self._mend(name):
            return entry, f"read “{name}” as {entry.name}."
        hint = f" Did you mean {listed(self._suggested[name], 'or')}?" if name in self._suggested else ""
        return Entry(count=1, name=name), f"“{name}” is not in {self._where}. It is kept as written.{hint}"

    def _read(self, name: str) -> Reading:
        """Read the name in every way but as a typo."""
        if name not in self._readings:
            reading = read_name(name, self._cards, language=ANY_LANGUAGE, mend=False)
            if reading.how is ReadAs.EXACT and reading.named and _lacks_blank(name, reading.named):
                reading = Reading(ReadAs.UNKNOWN, name)
            if reading.how is ReadAs.UNKNOWN and self.tokens.fits(name):
                reading = Reading(ReadAs.TOKEN, name)
            elif reading.how is ReadAs.FOREIGN and (is_group(name) or _unbraced_cost(name)):
                reading = Reading(ReadAs.UNKNOWN, name)  # These are English too.
            self._readings[name] = reading
        return self._readings[name]

    def settle_language(self, names: Sequence[str]) -> None:
        """A name that means two cards in two languages is read in the one that most of the others are in."""
        unclear = [name for name in names if self._read(name).candidates]
        foreign = [name for name in names if self._read(name).how is ReadAs.FOREIGN][:_MAX_VOTES]
        if not unclear or not foreign:
            return
        languages = sorted(self._cards.info.languages)
        language = max(languages, key=lambda code: sum(bool(self._cards.find_other(name, code)) for name in foreign))
        for name in unclear:
            if (reading := read_name(name, self._cards, language=language, mend=False)).how is ReadAs.FOREIGN:
                self._readings[name] = reading
                self._exact.pop(name, None)

    def _find(self, name: str) -> Entry | None:
        if name not in self._exact:
            # Without braces a word such as "Grub" or a stray number would pass for a cost.
            if name.startswith("{") and (cost := maybe_cost(name)):
                self._exact[name] = _bare(cost)
            else:
                reading = self._read(name)
                self._exact[name] = _one(reading.named.card) if reading.named and not reading.is_short else None
        return self._exact[name]

    def _other_meaning(self, name: str, entry: Entry) -> str:
        """A foreign name beats a typo, but the player may have meant the typo's card."""
        if entry.is_bare_cost or self._read(name).how is not ReadAs.FOREIGN:
            return ""
        if name not in self._rivals and len(self._rivals) < _MAX_MENDS:
            near = self._cards.mend(name)
            self._rivals[name] = near.name if near and near.card.name != entry.name else ""
        rival = self._rivals.get(name)
        return f"read “{name}” as {entry.name} in another language, not as a typo of {rival}." if rival else ""

    def _mend(self, name: str) -> Entry | None:
        if name not in self._mended and len(self._mended) < _MAX_MENDS:
            entry = next(filter(None, map(self._find, _respellings(name))), None)
            near = [] if entry else self._cards.near(name)
            # A number at either end is more likely a count than a typo.
            is_sure = len({named.card.name for named in near}) == 1 and not _STRAY_NUMBER.search(name)
            if is_sure and not _lacks_blank(name, near[0]):
                entry = _one(near[0].card)
            elif near:
                self._suggested[name] = sorted({named.name for named in near})[:_MAX_SUGGESTED]
            elif not entry:
                entry = self._behind_nickname(name)
            self._mended[name] = entry
        return self._mended.get(name)

    def _behind_nickname(self, name: str) -> Entry | None:
        """Some printings bear another name, which lists put first: "Morgul-Knife // Shadowspear".

        A remark follows slashes too, so what stands first must be no card, which only a whole list can tell.
        """
        nickname, *others = _SLASHES.split(name)
        known = {entry.name: entry for entry in map(self._find, others[:_MAX_FACES]) if entry and entry.card}
        if not self.is_whole or len(known) != 1:
            return None
        (entry,) = known.values()
        if self._find(nickname) == entry:
            return entry
        if self._read(nickname).how is not ReadAs.UNKNOWN or self._cards.near(nickname):
            return None
        is_half = entry.card and entry.card.layout == "split" and len(others) == 1  # "// burn" is a remark.
        return None if is_half else entry


def _one(card: Card) -> Entry:
    return Entry(count=1, name=card.name, card=card)


def _bare(cost: ManaCost) -> Entry:
    return Entry(count=1, name=str(cost), is_bare_cost=True)


def _unbraced_cost(name: str) -> ManaCost | None:
    return maybe_cost(name) if _LIKE_A_COST.fullmatch(name) else None


def _lacks_blank(name: str, named: Named) -> bool:
    """Punctuation is ignored, but "Goblin" does not mean "________ Goblin"."""
    return "_" in named.name and "_" not in name


def _respellings(name: str) -> Iterator[str]:
    yield html.unescape(name)
    yield name.removeprefix("A-")  # Arena's rebalanced cards.
    # UTF-8 that some program read as Windows-1252, and an old Mac's text read the same way.
    for encoding in ("utf-8", "mac-roman"):
        with suppress(UnicodeError):
            yield name.encode("cp1252").decode(encoding)
