"""The pieces that any part of a screen is made of: keys, prompts, and the parts of a sheet."""

import json
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct
from msgspec.structs import replace

from helper.cards.shown_cards import ShownCard
from helper.views.view import RowView, View

ANYONE = ""  # As a key's player: the phone's seat, or whoever is chosen on the shared screen.


class Key(Struct, frozen=True):
    """A button. templates/widgets.html draws it."""

    label: str
    act: str = ""  # An action's fields.
    sheet: str = ""  # One to open, after any action.
    pick: str = ""  # What static/pick.js asks for before it sends the action.
    says: str = ""  # Its label in full, for a screen reader.
    is_primary: bool = False
    is_off: bool = False
    repeats: bool = False  # It is meant to be tapped quickly, and leaves its sheet open.
    takes_chosen: str = ""  # The action is about the card that is chosen in the hand: "any", or only a "land".

    def primary(self, when: bool = True) -> "Key":
        return replace(self, is_primary=when)

    def only_if(self, condition: object) -> "Key":
        """Otherwise it keeps its place, switched off."""
        return replace(self, is_off=not condition)

    def saying(self, words: str) -> "Key":
        return replace(self, says=words)

    def then(self, name: str, /, **about: object) -> "Key":
        return replace(self, sheet=address(name, **about))

    def doing(self, step: str) -> "Key":
        """A step is done once, however many players tap a key for it."""
        return replace(self, act=f"{self.act}&{_written(step=step)}")

    def repeating(self) -> "Key":
        return replace(self, repeats=True)

    def after(self, *steps: "Step", again_from: int | None = None, may_skip: bool = False) -> "Key":
        """With `again_from`, it goes back to that step after each action, until Done."""
        return replace(self, pick=_pick(steps, again_from, may_skip))


class Step(NamedTuple):
    """One tap of a pick."""

    field: str
    say: str
    among: str  # A selector.
    read: str = "card"  # The data attribute that gives the value.
    alone: bool = False  # It takes no tap where there is only one.


@lru_cache(maxsize=1024)
def _pick(steps: tuple[Step, ...], again_from: int | None, may_skip: bool) -> str:
    spec = {"steps": [each._asdict() for each in steps], "againFrom": again_from, "maySkip": may_skip}
    return json.dumps(spec, separators=(",", ":"))


@lru_cache(maxsize=4096, typed=True)  # Typed, since True equals 1.
def _written(**fields: Any) -> str:
    plain = {key: str(value).lower() if isinstance(value, bool) else value for key, value in fields.items()}
    return urlencode({key: value for key, value in plain.items() if value is not None}, doseq=True)


def act(label: str, type: str, /, **fields: object) -> Key:
    return Key(label, act=_written(type=type, **fields))


def address(name: str, /, **about: object) -> str:
    return f"{name}?{_written(**about)}"


def opens(label: str, name: str, /, **about: object) -> Key:
    return Key(label, sheet=address(name, **about))


class Keys(View, frozen=True):
    """A row of keys."""

    TEMPLATE = "parts/keys.html"

    keys: tuple[Key, ...]
    title: str = ""


class Stepper(View, frozen=True):
    TEMPLATE = "parts/stepper.html"

    label: str
    count: int
    less: Key
    more: Key


def stepper(label: str, count: int, holder: str, type: str, /, **fields: object) -> Stepper:
    less, more = (act(sign, type, **fields, change=change).repeating() for sign, change in (("−", -1), ("+", 1)))
    return Stepper(
        label, count, less.saying(f"{holder}: {label}, one fewer"), more.saying(f"{holder}: {label}, one more")
    )


class Field(Struct, frozen=True):
    name: str
    label: str
    is_number: bool = False
    is_needed: bool = False
    choices: tuple[str, ...] = ()
    value: str = ""


class Form(View, frozen=True):
    """One line of fields, and its button."""

    TEMPLATE = "parts/form.html"

    label: str
    key: Key
    fields: tuple[Field, ...]

    @property
    def hidden(self) -> list[tuple[str, str]]:
        return parse_qsl(self.key.act)


class Words(View, frozen=True):
    TEMPLATE = "parts/words.html"

    text: str


class Sheet(View, frozen=True):
    """What a tap on a card, a player or a name opens. Its `keys` stay at the bottom, the likeliest first."""

    TEMPLATE = "parts/sheet.html"

    title: str
    card: ShownCard | None = None
    parts: tuple[View, ...] = ()
    more: tuple[View, ...] = ()  # Folded away.
    keys: tuple[Key, ...] = ()


class Prompt(RowView, frozen=True):
    """What the table must answer. It stays until it is answered or put off, and its id changes with its meaning."""

    TEMPLATE = "parts/prompt.html"

    text: str
    keys: tuple[Key, ...] = ()
    title: str = ""
    tone: str = ""
    form: Form | None = None
    links: tuple[tuple[str, str], ...] = ()  # Each a label and an address.
    seat: str | None = None  # The only one that is shown it. Every screen is sent it.
    closes_with: str = "Later"  # Any other word is for news, which needs no answer. With none, a key closes it.
