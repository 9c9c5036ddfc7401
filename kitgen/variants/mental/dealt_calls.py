"""A call from a card that the helper dealt, and what becomes of that card."""

from msgspec.structs import replace

from kitgen.game.actions.playing import count_land, count_spell, pay, pick_up
from kitgen.game.dealing.piles import BOARD, STACK, Held, Place, Zone
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.ledger import Called, Entry, How
from kitgen.variants.mental.physical import printed_physical
from kitgen.variants.mental.referee import Now, referee

_FROM_GRAVEYARD = (How.GRAVEYARD, How.GRAVEYARD_ABILITY)


def call_from_card(now: Now, player: str, how: How, name: str | None, card_id: str | None, x: int) -> Called:
    """A refused call leaves the card where it was, for all to see."""
    dealer = now.deals()
    if card_id is None:
        raise BadInput("Tap the card that you call it from, or give its “card_id”.")
    place, card, facts = pick_up(now, card_id)
    is_land = "Land" in facts.face.type_line
    if place == BOARD:
        raise NotNow("That card is on the board already.")
    if how in _FROM_GRAVEYARD and place.zone is not Zone.GRAVEYARD:
        raise NotNow("That way of calling needs a card in a graveyard.")
    if how is How.HAND and now.rules.names_lands and is_land:
        how = How.LAND
    if how is How.LAND and not is_land:
        raise NotNow(f"{facts.name} is no land, so it cannot be named as one.")
    if how is How.PRINTED:
        name = facts.face.name if name not in [face.name for face in facts.faces] else name
    call = replace(referee(now, player, how, name or "", printed_physical(facts, now)), card_id=card_id)
    if not call.recorded:
        dealer.keep_hand(player)
        dealer.show(place, [card], None)
        shown = "" if card.is_public else f" Everyone now sees {player}'s card: {facts.name}."
        return replace(call, message=call.message + shown)
    return replace(call, warnings=(*call.warnings, *_play(now, call, place, card, x)))


def _play(now: Now, call: Called, place: Place, card: Held, x: int = 0) -> list[str]:
    now.deals().move(place, card, BOARD if call.skips_stack else STACK)
    if call.how is How.LAND:
        return count_land(now, call.player)
    pays = call.how in (How.HAND, How.PRINTED) and place.zone is Zone.HAND
    facts = call.facts or now.deals().zones.facts(card)
    return count_spell(now, call.player) + (pay(now, call.player, facts.face.cost, x) if pays else [])


def _waiting_card(now: Now, entry: Entry) -> tuple[Place, Held] | None:
    """The card of a call that does not count, if all can still see it where it lies."""
    found = now.dealer.zones.locate(entry.call.card_id) if now.dealer else None
    return found if found and found[1].is_public and found[0] not in (BOARD, STACK) else None


def play_anyway(now: Now, entry: Entry) -> bool:
    """Whether its card is played now. A real card always is."""
    if found := _waiting_card(now, entry) if not entry.penalty_paid and not entry.before_reshuffle else None:
        if entry.was_on_stack:  # It is paid for.
            now.deals().move(*found, STACK)
        else:
            _play(now, entry.call, *found)
    return bool(found) or not now.dealer


def may_return(now: Now, card: Permanent) -> bool:
    """Whether its dealt card, if it has one, still lies where a correction put it."""
    if not now.dealer or card.token:
        return True
    found = now.dealer.zones.locate(card.card_id)
    return bool(found and found[1].is_public and found[0].zone in (Zone.HAND, Zone.GRAVEYARD))


def take_back(now: Now, entry: Entry) -> None:
    """Its card returns from the board or the stack, in the open."""
    for card_id in now.state.cards_of(entry.number):
        if now.dealer and (found := now.dealer.zones.locate(card_id)):
            zone = Zone.GRAVEYARD if entry.call.how in _FROM_GRAVEYARD else Zone.HAND
            now.dealer.move_openly(*found, Place(zone, found[1].owner or entry.call.player))


def discard(now: Now, entry: Entry) -> bool:
    """False where its card has left the hand."""
    if not (found := _waiting_card(now, entry)) or found[0].zone is not Zone.HAND:
        return False
    now.deals().move(*found, Place(Zone.GRAVEYARD, found[0].player))
    return True


def shuffle_graveyards_in(now: Now) -> None:
    if dealer := now.dealer:
        for name in now.state.names:
            dealer.shuffle_in(Place(Zone.GRAVEYARD, name), dealer.layout.place(Zone.LIBRARY, name))
