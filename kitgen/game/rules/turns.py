"""What the helper does by itself where it deals: the opening hands, and keeping the cards where the game has them."""

from dataclasses import replace as replace_fields
from typing import Any

from msgspec.structs import replace

from kitgen.game.action import Action, Context
from kitgen.game.actions.board_actions import AllUntapped
from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dealing.layout import LAND_DECK_SIZE, LAND_PILE_SIZE
from kitgen.game.dealing.piles import BOARD, STACK, Held, Place, Step, Zone
from kitgen.game.state import Event, State


def deal(state: State, dealer: Dealer, kept_decks: list[list[int]] | None = None) -> None:
    """`kept_decks` are the seats' libraries, where they are not dealt out afresh."""
    layout, decks = dealer.layout, state.start.decks
    assert decks
    if Zone.LIBRARY in layout.shared:
        dealer.deal([card for each in decks.lists for card in each], Place(Zone.LIBRARY))
    else:
        libraries = kept_decks or _libraries(dealer, decks.lists, len(state.names))
        for seat, (name, library) in enumerate(zip(state.names, libraries, strict=True)):
            dealer.deal(library, Place(Zone.LIBRARY, name), seat)
    for place in layout.places(state.names):
        if place.zone is Zone.LAND_DECK and layout.land_deck:
            size = LAND_PILE_SIZE if place.player else LAND_DECK_SIZE * len(state.names) // 2
            dealer.deal([decks.printed.index(layout.land_deck)] * size, place)
    for name in state.names:
        dealer.draw(name, state.hand_size(name))
    dealer.note(step=Step.DRAW if layout.first_draws else Step.DONE)


def _libraries(dealer: Dealer, lists: tuple[tuple[int, ...], ...], seats: int) -> list[list[int]]:
    if len(lists) > 1 or not dealer.layout.splits:
        return [list(lists[seat % len(lists)]) for seat in range(seats)]
    stack = dealer.in_random_order(lists[0])
    size = min(dealer.layout.deck_size or len(stack), len(stack) // seats)
    return [stack[seat * size : (seat + 1) * size] for seat in range(seats)]


def decide_with_cards(action: Action[Any, Any], now: Context[Any, Any]) -> Event[Any]:
    state: State = now.state
    assert state.zones
    layout = now.rules.layout(state)
    dealer, news = Dealer(state.zones, layout, now.dice, now.seat), []
    resolves_first = _resolves_first(action, now)
    if resolves_first:
        news.append(f"{state.casts[-1].card.name} has resolved.")
        resolved = state.with_top_resolved()
        _follow(state, resolved, dealer)
        state = replace(resolved, zones=dealer.zones)
    now = replace_fields(now, state=state, dealer=dealer)
    event: Event[Any] = now.rules.completed(now, action.decide(now))
    after = event.apply(state)
    if after.game != state.game:
        assert after.zones
        dealer = Dealer(after.zones, layout, now.dice, now.seat)
        deal(after, dealer, now.rules.decks_for_rematch(state))
    else:
        _follow(state, after, dealer)
        news += _too_many_cards(state, dealer) if after.turn != state.turn else []
        _count_turn(event, state, after, dealer)
        now.rules.deal_for(after, dealer)
    private = dealer.private(resolves_first=resolves_first)
    private = replace(private, secret=event.private.secret) if event.private else private
    return replace(event, message=" ".join((event.message, *news, *dealer.news)), private=private)


def _resolves_first(action: Action[Any, Any], now: Context[Any, Any]) -> bool:
    top = now.state.casts[-1] if now.state.casts else None
    if not top or top.waits or not action.MOVES_ON or now.seat != top.card.player:
        return False
    return not action.takes_back(top.card.card_id)


def _too_many_cards(state: State, dealer: Dealer) -> list[str]:
    held = len(dealer.pile(Zone.HAND, state.active)[1])
    return [f"{state.active} keeps {held} cards."] if dealer.layout.discards_due(held) else []


def _count_turn(event: Event[Any], before: State, after: State, dealer: Dealer) -> None:
    if after.turn != before.turn:
        step = Step.DONE if dealer.layout.draws_itself else Step.UNTAP
        dealer.keep_hand(before.active)
        dealer.note(step=step, lands=(), spells=(), skipped=(), ask=None)
        for name in after.names:
            dealer.end_looks(name)
    elif isinstance(event, AllUntapped) and event.player == after.active and dealer.tally.step is Step.UNTAP:
        dealer.note(step=Step.DRAW)


def _follow(before: State, after: State, dealer: Dealer) -> None:
    """Whatever took a card onto or off the board or the stack, its physical card goes with it."""
    board, stack = {each.card_id: each for each in after.board}, after.on_stack
    exiled = {each.card.card_id for each in before.casts if each.goes_to is Zone.EXILE}
    for place in (STACK, BOARD):
        for card in dealer.zones.pile(place):
            if card.card_id not in board and card.card_id not in stack:
                zone = Zone.EXILE if card.card_id in exiled else Zone.GRAVEYARD
                dealer.move(place, card, dealer.layout.place(zone, _owner(card, before)))
    was_there = {each.card_id for each in before.board if not each.face_down}
    for card_id in (each for each, permanent in board.items() if not permanent.face_down and each not in was_there):
        if (found := dealer.zones.locate(card_id)) and (found[0] != BOARD or not found[1].is_public):
            dealer.move(*found, BOARD)


def _owner(card: Held, state: State) -> str:
    return card.owner or state.active
