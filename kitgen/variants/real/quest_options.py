"""Our options for a quest, each with what it does to the player who suffers it."""

from kitgen.cards.abilities.script import Ability, Change, Costs, Do, Enters, Lose, Static, Trigger, When
from kitgen.cards.abilities.terms import Is


def _you_have(keyword: str) -> Static:
    return Static("you", Change(gains=(keyword,)))


QUEST_OPTIONS: dict[str, Ability] = {
    "Poisoned wells: you lose 2 life at each of your upkeeps.": Trigger((When("upkeep", "you"),), Do((Lose(2),))),
    "Raided stores: your spells cost {1} more.": Costs(Is(by="you"), 1),
    "Low spirits: you attack with two creatures at most.": _you_have("attacker limit 2"),
    "Spies in camp: you play with your hand revealed.": _you_have("hand revealed"),
    "Burned bridges: your creatures enter tapped.": Enters(Is("Creature", by="you"), tapped=True),
    "Stolen maps: your maximum hand size is four.": _you_have("hand limit 4"),
}
