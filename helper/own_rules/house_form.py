"""The form for one variant's house rules."""

from collections.abc import Mapping
from typing import Any

import msgspec

from helper.own_rules.fields import Field, fields_of
from helper.own_rules.filled_form import FilledForm, Written
from kitgen.variants.variant import Variant


class HouseForm:
    """It shows the rules in force, and writes only those that differ from the variant's own."""

    def __init__(self, variant: Variant[Any]) -> None:
        self._variant, self.title = variant, variant.title
        self.fields: tuple[Field, ...] = fields_of(variant.rules.HOUSE)
        self._usual = {
            key.name: key.default if key.default == () else getattr(variant.rules, key.name)
            for key in msgspec.structs.fields(variant.rules.HOUSE)
        }

    def in_force(self, written: Mapping[str, object]) -> Written:
        return self._usual | dict(written)

    def changes(self, written: Written) -> Written:
        usual = FilledForm.showing(self.fields, self._usual).written
        return {key: value for key, value in written.items() if value != usual.get(key)}

    def variant(self, written: Written) -> Variant[Any]:
        return self._variant.with_house_rules(self.changes(written))
