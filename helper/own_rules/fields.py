"""A form's fields, derived from the keys of a kind or of house rules."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct, field, inspect, structs

from kitgen.messages.words import tidy
from kitgen.variants.mental.kinds.kind_keys import KEYS, Key

_MAX_DIGITS = 9

Typed = list[str]  # What a browser sends under one name.


class Widget(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    SWITCH = "switch"
    ONE_OF = "one-of"
    ANY_OF = "any-of"
    LINES = "lines"
    PAIRS = "pairs"  # Lines such as "Bob = Dark Confidant".
    GRID = "grid"


class Field(Struct, frozen=True):
    key: str
    label: str
    help: str
    widget: Widget
    choices: Mapping[str, str] = field(default_factory=dict)  # Each value, with its words.
    group: str = ""
    may_be_empty: bool = False
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()

    def typed(self, value: Any) -> Typed:
        """Return a file's value as the form shows it."""
        if self.widget is Widget.SWITCH:
            return ["yes"] if value is True else []
        return _texts(value) if self.widget in (Widget.ANY_OF, Widget.GRID) else ["\n".join(_texts(value))]

    def value(self, typed: Typed) -> object:
        """Return it as a file would hold it, or None for a number that is left empty, and may be."""
        first = typed[0] if typed else ""
        match self.widget:
            case Widget.SWITCH:
                return bool(typed)
            case Widget.NUMBER:
                return None if self.may_be_empty and not first.strip() else _number(first)
            case Widget.ANY_OF:
                return sorted(set(typed))
            case Widget.LINES:
                return [line for line in map(tidy, first.splitlines()) if line]
            case Widget.PAIRS:
                return _pairs(first)
            case Widget.GRID:
                width = len(self.columns)
                return [list(map(_number, typed[at : at + width])) for at in range(0, len(typed), width)]
            case _:
                return tidy(first)

    def same(self, one: Typed, other: Typed) -> bool:
        return self.value(one) == self.value(other)

    def in_words(self, typed: Typed) -> str:
        if self.widget is Widget.SWITCH:
            return "yes" if typed else "no"
        return "; ".join(self.choices.get(text, text) for text in _texts(self.value(typed))) or "nothing"


def fields_of(keys: type[Struct]) -> tuple[Field, ...]:
    """A key's words are in its annotation, or else they are those of a kind's key of that name."""
    return tuple(_field(each) for each in structs.fields(keys))


def _field(key: structs.FieldInfo) -> Field:
    kind, about = _unwrapped(inspect.type_info(key.type))
    words = Key(about["title"], about.get("description", "")) if "title" in about else KEYS[key.name]
    made = Field(key.name, words.label, words.help, Widget.TEXT, words.choices, may_be_empty=key.default is None)
    if isinstance(kind, inspect.BoolType):
        return structs.replace(made, widget=Widget.SWITCH)
    if isinstance(kind, inspect.IntType):
        return structs.replace(made, widget=Widget.NUMBER)
    if isinstance(kind, inspect.EnumType | inspect.LiteralType):
        return structs.replace(made, widget=Widget.ONE_OF)
    if isinstance(kind, inspect.CollectionType):
        return structs.replace(made, widget=Widget.ANY_OF if made.choices else Widget.LINES)
    if isinstance(kind, inspect.DictType):
        return structs.replace(made, widget=Widget.PAIRS)
    if isinstance(kind, inspect.TupleType):
        row, _ = _unwrapped(kind.item_types[0])
        assert isinstance(row, inspect.TupleType)
        rows, columns = _numbered(about["rows"], kind.item_types), _numbered(about["columns"], row.item_types)
        return structs.replace(made, widget=Widget.GRID, rows=rows, columns=columns)
    return made


def _unwrapped(kind: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """Return the type without its `| None`, and what its annotations say of it."""
    if isinstance(kind, inspect.Metadata):
        inner, about = _unwrapped(kind.type)
        return inner, about | (kind.extra_json_schema or {}) | (kind.extra or {})
    if isinstance(kind, inspect.UnionType):
        return _unwrapped(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return kind, {}


def _numbered(word: str, items: Sequence[object]) -> tuple[str, ...]:
    return tuple(f"{word} {number}" for number in range(1, len(items) + 1))


def _pairs(typed: str) -> dict[str, object]:
    """A key with two values keeps both, for the rules to refuse."""
    pairs: dict[str, object] = {}
    for line in filter(tidy, typed.splitlines()):
        key, _, value = map(tidy, line.partition("="))
        pairs[key] = value if pairs.get(key, value) == value else [pairs[key], value]
    return pairs


def _texts(value: object) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{key} = {text}" for key, item in value.items() for text in _texts(item)]
    if isinstance(value, list | tuple):
        return [text for item in value for text in _texts(item)]
    return [] if value is None else [str(value)]


def _number(typed: str) -> int | str:
    digits = typed.strip().removeprefix("-")
    return int(typed.strip()) if digits.isdecimal() and len(digits) <= _MAX_DIGITS else typed
