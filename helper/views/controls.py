"""The pieces that any part of a screen is made of: buttons, prompts, and the parts of a dialog."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct
from msgspec.structs import replace

from helper.cards.shown_cards import ShownCard
from helper.views.view import RowView, View
from kitgen.game.moves import Move

ANYONE = ""  # As a button's player: the phone's seat, or whoever is chosen on the shared screen.


class Button(Struct, frozen=True, gc=False):
    """A button. templates/widgets.html draws it."""

    label: str
    act: str = ""  # An action's fields.
    dialog: str = ""  # One to open, after any action.
    pick: str = ""  # What static/table/pick.js asks for before it sends the action.
    step: str = ""  # The taps that static/automatic/moves.js then offers.
    says: str = ""  # Its label in full, for a screen reader.
    is_primary: bool = False
    is_off: bool = False
    repeats: bool = False  # It is meant to be tapped quickly, and leaves its dialog open.
    takes_chosen: str = ""  # The action is about the card that is chosen in the hand: "any", or only a "land".

    def primary(self, when: bool = True) -> "Button":
        return replace(self, is_primary=when)

    def only_if(self, condition: object) -> "Button":
        """Otherwise it keeps its place, switched off."""
        return replace(self, is_off=not condition)

    def saying(self, words: str) -> "Button":
        return replace(self, says=words)

    def then(self, name: str, /, **about: object) -> "Button":
        return replace(self, dialog=address(name, **about))

    def repeating(self) -> "Button":
        return replace(self, repeats=True)

    def after(self, *steps: "PickStep", again_from: int | None = None, may_skip: bool = False) -> "Button":
        """With `again_from`, it goes back to that step after each action, until Done."""
        return replace(self, pick=_pick(steps, again_from, may_skip))


class PickStep(NamedTuple):
    """One tap of a pick."""

    field: str
    say: str
    among: tuple[str, ...] | None  # The values that it takes. None takes any card in the hand.
    read: str = "card"  # The data attribute that gives the value.
    alone: bool = False  # It takes no tap where there is only one.


@lru_cache(maxsize=1024)
def _pick(steps: tuple[PickStep, ...], again_from: int | None, may_skip: bool) -> str:
    spec = {"steps": [each._asdict() for each in steps], "againFrom": again_from, "maySkip": may_skip}
    return json.dumps(spec, separators=(",", ":"))


@lru_cache(maxsize=4096, typed=True)  # Typed, since True equals 1.
def _written(**fields: Any) -> str:
    plain = {key: str(value).lower() if isinstance(value, bool) else value for key, value in fields.items()}
    return urlencode({key: value for key, value in plain.items() if value is not None}, doseq=True)


def act(label: str, type: str, /, **fields: object) -> Button:
    return Button(label, act=_written(type=type, **fields))


def address(name: str, /, **about: object) -> str:
    return f"{name}?{_written(**about)}"


def opens(label: str, name: str, /, **about: object) -> Button:
    return Button(label, dialog=address(name, **about))


def button_for(move: Move, spell: str = "") -> Button:
    """It asks for a tap on each target, and lets the player leave those to the table."""
    fields = {f"{key}[]" if isinstance(value, tuple) else key: value for key, value in move.action.items()}
    button = Button(move.label, act=_written(**fields))
    places = [f" {at + 1} of {len(move.targets)}" if len(move.targets) > 1 else "" for at in range(len(move.targets))]
    steps = [
        PickStep("targets[]", f"Tap {spell}'s target{place}", among)
        for place, among in zip(places, move.targets, strict=True)
        if among
    ]
    return button.after(*steps, may_skip=True) if steps else button


def values_of(moves: Iterable[Move], field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(each.action[field]) for each in moves if field in each.action))


class Buttons(View, frozen=True):
    """A row of buttons."""

    TEMPLATE = "parts/buttons.html"

    buttons: tuple[Button, ...]
    title: str = ""


class Stepper(View, frozen=True):
    TEMPLATE = "parts/stepper.html"

    label: str
    count: int
    less: Button
    more: Button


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


SIZE_FIELDS = (Field("power", "Power", is_number=True), Field("toughness", "Toughness", is_number=True))


class Form(View, frozen=True):
    """One line of fields, and its button."""

    TEMPLATE = "parts/form.html"

    label: str
    button: Button
    fields: tuple[Field, ...]

    @property
    def hidden(self) -> list[tuple[str, str]]:
        return parse_qsl(self.button.act)


class Words(View, frozen=True):
    TEMPLATE = "parts/words.html"

    text: str


class Dialog(View, frozen=True):
    """What a tap on a card, a player or a name opens. Its `buttons` stay at the bottom, the likeliest first."""

    TEMPLATE = "parts/dialog.html"

    title: str
    card: ShownCard | None = None
    parts: tuple[View, ...] = ()
    more: tuple[View, ...] = ()  # Folded away.
    buttons: tuple[Button, ...] = ()


class Prompt(RowView, frozen=True):
    """What the table must answer. It stays until it is answered or put off, and its id changes with its meaning."""

    TEMPLATE = "parts/prompt.html"

    text: str
    buttons: tuple[Button, ...] = ()
    title: str = ""
    tone: str = ""
    form: Form | None = None
    links: tuple[tuple[str, str], ...] = ()  # Each a label and an address.
    seat: str | None = None  # The only one that is shown it. Every screen is sent it.
    closes_with: str = "Later"  # Any other word is for news, which needs no answer. With none, a button closes it.
