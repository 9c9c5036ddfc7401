"""The choices that a host makes when setting up a table: switches and numbers."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from kitgen.errors import BadInput


class Switch(Struct, frozen=True):
    is_switch: ClassVar[bool] = True

    key: str  # Public, and stored with tables.
    label: str
    help: str
    default: bool = False

    def checked(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise BadInput(f"The option “{self.key}” is true or false.")
        return value

    def is_on(self, chosen: Mapping[str, bool | int]) -> bool:
        return bool(chosen.get(self.key, self.default))


class Number(Struct, frozen=True):
    is_switch: ClassVar[bool] = False

    key: str  # Public, and stored with tables.
    label: str
    help: str
    default: int
    lowest: int
    highest: int

    def checked(self, value: object) -> int:
        if type(value) is not int or not self.lowest <= value <= self.highest:
            raise BadInput(f"The option “{self.key}” is a whole number from {self.lowest} to {self.highest}.")
        return value

    def value(self, chosen: Mapping[str, bool | int]) -> int:
        return chosen.get(self.key, self.default)


Option = Switch | Number
