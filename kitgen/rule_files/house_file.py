"""The house-rules file, and the variants as this data folder has them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli_w

from kitgen.files.home import data_folder
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
from kitgen.rule_files.house_rules import headings_in, with_house_rules
from kitgen.rule_files.kind_files import kind_path, kinds_based_on, load_kinds
from kitgen.rule_files.on_disk import read_text, remove_file, replace_file, text_of
from kitgen.variants.catalogue import Catalogue, variant_named

_NAMES = ("house-rules.toml", "house-rules.toml.txt")  # Notepad adds the ending, and Windows hides it.


def house_path(path: Path | None = None) -> Path:
    """Return the file that was given, or else the data folder's, which may not exist."""
    usual = [data_folder() / name for name in _NAMES]
    return path or next(filter(Path.is_file, usual), usual[0])


def load_variants(path: Path | None = None) -> Catalogue:
    """Load every variant under the house rules. Only a mistake in the house rules raises."""
    variants, file = load_kinds(), house_path(path)
    if path is None and not file.is_file():
        return variants
    with _naming(file):
        return with_house_rules(read_text(file), variants)


def read_house_rules(path: Path | None = None) -> dict[str, dict[str, Any]]:
    """Return each heading's keys, as written and unchecked."""
    file = house_path(path)
    with _naming(file):
        return headings_in(read_text(file)) if file.exists() else {}


def save_house_rules(name: str, rules: Mapping[str, Any], path: Path | None = None) -> Path | None:
    """Set one heading, or take an empty one out. Return the kept copy of the file, which has its comments."""
    if rules:
        variant_named(name, load_kinds()).with_house_rules(rules)
    before = read_house_rules(path)
    given = {key: value for key, value in rules.items() if value is not None}
    if before.get(name) == (given or None):
        return None
    after = {heading: keys for heading, keys in (before | {name: given}).items() if keys}
    with _naming(house_path(path)):
        text = text_of(tomli_w.dumps(after).encode(errors="replace"))
    return replace_file(house_path(path), text)


def delete_kind(name: str, path: Path | None = None) -> Path:
    """Delete a kind and its house rules, and return the kept copy of its file."""
    file = kind_path(name)
    if file is None:
        raise BadInput(f"You have no kind “{name[:40]}”. It may be deleted already.")
    if name in load_kinds() and (others := kinds_based_on(name)):
        raise BadInput(f"{file.name} is the base of {listed(others)}. Change or delete what is based on it first.")
    house = house_path(path)
    kept_house = save_house_rules(name, {}, path)
    try:
        return remove_file(file)
    except BadInput:
        if kept_house:
            replace_file(house, read_text(kept_house))
        raise


@contextmanager
def _naming(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"Cannot read the house rules in {file}: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(f"House rules in {file}: {error}") from None
