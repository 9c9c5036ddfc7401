"""A filled-in form: what was typed, the variant that it makes, and what is wrong at each field."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

import msgspec
from werkzeug.datastructures import MultiDict

from helper.own_rules.fields import Field, Typed
from kitgen.messages.errors import BadInput
from kitgen.variants.variant import AnyVariant

TypedValues = dict[str, Typed]
Written = dict[str, object]  # Keys and values, as a file holds them.
Make = Callable[[Written], AnyVariant]

WHOLE_FORM = ""  # In place of a key, for a note that belongs to no field.
_ABOUT_A_KEY = re.compile(r"key “(\w+)[^”]*”: (.*)", re.DOTALL)
_FORM_WORDS = {
    r"^expected a whole number, got text": "type a whole number",
    r"^expected a whole number at least (\d+)": r"type \1 or more",
    r"^expected a whole number at most (\d+)": r"type \1 or less",
    r"^expected (text|a list) that is not empty": "fill this in",
    r"^expected text of length at most (\d+)": r"a line here takes up to \1 characters",
    r"^expected a list of length at most (\d+)": r"this takes up to \1 lines",
}


@dataclass
class FilledForm:
    fields: tuple[Field, ...]
    typed: TypedValues
    started: TypedValues  # What was saved when the form was opened.
    mistakes: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)
    variant: AnyVariant | None = None

    @classmethod
    def showing(cls, fields: tuple[Field, ...], written: Mapping[str, object]) -> "FilledForm":
        typed = typed_values(fields, written)
        return cls(fields, typed, dict(typed))

    @classmethod
    def sent(cls, fields: tuple[Field, ...], form: "MultiDict[str, str]") -> "FilledForm":
        try:
            started = msgspec.json.decode(form.get("started", ""), type=TypedValues)
        except msgspec.DecodeError:
            raise BadInput("That form is incomplete. Open its page again.") from None
        return cls(fields, {each.key: form.getlist(each.key) for each in fields}, started)

    @property
    def written(self) -> Written:
        values = {each.key: each.value(self.typed[each.key]) for each in self.fields}
        return {key: value for key, value in values.items() if value is not None}

    def catch_up(self, saved: Mapping[str, object]) -> None:
        """Take in what was saved elsewhere since the form was opened. A field that both have changed is a mistake."""
        theirs = typed_values(self.fields, saved)
        for each in self.fields:
            key, was = each.key, self.started.get(each.key, [])
            if each.same(self.typed[key], was):
                self.typed[key] = theirs[key]
            elif not each.same(theirs[key], was) and not each.same(theirs[key], self.typed[key]):
                self.mistakes[key] = (
                    f"Another tab or an editor has saved “{each.in_words(theirs[key])}” here. "
                    "Save again to replace that with what you see."
                )
        self.started = theirs

    def judge(self, make: Make) -> None:
        """Find every mistake at once. In the rules, a wrong value gives way to the one before it, or else to none."""
        written = self.written
        before = FilledForm(self.fields, {key: self.started.get(key, []) for key in self.typed}, {}).written
        while True:
            try:
                self.variant = make(written)
                return
            except BadInput as error:
                key, words = self.placed(str(error))
                self.mistakes.setdefault(key, words)
                if key in before:
                    written[key] = before.pop(key)
                elif written.pop(key, None) is None:
                    return

    def warn(self, warnings: Iterable[str]) -> None:
        for key, words in map(self.placed, warnings):
            self.warnings[key] = f"{self.warnings.get(key, '')}\n{words}".strip()

    def placed(self, message: str) -> tuple[str, str]:
        """Return the field that a message about a file belongs at, and the message in the form's words."""
        found = _ABOUT_A_KEY.search(message)
        if not found or found[1] not in self.typed:
            return WHOLE_FORM, message
        key, words = found.groups()
        for of_a_file, of_a_form in _FORM_WORDS.items():
            words = re.sub(of_a_file, of_a_form, words)
        for each in self.fields:
            for value, label in each.choices.items():
                words = words.replace(f"“{each.key}” to “{value}”", f"“{each.key}” to “{label}”")
            words = words.replace(f"“{each.key}”", f"“{each.label}”")
        return key, words[:1].upper() + words[1:]


def typed_values(fields: tuple[Field, ...], written: Mapping[str, object]) -> TypedValues:
    return {each.key: each.typed(written.get(each.key)) for each in fields}
