"""One attacker of an attack, with its blockers."""

from msgspec import Struct
from msgspec.structs import replace

GONE = "gone"  # In place of the id of an attacked planeswalker that has left combat (506.4c).


class Fight(Struct, frozen=True, omit_defaults=True):
    attacker: str
    against: str  # A player.
    planeswalker: str = ""  # That player's, if the attack is on one.
    blockers: tuple[str, ...] = ()  # In the order in which they were declared.
    is_blocked: bool = False  # It stays so when its blockers leave.
    amounts: tuple[int, ...] = ()  # The attacker's damage to each blocker, if its controller has divided that.

    @property
    def card_ids(self) -> tuple[str, ...]:
        return self.attacker, *self.blockers


def without(attack: tuple[Fight, ...], card_id: str) -> tuple[Fight, ...]:
    """Takes a permanent out of combat."""
    return tuple(
        replace(fight, blockers=tuple(each for each in fight.blockers if each != card_id), amounts=())
        if card_id in fight.blockers
        else replace(fight, planeswalker=GONE)
        if card_id == fight.planeswalker
        else fight
        for fight in attack
        if fight.attacker != card_id
    )
