"""Choosing the cards of a worked turn from those that a kind allows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kitgen.cards.abilities.outline import spell_modes
from kitgen.cards.abilities.phrases import is_any_target
from kitgen.cards.abilities.reading import face_script
from kitgen.cards.abilities.script import Aim, Apply, Change, Damage, Do, Effect, ExtraCost
from kitgen.cards.abilities.terms import Is, Target
from kitgen.cards.card import Card, Face
from kitgen.cards.cost import ManaCost, typed_cost
from kitgen.cards.traits import Trait
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.kinds.kind import Match
from kitgen.variants.mental.rules import CallingRules
from kitgen.variants.play_aids.worked_turn import Examples

_GREEN, _RED, _BLACK, _WHITE, _BLUE = map(typed_cost, "GRBWU")
_ONE_MANA = _GREEN, _RED, _BLACK, _WHITE, _BLUE
_TWO_MANA = tuple(map(typed_cost, ("1R", "1B", "1G")))
COSTS = (*_ONE_MANA, *_TWO_MANA)  # Of every card that may be chosen.

# These are taken first, where the rules allow them.
_USUAL = (
    *("Llanowar Elves", "Elvish Mystic", "Giant Growth", "Grizzly Bears", "Raging Goblin", "Jackal Pup", "Kird Ape"),
    *("Shock", "Lightning Bolt", "Burst Lightning", "Disfigure", "Vendetta", "Lightning Strike", "Incinerate"),
)
_TOO_FEW = "These rules allow too few cards of one or two mana for a worked turn. Lift some bans, or widen the pool."


class TurnCards(NamedTuple):
    """Each `as_` card is the physical one of a call."""

    spare: Card
    creature: Card
    as_creature: Card
    spell: Card
    as_spell: Card
    too_dear: Card
    as_too_dear: Card
    other_spell: Card
    as_repeat: Card


def turn_cards(rules: CallingRules, cards: Examples) -> TurnCards:
    """No card plays two parts."""
    known = (cards[name] for name in dict.fromkeys((*_USUAL, *cards)) if name in cards)
    left = [
        card for card in known if len(card.faces) == 1 and card.front.cost in COSTS and rules.may_call(card, card.front)
    ]

    def take(costs: Iterable[ManaCost], *parts: Callable[[Face], bool]) -> list[Card]:
        """Take a card for each part, all of the first cost that has enough."""
        for cost in costs:
            found: list[Card] = []
            for fits in parts:
                fitting = [card for card in left if card.front.cost == cost and fits(card.front) and card not in found]
                best = next((card for card in fitting if card.name in _USUAL or _surely_kills(card)), None)
                found += [best] if best else fitting[:1]
            if len(found) == len(parts):
                left[:] = [card for card in left if card not in found]
                return found
        raise BadInput(_TOO_FEW)

    creature, as_creature = take(_ONE_MANA, _is_frail, lambda face: not face.is_creature)
    if rules.match is Match.COST:
        spell, other, *bodies = take(_ONE_MANA[1:], _is_removal, _is_removal, *[_is_creature] * 3)
    else:  # Two colours show that only the mana value counts.
        (spell,), (other,) = take((_BLACK, _RED, _WHITE), _is_removal), take((_RED, _BLACK, _WHITE), _is_removal)
        bodies = take(_ONE_MANA[1:], *[_is_creature] * 3)
    (too_dear,), (spare,) = take(_TWO_MANA, _is_removal), take(reversed(_TWO_MANA), _is_creature)
    return TurnCards(spare, creature, as_creature, spell, bodies[0], too_dear, bodies[1], other, bodies[2])


def _is_creature(face: Face) -> bool:
    return face.is_creature


def _is_frail(face: Face) -> bool:
    return face.is_creature and face.toughness == "1"


def _is_removal(face: Face) -> bool:
    return "Instant" in face.types and Trait.REMOVAL in face.traits


def _surely_kills(card: Card) -> bool:
    """It kills a creature of toughness 1, with no other cost and no condition."""
    script = face_script(card, card.front) if _is_removal(card.front) else ()
    has_price = any(isinstance(each, ExtraCost) and not each.name for each in script)
    match spell_modes(script):
        case (Do((first, *_), (Aim(among),)),) if among == Is("Creature") or is_any_target(among):
            return _is_deadly(first) and not has_price
    return False


def _is_deadly(effect: Effect) -> bool:
    match effect:
        case Damage(int(), Target()):
            return True
        case Apply(Target(), Change(toughness=int(toughness))):
            return toughness < 0
    return False
