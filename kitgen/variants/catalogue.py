"""Every variant, by its id."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from kitgen.messages.errors import BadInput
from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.built_in import KINDS
from kitgen.variants.mental.kinds.kind import Kind
from kitgen.variants.real.variant import REAL
from kitgen.variants.trippin.variant import TRIPPIN
from kitgen.variants.variant import AnyVariant

Variants = Mapping[str, AnyVariant]

_BUILT_IN: Variants = {**{id: variant_of(id, kind) for id, kind in KINDS.items()}, "real": REAL, "trippin": TRIPPIN}


@dataclass(frozen=True)
class OwnKinds:
    """A user's files make these. A file with no usable id is filed under its whole name."""

    files: Mapping[str, str] = field(default_factory=dict)
    variants: Variants = field(default_factory=dict)
    mistakes: Mapping[str, str] = field(default_factory=dict)


class Catalogue(Variants):
    """The built-in variants come first, then the user's own, which are read when first asked for."""

    def __init__(
        self,
        read_own: Callable[[], OwnKinds] = OwnKinds,
        changed: Variants | None = None,
        spare_headings: Iterable[str] = (),
    ) -> None:
        self.spare_headings = tuple(spare_headings)  # Of house rules that are for no variant.
        self._own = cache(read_own)
        self._changed = changed or {}

    def __getitem__(self, name: str) -> AnyVariant:
        """A kind whose file has a mistake is not in the catalogue, and asking for it raises that mistake."""
        if name in self._changed:
            return self._changed[name]
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if name in self.mistakes:
            raise BadInput(self.mistakes[name])
        return self._own().variants[name]

    def __contains__(self, name: object) -> bool:
        return name in _BUILT_IN or name in self._own().variants

    def __iter__(self) -> Iterator[str]:
        yield from _BUILT_IN
        yield from self._own().variants

    def __len__(self) -> int:
        return len(_BUILT_IN) + len(self._own().variants)

    @property
    def own(self) -> Mapping[str, str]:
        """Return the name of each of the user's files, broken or not."""
        return self._own().files

    @property
    def mistakes(self) -> Mapping[str, str]:
        return self._own().mistakes

    @property
    def kinds(self) -> dict[str, Kind]:
        """Return those that another kind may be based on."""
        return {name: variant.kind for name, variant in self.items() if variant.kind}

    def with_changed(self, changed: Variants, spare_headings: Iterable[str] = ()) -> "Catalogue":
        return Catalogue(self._own, {**self._changed, **changed}, spare_headings)


VARIANTS = Catalogue()


def variant_named(name: str, variants: Variants = VARIANTS) -> AnyVariant:
    try:
        return variants[name]
    except KeyError:
        raise BadInput(f"There is no variant “{name[:40]}”. Choose from {', '.join(variants)}.") from None
