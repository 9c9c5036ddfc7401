"""Facts about a face's rules text, worked out once at import. What they mean is in `variants`."""

from enum import StrEnum


class Trait(StrEnum):
    TUTOR = "tutor"  # Its own text searches its controller's library, for the hand or the top.
    SEARCHES = "searches"  # Any other search of a library. Never together with TUTOR.
    ANTE = "ante"  # Only for games played for ante.
    SLOWTRIP = "slowtrip"  # Always draws its caster a card at the next turn's upkeep.
    FASTTRIP = "fasttrip"  # Always draws its caster a card as it resolves or enters.
    DESTROYS_LAND = "destroys-land"  # Can destroy a target land.
    RETURNS_ITSELF = "returns-itself"  # Its own ability brings it back while it lies in the graveyard.
    WORKS_IN_GRAVEYARD = "works-in-graveyard"  # Has an ability for while it lies there, such as flashback.
    WORKS_IN_HAND = "works-in-hand"  # Has an ability for while it is held, such as cycling.
    AFTERMATH = "aftermath"  # The half of a split card that is cast only from the graveyard.
    REMOVAL = "removal"  # Can take an opponent's targeted creature off the battlefield.
    COUNTERS = "counters"  # Counters a target spell.
    PROTECTS = "protects"  # Can make a creature or player an illegal target at instant speed.
    NEEDS_MANA = "needs-mana"  # Spoiled in a game with no mana and no lands.
    # The face has these keywords itself. To grant or mention one is not enough.
    FLYING = "flying"
    FLASH = "flash"
    HASTE = "haste"
    DEFENDER = "defender"
    FIRST_STRIKE = "first-strike"
    DOUBLE_STRIKE = "double-strike"
    TRAMPLE = "trample"
    DEATHTOUCH = "deathtouch"
    INDESTRUCTIBLE = "indestructible"
