"""Each player's creatures, with the moves that are open to them."""

from msgspec import Struct

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState


class Attacker(Struct, frozen=True):
    number: int
    name: str
    size: str | None  # Only where there are several to tell apart.


class CreatureLine(RowView, frozen=True):
    TEMPLATE = "real/creature.html"

    creature: Creature
    level_cost: int
    fighting: bool
    may_attack: tuple[str, ...]
    may_block: tuple[Attacker, ...]
    over: bool


class EffectLine(RowView, frozen=True):
    TEMPLATE = "real/effect.html"

    text: str
    source: str


class NoCreatures(RowView, frozen=True):
    TEMPLATE = "real/no_creatures.html"


class Side(Struct, frozen=True):
    player: str
    hidden: int
    may_hide: bool
    lines: Rows


class Creatures(View, frozen=True):
    TEMPLATE = "real/creatures.html"

    sides: tuple[Side, ...]


def _effect_lines(state: RealState, player: str) -> list[RowView]:
    return [
        EffectLine(f"effect-{creature.number}-{place}", effect.text, creature.name)
        for creature in state.creatures
        for place, effect in enumerate(creature.effects)
        if effect.player == player
    ]


def _creature_lines(state: RealState, player: str) -> list[RowView]:
    foes = state.opponents(player)
    blockable = [state.creature(fight.attacker) for fight in state.attack if not state.why_no_block(player, fight)]
    attackers = tuple(Attacker(each.number, each.name, each.size if len(blockable) > 1 else None) for each in blockable)

    def line(creature: Creature) -> CreatureLine:
        fighting = state.fight_of(creature.number) is not None
        is_free = not (fighting or creature.is_away)
        return CreatureLine(
            f"creature-{creature.number}",
            creature,
            level_cost=creature.next_level_cost(state.rising),
            fighting=fighting,
            may_attack=foes if is_free and not state.why_no_attack(creature) else (),
            may_block=attackers if is_free else (),
            over=state.over,
        )

    return [line(creature) for creature in state.creatures if creature.player == player]


def _creatures(sight: Sight[RealRules, RealState]) -> Creatures:
    state, sides = sight.state, []
    for place, player in enumerate(state.names):
        creatures = _creature_lines(state, player) or [NoCreatures(f"no-creatures-{place}")]
        lines = Rows(f"side-{place}", (*_effect_lines(state, player), *creatures))
        sides.append(Side(player, state.hidden[player], not state.over and player not in state.hid, lines))
    return Creatures(tuple(sides))


CREATURES = Region("creatures", _creatures)
