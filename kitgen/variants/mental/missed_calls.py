"""After a game: the best cards that each player could have called, and did not."""

from msgspec import Struct

from kitgen.cards.card import Named
from kitgen.cards.cost import ManaCost, maybe_cost
from kitgen.game.objects.facts import Cards
from kitgen.variants.mental.best_calls import Suggestion, best_calls, suggestions
from kitgen.variants.mental.kinds.kind import Match
from kitgen.variants.mental.ledger import Entry, MentalState
from kitgen.variants.mental.rules import CallingRules


class Ideas(Struct, frozen=True):
    cost: str
    cards: tuple[Suggestion, ...]


def could_have_called(rules: CallingRules, game: MentalState, cards: Cards) -> dict[str, list[Ideas]]:
    """For each player and each cost that they played, the best names that were still free for them at the end."""
    return {player: _ideas_for(player, rules, game, cards) for player in game.names}


def _ideas_for(player: str, rules: CallingRules, game: MentalState, cards: Cards) -> list[Ideas]:
    held = {entry.call.physical for entry in game.entries if not rules.kind.as_itself}

    def is_free(each: Named) -> bool:
        return each.card.name not in held and rules.is_unused(game, player, each.card)

    costs = {cost for entry in game.entries if entry.call.player == player and (cost := _cost_played(entry))}
    labelled = {_label(rules.match, cost): cost for cost in sorted(costs, key=lambda cost: cost.order)}
    return [
        Ideas(label, tuple(suggestions(best_calls(rules, cost, cards), is_free))) for label, cost in labelled.items()
    ]


def _label(match: Match, cost: ManaCost) -> str:
    return f"Mana value {cost.value}" if match is Match.MANA_VALUE else str(cost)


def _cost_played(entry: Entry) -> ManaCost | None:
    """The physical card's cost, which a refused call may have got wrong."""
    call = entry.call
    if (entry.counts and entry.cost) or not call.physical:
        return maybe_cost(entry.cost)
    return maybe_cost(call.physical_facts.face.cost if call.physical_facts else call.physical)
