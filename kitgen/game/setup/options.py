"""The choices that a host makes when setting up a table: switches, numbers and choices."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed

PLAYERS = "players"


class When(Struct, frozen=True):
    """At least so many of these switches are on, or so many `PLAYERS` sit down. The host's form reads it too."""

    keys: tuple[str, ...]
    at_least: int = 1

    def holds(self, chosen: Mapping[str, object], players: int) -> bool:
        return sum(players if key == PLAYERS else bool(chosen.get(key)) for key in self.keys) >= self.at_least


class Switch(Struct, frozen=True):
    is_switch: ClassVar[bool] = True

    key: str  # Public, and stored with tables.
    label: str
    help: str
    default: bool = False
    forced: When | None = None  # It is then on, whatever was chosen.

    def checked(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise BadInput(f"The option “{self.key}” is true or false.")
        return value

    def settled(self, chosen: Mapping[str, object], players: int) -> bool:
        is_on = self.checked(chosen.get(self.key, self.default))
        return is_on or (self.forced is not None and self.forced.holds(chosen, players))

    def is_on(self, chosen: Mapping[str, object]) -> bool:
        return bool(chosen.get(self.key, self.default))


class Number(Struct, frozen=True):
    is_switch: ClassVar[bool] = False

    key: str  # Public, and stored with tables.
    label: str
    help: str
    default: int
    lowest: int
    highest: int
    other_default: tuple[When, int] | None = None

    def checked(self, value: object) -> int:
        if type(value) is not int or not self.lowest <= value <= self.highest:
            raise BadInput(f"The option “{self.key}” is a whole number from {self.lowest} to {self.highest}.")
        return value

    def settled(self, chosen: Mapping[str, object], players: int) -> int:
        when, other = self.other_default or (None, self.default)
        return self.checked(chosen.get(self.key, other if when and when.holds(chosen, players) else self.default))

    def value(self, chosen: Mapping[str, object]) -> int:
        return self.checked(chosen.get(self.key, self.default))


class Choice(Struct, frozen=True):
    is_switch: ClassVar[bool] = False

    key: str  # Public, and stored with tables.
    label: str
    help: str
    default: str
    choices: Mapping[str, str]  # Each value, with its words.

    def checked(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise BadInput(f"The option “{self.key}” is {listed(self.choices, 'or')}.")
        return value

    def settled(self, chosen: Mapping[str, object], players: int) -> str:
        return self.checked(chosen.get(self.key, self.default))

    def value(self, chosen: Mapping[str, object]) -> str:
        return str(chosen.get(self.key, self.default))


Option = Switch | Number | Choice

CARDLESS = Switch("cardless", "No cards", "The helper deals to your phones.")
ONE_DEVICE = Switch("one_device", "One device", "Pass one phone or tablet around, with a cover between hands.")
AUTOMATIC = Switch("automatic", "Cards play themselves", "Switch it off to move the cards yourselves.")
DEALING_OPTIONS = (CARDLESS, ONE_DEVICE, AUTOMATIC)
