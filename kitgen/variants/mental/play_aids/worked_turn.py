"""A turn of any kind of Mental Magic, as it follows from the kind's rules and the cards that those allow."""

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
from kitgen.variants import rulings
from kitgen.variants.mental.kinds.kind import Lands, Library, Match, Scope
from kitgen.variants.mental.kinds.lands import with_article
from kitgen.variants.mental.play_aids.pocket import cost_word, same_cost, used_up
from kitgen.variants.mental.rules import CallingRules
from kitgen.variants.play_aids.worked_turn import Examples, Link, Moment, Prop, Shown, WorkedTurn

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


def worked_turn(rules: CallingRules, cards: Examples) -> WorkedTurn:
    turn = turn_cards(rules, cards)
    return WorkedTurn(
        "It is Ann's second turn, and she has one land. Bo has a 1/1 creature, and one land untapped.",
        tuple(moment(rules, turn) for moment in (_draw, _land, _first_call, _second_call, _miscall, _repeat)),
    )


def _call(title: str, words: str, physical: Card, called: Card, link: Link = Link.LEADS_TO) -> Moment:
    return Moment(title, words, (Shown(physical, "As printed"), Shown(called, "As called")), link)


def _draw(rules: CallingRules, turn: TurnCards) -> Moment:
    source = f"the {rules.stack_name}" if rules.kind.library is Library.SHARED else "her deck"
    source = "her land pile this time, and not from her library" if rules.kind.lands is Lands.LAND_PILE else source
    words = (
        f"Ann untaps, and draws from {source}. Here are three cards of her hand. What they do hardly matters: she "
        f"reads each {cost_word(rules)}, and thinks of the best card that has it."
    )
    return Moment("Draw", words, tuple(map(Shown, (turn.spare, turn.as_creature, turn.as_spell))))


def _land(rules: CallingRules, turn: TurnCards) -> Moment:
    land = f"{with_article(rules.land.name)}, which taps for any colour"
    if rules.kind.lands is Lands.FACE_DOWN:
        source = Shown(turn.spare, "Any card")
        words = f"She can best spare {turn.spare.name}, so she lays it face down. It is {land}."
    elif rules.kind.lands is Lands.LAND_DECK:
        source = Shown(Prop.LANDS_BACK, "The top card")
        nonbasic = "She drew no nonbasic land, so she" if rules.names_lands else "She"
        words = f"{nonbasic} puts the top card of the land deck into play. It is {land}."
    else:
        source = Shown(Prop.LANDS_BACK, "Her draw")
        words = f"She plays the card that she drew from her land pile. It is {land}."
    shown = source, Shown(Prop.LAND, "In play")
    return Moment("Play a land", f"{words} A land like this needs no call.", shown, Link.LEADS_TO)


def _first_call(rules: CallingRules, turn: TurnCards) -> Moment:
    words = (
        f"She taps a land, lays down {turn.as_creature.name} and calls it as {turn.creature.name}, which has "
        f"{same_cost(rules)}. It stays in play under a slip with that name. {used_up(rules)}"
    )
    return _call("Call a card", words, turn.as_creature, turn.creature)


def _second_call(rules: CallingRules, turn: TurnCards) -> Moment:
    physical, spell = turn.as_spell, turn.spell
    itself = "She might have called it as itself." if rules.kind.as_itself else "It can never be itself."
    paying = "her other land" if rules.match is Match.COST else f"{spell.front.cost}{rulings.PAYING_BY_VALUE.mark()}"
    words = (
        f"With {paying} she calls {physical.name} as {spell.name}, and kills Bo's creature. {itself} In the "
        f"graveyard the card is {physical.name} again."
    )
    return _call("Change its type", words, physical, spell)


def _miscall(rules: CallingRules, turn: TurnCards) -> Moment:
    physical, called, target = turn.as_too_dear, turn.too_dear, turn.creature
    price = f"He discards the card and loses {rules.miscall_life} life."
    words = (
        f"Bo wants {target.name} dead, and calls {physical.name} as {called.name}. But that costs "
        f"{called.front.cost}, not {physical.front.cost}. "
        f"{price if rules.miscall_life else rulings.FREE_MISCALL.said(rules.house_keys)}"
    )
    return _call("A miscall", words, physical, called, Link.REFUSED)


def _repeat(rules: CallingRules, turn: TurnCards) -> Moment:
    physical, used, other = turn.as_repeat, turn.spell, turn.other_spell
    outcome = f"{turn.creature.name} dies, and is {turn.as_creature.name} again."
    if rules.used_up_for is Scope.PLAYER:
        words = f"Bo calls {physical.name} as {used.name}. Ann has used that name, but he has not, so it stands."
        return _call("The same name", f"{words} {outcome}", physical, used)
    words = f"Bo tries {physical.name} as {used.name}, but Ann has used that name up. He calls {other.name} instead."
    return _call("The same name", f"{words} {outcome}", physical, used, Link.REFUSED)


def turn_cards(rules: CallingRules, cards: Examples) -> TurnCards:
    """No card plays two parts."""
    known = (cards[name] for name in dict.fromkeys((*_USUAL, *cards)) if name in cards)
    plain = (card for card in known if len(card.faces) == 1 and card.front.cost in COSTS)
    left = [card for card in plain if rules.may_call(card, card.front)]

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
