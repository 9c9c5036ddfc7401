"""After a game: names that each player could have called."""

from itertools import chain

from msgspec import Struct

from kitgen.cards.card import Face, Format, Status
from kitgen.cards.cost import ManaCost, maybe_cost
from kitgen.variants.engine.facts import Cards
from kitgen.variants.mental.kind import Match
from kitgen.variants.mental.ledger import Entry, MentalState
from kitgen.variants.mental.matching import callable_from, matches
from kitgen.variants.mental.rules import CallingRules

IDEAS_A_COST = 5


class Ideas(Struct, frozen=True):
    cost: str
    faces: tuple[Face, ...]


def could_have_called(
    rules: CallingRules, game: MentalState, cards: Cards, well_known: Cards
) -> dict[str, list[Ideas]]:
    """For each player and each cost that they played, names that were still free for them at the end."""
    ideas = {}
    for player in game.names:
        costs = {cost for entry in game.entries if entry.call.player == player and (cost := _cost_played(entry))}
        labelled = {_label(rules.match, cost): cost for cost in sorted(costs, key=lambda cost: cost.order)}
        ideas[player] = [
            Ideas(label, _free_faces(rules, game, player, cost, cards, well_known)) for label, cost in labelled.items()
        ]
    return ideas


def _label(match: Match, cost: ManaCost) -> str:
    return f"Mana value {cost.value}" if match is Match.MANA_VALUE else str(cost)


def _cost_played(entry: Entry) -> ManaCost | None:
    """The physical card's cost, which a refused call may have got wrong."""
    call = entry.call
    if (entry.counts and entry.cost) or not call.physical:
        return maybe_cost(entry.cost)
    return maybe_cost(call.physical_facts.face.cost if call.physical_facts else call.physical)


def _free_faces(
    rules: CallingRules, game: MentalState, player: str, cost: ManaCost, cards: Cards, well_known: Cards
) -> tuple[Face, ...]:
    query = callable_from(rules.match, cost)
    famous = (cards.find(each.name) for each in well_known.search(query))
    held = {entry.call.physical for entry in game.entries if not rules.may_call_as_itself}
    faces: dict[str, Face] = {}
    for each in chain(filter(None, famous), cards.search(query)):
        card, face = each.card, each.face
        playable = card.statuses.get(Format.VINTAGE) is not Status.BANNED  # Those are for ante, or for stunts.
        fits = matches(rules.match, cost, face.cost)
        if playable and fits and card.name not in held and rules.is_free(game, player, card, face):
            faces.setdefault(card.name, face)
        if len(faces) == IDEAS_A_COST:
            break
    return tuple(faces.values())
