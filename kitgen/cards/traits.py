"""Facts about a face's rules text, worked out once at import. What they mean is in `variants`."""

from enum import StrEnum


class Trait(StrEnum):
    TUTOR = "tutor"
    SEARCHES = "searches"
    ANTE = "ante"
    SLOWTRIP = "slowtrip"
    FASTTRIP = "fasttrip"
    DESTROYS_LAND = "destroys-land"
    RETURNS_ITSELF = "returns-itself"
    AFTERMATH = "aftermath"
    REMOVAL = "removal"
    COUNTERS = "counters"
    PROTECTS = "protects"
    NEEDS_MANA = "needs-mana"
    FLYING = "flying"
    FLASH = "flash"
    HASTE = "haste"
    DEFENDER = "defender"
    FIRST_STRIKE = "first-strike"
    DOUBLE_STRIKE = "double-strike"
    TRAMPLE = "trample"


def traits_of(name: str, type_line: str, text: str) -> frozenset[Trait]:
    return frozenset({Trait.AFTERMATH} if text.startswith("Aftermath") else ())
