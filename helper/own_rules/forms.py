"""What each form holds: that for a kind of Mental Magic, and that for a variant's house rules."""

from collections.abc import Iterable, Mapping

import msgspec

from helper.own_rules.fields import Field, fields_of
from helper.own_rules.filled_form import FilledForm, Written
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind import ANY_POOL, Kind
from kitgen.variants.mental.kinds.kind_file import BASED_ON, read_kind
from kitgen.variants.mental.kinds.kind_keys import GROUPS
from kitgen.variants.variant import AnyVariant


def kind_fields(formats: Iterable[str]) -> tuple[Field, ...]:
    """They come in the order of a kind's file. `formats` are those that the card list knows."""
    fields = {each.key: each for each in fields_of(Kind)}
    pools = {name: name for name in (ANY_POOL, *sorted(formats))}
    fields["pool"] = msgspec.structs.replace(fields["pool"], choices=pools)
    return tuple(msgspec.structs.replace(fields[key], group=group) for group, keys in GROUPS.items() for key in keys)


def keys_of(kind: Kind) -> Written:
    return dict(msgspec.to_builtins(kind))


def keys_of_file(written: Mapping[str, object], bases: Mapping[str, Kind]) -> tuple[Written, list[str]]:
    """Return every key, filled in where the file lacks it, and the file's mistake. A wrong value stays."""
    try:
        return keys_of(read_kind(written, bases)), []
    except BadInput as error:
        return keys_of(bases.get(str(written.get(BASED_ON)), Kind(title=""))) | dict(written), [str(error)]


def draft(written: Written) -> AnyVariant:
    """It has rules to show before it has a title."""
    return variant_of("draft", read_kind({"title": "Your kind"} | written, {}))


class HouseForm:
    """It shows the rules in force, and writes only those that differ from the variant's own."""

    def __init__(self, variant: AnyVariant) -> None:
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

    def variant(self, written: Written) -> AnyVariant:
        return self._variant.with_house_rules(self.changes(written))
