"""The page of a variant's worked turn, drawn with our own faces."""

from collections.abc import Callable, Iterable
from typing import Any

from kitgen.cards.card import Format
from kitgen.cards.query import Query
from kitgen.cards.starter.rows import starter_cards
from kitgen.paper.faces.lands import land_card
from kitgen.paper.faces.proxy import LARGE_LETTERS, proxy
from kitgen.paper.faces.trips import slowtrip_reminder
from kitgen.paper.faces.variant_art import backs_of, lands_back, stack_back
from kitgen.paper.layout.marks import Group, Marks
from kitgen.paper.order import PrintJob
from kitgen.paper.sheets.worked_turn import worked_turn_sheet
from kitgen.variants.mental.kinds.kind import Lands
from kitgen.variants.mental.play_aids import worked_turn as mental
from kitgen.variants.mental.play_aids.worked_turn import COSTS
from kitgen.variants.play_aids.worked_turn import Examples, Prop, Shown, WorkedTurn
from kitgen.variants.real import worked_turn as real
from kitgen.variants.trippin import worked_turn as trippin
from kitgen.variants.variant import AnyVariant, Family

_STARTER_POOLS = (Format.LEGACY, Format.VINTAGE)
_TURNS: dict[Family, Callable[[Any, Examples], WorkedTurn]] = {
    Family.MENTAL: mental.worked_turn,
    Family.REAL: real.worked_turn,
    Family.TRIPPIN: trippin.worked_turn,
}
_PROPS: dict[Prop, Callable[[Any], Group]] = {
    Prop.LAND: land_card,
    Prop.LANDS_BACK: lambda rules: lands_back("Land deck" if rules.kind.lands is Lands.LAND_DECK else "Land pile"),
    Prop.REMINDER: lambda rules: slowtrip_reminder(),
    Prop.UNSEEN: lambda rules: stack_back("Library"),
}


def worked_turn_pages(job: PrintJob) -> Iterable[Marks]:
    variant = job.variant
    turn = _TURNS[variant.family](variant.rules, examples(job))
    return [worked_turn_sheet(turn, lambda shown: _face(shown, variant), job.sheet)]


def examples(job: PrintJob) -> Examples:
    """The starter list's cards need no download, but only the user's list can say what is in another pool."""
    rules = job.variant.calling
    if rules is None or not rules.pool or rules.pool in _STARTER_POOLS:
        return starter_cards()
    cards = job.cards()
    if why := cards.info.why_pool_is_unknown(rules.pool):
        job.warn(why)
    return {named.card.name: named.card for cost in COSTS for named in cards.search(Query(cost=cost))}


def _face(shown: Shown, variant: AnyVariant) -> Group:
    if isinstance(shown.card, Prop):
        return _PROPS[shown.card](variant.rules)
    if shown.face_down and (back := backs_of(variant)):
        return back(shown.card)
    return Group(proxy(shown.card, variant.rules.proxy_mark, shown.card.is_summary, LARGE_LETTERS))
