"""A seat's own hints and lookups."""

from itertools import islice

from msgspec.structs import replace

from helper.cards.shown_cards import ShownCard
from helper.views.controls import Button, Dialog, Words, act, opens
from helper.views.mental.match import MentalRequest, MentalViewContext
from helper.views.view import View
from kitgen.cards.card import Named
from kitgen.cards.staples import Job
from kitgen.game.objects.facts import facts_of
from kitgen.messages.words import counted

_SHOWN_AGAIN = 3  # Of the newest hints and lookups.


class Told(View, frozen=True):
    TEMPLATE = "mental/told.html"

    cards: tuple[tuple[ShownCard, str | None, Button], ...]  # Each with its job, and the button that calls it.
    is_earlier: bool = False


class HintForm(View, frozen=True):
    TEMPLATE = "mental/hint_form.html"

    held: tuple[tuple[str, str], ...] | None  # The id and the cost of each dealt card. None with real cards.
    jobs: tuple[Job, ...] = tuple(Job)


def hint_buttons(context: MentalViewContext) -> tuple[Button, ...]:
    if not context.state.start.handicap_of(context.seat).hints:
        return ()
    return (opens("Hint", "hint"),)


def lane_notes(context: MentalViewContext, player: str) -> list[str]:
    handicap = context.state.start.handicap_of(player)
    hints = [counted(context.table.hints_left(player), "hint")] if handicap.hints else []
    return hints + (["open lookup"] if handicap.open_lookup else [])


def _call_button(request: MentalRequest, named: Named, physical: str | None) -> Button:
    face, is_dealt, type = named.face, request.state.is_dealt, "name-land" if named.face.is_land else "call"
    fitting = [card.card_id for card in request.seen.hand if request.rules.may_be_called_from(card.facts, named)]
    source = {"card_id": next(iter(fitting), None)} if is_dealt or face.is_land else {"from": physical}
    is_free = request.rules.is_unused(request.state, request.seat or "", named.card)
    button = act("Call", type, name=face.name, **source).saying(f"Call {face.name}")
    return button.only_if(is_free and type in request.actions and (fitting or not is_dealt))


def _told(request: MentalRequest, cards: tuple[dict[str, str], ...]) -> Told:
    rows = []
    for each in cards:
        if named := request.cards.find(each["name"]):
            shown = request.shown_cards.described(request.table.code, facts_of(named.card, named.face))
            rows.append((shown, each.get("job"), _call_button(request, named, each.get("from"))))
    return Told(tuple(rows))


def hint_dialog(request: MentalRequest) -> Dialog:
    seat = request.seat if request.seat and request.table.is_private(request.seat) else None
    left, parts = request.table.hints_left(seat or ""), list[View]()
    if left:
        costs = {card.facts.face.cost or "Land": card.card_id for card in request.seen.hand}
        parts.append(HintForm(tuple((card, cost) for cost, card in costs.items()) if request.holds_hand else None))
    for age, cards in enumerate(islice(request.table.told(seat), _SHOWN_AGAIN)):
        parts.append(replace(_told(request, cards), is_earlier=age > 0))
    title = f"{counted(left, 'hint')} left" if request.state.start.handicap_of(seat).hints else "For you alone"
    return Dialog(title, parts=tuple(parts) or (Words("Nothing to show yet."),))
