"""A seat's own hints and lookups."""

from itertools import islice

from msgspec.structs import replace

from helper.cards.shown_cards import ShownCard
from helper.views.controls import Key, Sheet, Words, act, opens
from helper.views.mental.match import MentalSight
from helper.views.view import Asked, View
from kitgen.cards.staples import Job
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.objects.facts import facts_of
from kitgen.messages.words import counted
from kitgen.variants.mental.ledger import MentalState
from kitgen.variants.mental.rules import CallingRules

_SHOWN_AGAIN = 3  # Of the newest hints and lookups.


class Told(View, frozen=True):
    TEMPLATE = "mental/told.html"

    cards: tuple[tuple[ShownCard, str | None, Key], ...]  # Each with its job, and the key that calls it.
    is_earlier: bool = False


class HintForm(View, frozen=True):
    TEMPLATE = "mental/hint_form.html"

    held: tuple[tuple[str, str], ...] | None  # The id and the cost of each dealt card. None with real cards.
    jobs: tuple[Job, ...] = tuple(Job)


def hint_keys(sight: MentalSight) -> tuple[Key, ...]:
    if not sight.state.start.handicap_of(sight.seat).hints:
        return ()
    return (opens("Hint", "hint"),)


def lane_notes(sight: MentalSight, player: str) -> list[str]:
    handicap = sight.state.start.handicap_of(player)
    hints = [counted(sight.table.hints_left(player), "hint")] if handicap.hints else []
    return hints + (["open lookup"] if handicap.open_lookup else [])


def _told(asked: Asked[CallingRules, MentalState], cards: tuple[dict[str, str], ...]) -> Told:
    hand = asked.seen[Place(Zone.HAND, asked.seat)].cards if asked.seen else ()
    rows = []
    for each in cards:
        if named := asked.cards.find(each["name"]):
            face, is_free = named.face, asked.rules.is_unused(asked.state, asked.seat or "", named.card)
            fitting = [card.card_id for card in hand if asked.rules.may_be_called_from(card.facts, named)]
            type = "name-land" if face.is_land else "call"
            source = (
                {"card_id": next(iter(fitting), None)} if asked.seen or face.is_land else {"from": each.get("from")}
            )
            key = act("Call", type, name=face.name, **source).saying(f"Call {face.name}")
            shown = asked.shown_cards.described(asked.table.code, facts_of(named.card, face))
            rows.append(
                (shown, each.get("job"), key.only_if(is_free and asked.offers(type) and (fitting or not asked.seen)))
            )
    return Told(tuple(rows))


def hint_sheet(asked: Asked[CallingRules, MentalState]) -> Sheet:
    seat = asked.seat if asked.seat and asked.table.is_private(asked.seat) else None
    left, parts = asked.table.hints_left(seat or ""), list[View]()
    if left:
        hand = asked.seen[Place(Zone.HAND, seat)].cards if asked.seen else None
        costs = hand and {card.facts.face.cost or "Land": card.card_id for card in hand}
        parts.append(HintForm(None if hand is None else tuple((card, cost) for cost, card in (costs or {}).items())))
    for age, cards in enumerate(islice(asked.table.told(seat), _SHOWN_AGAIN)):
        parts.append(replace(_told(asked, cards), is_earlier=age > 0))
    title = f"{counted(left, 'hint')} left" if asked.state.start.handicap_of(seat).hints else "For you alone"
    return Sheet(title, parts=tuple(parts) or (Words("Nothing to show yet."),))
