"""A turn of any kind of Mental Magic, as it follows from the kind's rules."""

from kitgen.cards.card import Card
from kitgen.variants import rulings
from kitgen.variants.mental.kinds.kind import Lands, Library, Match, Scope
from kitgen.variants.mental.kinds.lands import with_article
from kitgen.variants.mental.play_aids.example_cards import TurnCards, turn_cards
from kitgen.variants.mental.play_aids.pocket import cost_word, same_cost, used_up
from kitgen.variants.mental.rules import CallingRules
from kitgen.variants.play_aids.worked_turn import Examples, Link, Moment, Prop, Shown, WorkedTurn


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
