"""The best cards to call from a cost, in a game or after it: staples first, and then by the card list's rank."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, zip_longest

from msgspec import Struct

from kitgen.cards.card import Card, Face, Format, Named, Status
from kitgen.cards.cost import ManaCost, maybe_cost
from kitgen.cards.query import Query
from kitgen.cards.staples import LAND, Job, Need, jobs_of, staples, staples_by_name
from kitgen.game.objects.facts import Cards
from kitgen.variants.mental.kinds.kind import LandTypes, Match
from kitgen.variants.mental.kinds.matching import callable_from, matches
from kitgen.variants.mental.ledger import Entry, MentalState
from kitgen.variants.mental.rules import CallingRules

MIN_SUGGESTED, MAX_SUGGESTED = 3, 5
_MAX_CONSIDERED = 8  # For a spread of jobs. A card further down is too weak to be worth its novelty.
_MAX_SEARCHED = 60  # For one job.


class Suggestion(Struct, frozen=True):
    card: Card
    face: Face
    job: Job | None


def best_calls(rules: CallingRules, cost: ManaCost, cards: Cards) -> Iterator[Named]:
    """Each card that the kind allows, once. `LAND` gives nonbasic lands."""

    def calls() -> Iterator[Named]:
        # Where only the mana value must match, the best of each cost come before the second best of any.
        lists = (each for own, each in staples().items() if own == cost or matches(rules.match, cost, own))
        yield from filter(None, (cards.find(each.name) for place in zip_longest(*lists) for each in place if each))
        yield from cards.search(Query(type="land") if cost == LAND else callable_from(rules.match, cost))

    return _allowed(rules, cost, calls())


def staple_calls(rules: CallingRules, cost: ManaCost, cards: Cards) -> Iterator[Named]:
    """Only the staples of this very cost."""
    return _allowed(rules, cost, filter(None, (cards.find(staple.name) for staple in staples().get(cost, ()))))


def _works(rules: CallingRules, face: Face) -> bool:
    staple, has_types = staples_by_name().get(face.name), rules.land.types in (LandTypes.ALL, LandTypes.CHOSEN)
    return staple is None or (staple.can_work and (has_types or Need.LAND_TYPES not in staple.needs))


def _allowed(rules: CallingRules, cost: ManaCost, calls: Iterable[Named]) -> Iterator[Named]:
    seen = set()
    for named in calls:
        card, face = named.card, named.face
        if cost == LAND:
            fits = face.is_land and not face.is_basic and card.plays_from_hand(face) and not card.is_outsider
            fits = fits and not rules.why_banned(card, face)
        else:
            fits = matches(rules.match, cost, face.cost) and rules.may_call(card, face) and _works(rules, face)
        # What even Vintage bans is for ante, or for stunts.
        if fits and card.name not in seen and card.statuses.get(Format.VINTAGE) is not Status.BANNED:
            seen.add(card.name)
            yield named


def suggestions(calls: Iterable[Named], is_free: Callable[[Named], bool], job: Job | None = None) -> list[Suggestion]:
    """For different jobs, or for one. Where too few do that one, the best of the rest make up the number."""
    free = filter(is_free, calls)
    best = list(islice(free, _MAX_CONSIDERED))
    if job:
        fitting = (each for each in chain(best, islice(free, _MAX_SEARCHED)) if job in jobs_of(each.face))
        chosen = list(islice(fitting, MIN_SUGGESTED))
        chosen += [each for each in best if job in jobs_of(each.face) and each not in chosen]
        wanted = MIN_SUGGESTED
    else:
        first_of_each = {jobs[0]: each for each in reversed(best) if (jobs := jobs_of(each.face))}.values()
        chosen, wanted = [each for each in best if each in first_of_each], MAX_SUGGESTED
    chosen += [each for each in best if each not in chosen][: max(wanted - len(chosen), 0)]
    return [
        Suggestion(each.card, each.face, job if job in jobs else next(iter(jobs), None))
        for each in chosen[:MAX_SUGGESTED]
        for jobs in [jobs_of(each.face)]
    ]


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
