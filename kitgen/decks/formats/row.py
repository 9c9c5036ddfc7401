"""What every format makes of a decklist's line."""

from msgspec import Struct


class Row(Struct, frozen=True, kw_only=True):
    line: int  # From 1, as an editor counts.
    count: int
    name: str  # As written.
    in_sideboard: bool = False
