"""After a game: the best cards that each player could have called, and did not."""

from kitgen.cards.card import Named
from kitgen.cards.cost import ManaCost, maybe_cost
from kitgen.game.objects.facts import Cards
from kitgen.variants.mental.best_calls import Suggestion, best_calls, suggestions
from kitgen.variants.mental.kinds.kind import Match
from kitgen.variants.mental.ledger import Entry, MentalState
from kitgen.variants.mental.rules import CallingRules


def could_have_called(rules: CallingRules, game: MentalState, cards: Cards) -> dict[str, dict[str, list[Suggestion]]]:
    """For each player and each cost that they played, the best names that were still free for them at the end."""
    return {player: _ideas_for(player, rules, game, cards) for player in game.names}


def _ideas_for(player: str, rules: CallingRules, game: MentalState, cards: Cards) -> dict[str, list[Suggestion]]:
    held = {entry.call.physical for entry in game.entries if not rules.kind.as_itself}

    def is_free(each: Named) -> bool:
        return each.card.name not in held and rules.is_unused(game, player, each.card)

    costs = {cost for entry in game.entries if entry.call.player == player and (cost := _cost_played(entry))}
    in_order = sorted(costs, key=lambda cost: cost.order)
    labelled = {f"Mana value {cost.value}" if rules.match is Match.MANA_VALUE else str(cost): cost for cost in in_order}
    return {label: suggestions(best_calls(rules, cost, cards), is_free) for label, cost in labelled.items()}


def _cost_played(entry: Entry) -> ManaCost | None:
    """The physical card's cost, which a refused call may have got wrong."""
    call = entry.call
    if (entry.counts and entry.cost) or not call.physical:
        return maybe_cost(entry.cost)
    return maybe_cost(call.physical_facts.face.cost if call.physical_facts else call.physical)
