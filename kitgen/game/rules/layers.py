"""What the static abilities in force do to each permanent and player (613)."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.cards.abilities.notation import read, terms_in
from kitgen.cards.abilities.script import Change, Static
from kitgen.cards.abilities.terms import Count, Kinds, Stat
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.play import Floating
from kitgen.game.objects.traits import Characteristics, Grant
from kitgen.game.rules.characteristics import characteristics
from kitgen.game.rules.scope import Scope, World, bindings_of

# The parts of a change that each layer applies. Each layer sees the result of those before it.
_LAYERS = (
    ("control", "types", "colours"),
    ("gains", "loses", "abilities", "strips"),
    ("base", "power", "toughness", "switches"),
)
_LATEST = 10**9

Grants = Mapping[str, tuple[Grant, ...]]  # By a card's id or a player's name.


class _Part(NamedTuple):
    static: Static
    is_plain: bool  # It needs nothing that a table which moves its own cards may not have told the helper.


@lru_cache(maxsize=4096)
def _parts(abilities: str, layer: tuple[str, ...]) -> tuple[_Part, ...]:
    parts = []
    for static in (each for each in read(abilities) if isinstance(each, Static)):
        if (change := Change(**{name: getattr(static.change, name) for name in layer})) != Change():
            counts = any(isinstance(each, Count | Stat | Kinds) for each in terms_in((change, static.things)))
            is_fixed = all(isinstance(each, int) for each in (change.power, change.toughness, *(change.base or ())))
            parts.append(_Part(replace(static, change=change), static.condition == 1 and is_fixed and not counts))
    return tuple(parts)


def static_grants(state: World, floating: Iterable[Floating], *, knows_all: bool) -> Grants:
    grants: dict[str, tuple[Grant, ...]] = {}
    floating = tuple(floating)

    def present(card: Permanent) -> Characteristics:
        return characteristics(card, grants.get(card.card_id, ()))

    def of_layer(layer: tuple[str, ...]) -> Iterator[tuple[str, Grant]]:
        sources = [(part, bindings_of(c), c.since) for c in cards for part in _parts(present(c).abilities, layer)]
        sources += [(part, each.bindings, _LATEST) for each in floating for part in _parts(f"[{each.ability}]", layer)]
        for (static, is_plain), bindings, since in sources:
            scope = Scope(state, bindings, present)
            if (knows_all or is_plain) and scope.holds(static.condition):
                defines_size = static.things == "this" and static.change.base and static.condition == 1
                for key in scope.live(static.things):
                    yield key, scope.about(key).grant(static.change, 0 if defines_size else max(since, 1))

    cards = state.on_board.values()
    if floating or any("Static(" in card.abilities or card.grants for card in cards):
        for layer in _LAYERS:
            for key, grant in [*of_layer(layer)]:
                grants[key] = (*grants.get(key, ()), grant)
    return grants
