"""Every variant, by its id."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from kitgen.errors import BadInput
from kitgen.variants.engine.variant import Variant

Variants = Mapping[str, Variant[Any]]

# Each module names its variant by its id in capitals.
_MODULES = {
    "pangea": "mental.kinds.pangea",
    "tank": "mental.kinds.tank",
    "mckeown": "mental.kinds.mckeown",
    "real": "real.variant",
    "trippin": "trippin.variant",
}


class _Catalogue(Variants):
    """Imports a variant when it is first asked for, as start-up time counts."""

    def __getitem__(self, name: str) -> Variant[Any]:
        variant: Variant[Any] = getattr(import_module(f"kitgen.variants.{_MODULES[name]}"), name.upper())
        return variant

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


VARIANTS: Variants = _Catalogue()


def variant_named(name: str, variants: Variants = VARIANTS) -> Variant[Any]:
    if name not in variants:
        raise BadInput(f"There is no variant “{name[:40]}”. Choose from {', '.join(variants)}.")
    return variants[name]
