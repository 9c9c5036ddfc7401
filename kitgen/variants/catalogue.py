"""Every variant, by its id."""

from collections.abc import Mapping
from typing import Any

from kitgen.errors import BadInput
from kitgen.variants.mckeown import MCKEOWN
from kitgen.variants.pangea import PANGEA
from kitgen.variants.real.variant import REAL
from kitgen.variants.tank import TANK
from kitgen.variants.trippin.variant import TRIPPIN
from kitgen.variants.variant import Variant

Variants = Mapping[str, Variant[Any]]

VARIANTS: Variants = {variant.id: variant for variant in (PANGEA, TANK, MCKEOWN, REAL, TRIPPIN)}


def variant_named(name: str, variants: Variants = VARIANTS) -> Variant[Any]:
    if name not in variants:
        raise BadInput(f"There is no variant “{name[:40]}”. Choose from {', '.join(variants)}.")
    return variants[name]
