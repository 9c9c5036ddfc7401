"""A card or a token on the board."""

import re
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from kitgen.cards.abilities.grants import NO_GRANT, Grant, grant_in
from kitgen.cards.abilities.keywords import is_keyword, keywords_in
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.counters import LOYALTY, Counters, count_of, size_bonus, with_change
from kitgen.game.objects.facts import CardFacts, FaceFacts

MAX_PERMANENTS = 300

_FIXED_SIZE = re.compile(r"(-?[0-9]{1,4})/(-?[0-9]{1,4})")
_OWN_COUNTERS = {"Planeswalker": LOYALTY, "Battle": "defense", "Saga": "lore"}


def card_id_of(number: int) -> str:
    """For a card that the helper did not deal, from the number that its event gave it."""
    return f"c{number}"


class Permanent(Struct, frozen=True, kw_only=True, omit_defaults=True):
    card_id: str
    player: str  # Its controller.
    name: str
    since: int  # The version of the event that played it.
    facts: CardFacts | None = None  # What it is on the board, which may not be what is printed on it.
    token: bool = False
    tapped: bool = False
    face_down: bool = False
    is_plain_land: bool = False  # It only makes mana, so the screens count it with its like.
    counters: Counters = ()
    attached_to: str = ""
    worn: Grant = NO_GRANT  # From all that is attached to it. `tidied` keeps it true.
    own_size: tuple[int, int] | None = None  # Set by hand, in place of the printed one.
    boost: tuple[int, int] = (0, 0)  # Until the turn ends, as are the next two.
    gained: tuple[str, ...] = ()
    damage: int = 0
    note: str = ""
    attacks: str = ""  # A player.
    attacks_card: str = ""  # That player's planeswalker, if the attack is on one.
    blocks: str = ""  # An attacker's id.
    is_blocked: bool = False

    @property
    def face(self) -> FaceFacts:
        return self.facts.face if self.facts else FaceFacts(self.name, "", "", "", "")

    def is_a(self, kind: str) -> bool:
        """By a word of its type line."""
        return kind in self.face.type_line.split()

    @property
    def is_land(self) -> bool:
        return self.is_plain_land or self.is_a("Land")

    @property
    def keywords(self) -> tuple[str, ...]:
        own = () if self.worn.strips else keywords_in(self.face.text)
        counted = tuple(kind for kind, _ in self.counters if is_keyword(kind))
        more = self.gained + self.worn.keywords + counted
        return tuple(dict.fromkeys((*self.gained, *own, *more))) if more else own

    @property
    def own_counter(self) -> str | None:
        """The kind that its type needs."""
        return next((counter for kind, counter in _OWN_COUNTERS.items() if self.is_a(kind)), None)

    @property
    def bonus(self) -> tuple[int, int]:
        """From its counters and what is attached to it."""
        power, toughness = size_bonus(self.counters)
        return power + self.worn.bonus[0], toughness + self.worn.bonus[1]

    @property
    def size(self) -> tuple[int, int] | None:
        """Power and toughness as they stand. None where they are not both numbers."""
        base = self.worn.base or self.own_size or fixed_size(self.face.size)
        if base is None:
            return None
        power, toughness = self.bonus
        return base[0] + power + self.boost[0], base[1] + toughness + self.boost[1]

    @property
    def toughness_left(self) -> int:
        return max((self.size or (0, 0))[1] - self.damage, 0)

    def with_own_counters(self) -> Self:
        """As it enters. A face that was turned up on the board keeps those that it has."""
        kind = self.own_counter
        if not kind or count_of(self.counters, kind):
            return self
        count = 1 if kind == "lore" else int(self.face.size) if self.face.size.isdecimal() else 0
        return replace(self, counters=with_change(self.counters, kind, count))

    def out_of_combat(self) -> Self:
        if not self.attacks and not self.blocks:
            return self
        return replace(self, attacks="", attacks_card="", blocks="", is_blocked=False)

    def between_turns(self) -> Self:
        is_changed = self.boost != (0, 0) or self.gained or self.damage
        return (replace(self, boost=(0, 0), gained=(), damage=0) if is_changed else self).out_of_combat()

    def afresh(self, **changes: Any) -> "Permanent":
        """As a new arrival, with nothing that it gained on the board."""
        facts = self.facts
        plain = Permanent(card_id=self.card_id, player=self.player, name=self.name, since=self.since, facts=facts)
        return replace(plain, **changes).with_own_counters()


class Cast(Struct, frozen=True):
    """A spell that waits on the stack."""

    card: Permanent
    goes_to: Zone  # When it resolves.
    waits: bool = False  # For a tap on Resolve, even if its caster moves on.
    targets: tuple[str, ...] = ()


def cast_of(card: Permanent) -> Cast:
    return Cast(card, Zone.BOARD if card.face.is_permanent else Zone.GRAVEYARD)


def fixed_size(printed: str) -> tuple[int, int] | None:
    found = _FIXED_SIZE.fullmatch(printed)
    return (int(found[1]), int(found[2])) if found else None


def entering(card_id: str, player: str, name: str, since: int, facts: CardFacts | None) -> Permanent:
    card = Permanent(card_id=card_id, player=player, name=name, since=since, facts=facts).with_own_counters()
    return replace(card, is_plain_land=card.is_a("Basic"))


def _with_grants(board: tuple[Permanent, ...]) -> tuple[Permanent, ...]:
    grants: dict[str, Grant] = {}
    for each in (each for each in board if each.attached_to):
        grants[each.attached_to] = grants.get(each.attached_to, NO_GRANT) + grant_in(each.face.text)
    due = ((each, grants.get(each.card_id, NO_GRANT)) for each in board)
    return tuple(each if each.worn == grant else replace(each, worn=grant) for each, grant in due)


def tidied(board: tuple[Permanent, ...]) -> tuple[Permanent, ...]:
    """An Aura goes when what it enchants has gone. Anything else just comes off, and a block ends with its attacker."""
    ids = {each.card_id for each in board} | {""}
    if all(each.attached_to in ids and each.blocks in ids for each in board):
        return _with_grants(board)
    kept = [each for each in board if each.attached_to in ids or not each.is_a("Aura")]
    loose = (each if each.attached_to in ids else replace(each, attached_to="") for each in kept)
    return tidied(tuple(each if each.blocks in ids else replace(each, blocks="") for each in loose))
