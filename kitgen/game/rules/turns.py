"""Who goes first, drawing, and passing the turn."""

from functools import lru_cache

from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.script import Activated, When
from kitgen.game.dealing.piles import Place, Step, Zone
from kitgen.game.objects.facts import CardFacts
from kitgen.game.objects.permanent import printed_script
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import untap_all
from kitgen.game.rules.casting import begin_play
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.words import counted


def make_first(now: Context, player: str) -> None:
    """Once play has begun it changes nothing."""
    if not now.state.first_is_settled:
        now.rules.changing_first(now, player)
        now.update(first=player, active=player)


def draw(now: Context, player: str, count: int, zone: Zone = Zone.LIBRARY) -> str:
    """Returns words to follow the player's name."""
    drawn, decked = now.dealer.draw(player, count, zone), now.state.turn_state.decked
    if drawn == count:
        return f"draws {counted(count, 'card' if zone is Zone.LIBRARY else 'land')}"
    if zone is not Zone.LIBRARY:
        raise NotNow("There are not so many lands left.")
    if not now.layout.recycles and player not in decked:
        now.note(decked=(*decked, player))
    return f"draws {counted(drawn, 'card')}, and finds the library empty"


@lru_cache(maxsize=4096)
def _has_upkeep(facts: CardFacts, is_own: bool) -> bool:
    return any(
        (isinstance(term, When) and term.moment == "upkeep" and term.subject != ("opponents" if is_own else "you"))
        or (isinstance(term, Activated) and term.timing == "your upkeep" and is_own)
        for term in terms_in(printed_script(facts))
    )


def has_upkeep(state: State) -> bool:
    """Says whether a permanent has an ability for the active player's upkeep."""
    return any(_has_upkeep(card.facts, card.controller == state.active) for card in state.board)


def check_turn_may_end(state: State, turn: int | None) -> None:
    """Two players may tap “End turn” at once, so each says which turn they mean."""
    if turn not in (None, state.turn):
        raise NotNow("That turn has ended already.")
    if state.stack:
        raise NotNow(f"The stack is not empty: {state.stack[-1].card.name} is on the stack. Resolve it first.")


def pass_turn(now: Context, player: str) -> None:
    """What lasted for the old turn ends. Where the helper deals, the player untaps with their draw."""
    state = now.state
    for card in state.board:
        if card.damage or card.gained or card.boost != (0, 0):
            now.modify(card.card_id, boost=(0, 0), gained=(), damage=0)
    now.update(turn=state.turn + 1, active=player, attack=(), just_cast=(), effects=(), parts_done=())
    if not state.is_dealt or (now.layout.draws_itself and not state.is_automatic):
        untap_all(now, player)
    if state.is_dealt:
        held = len(state.pile(Place(Zone.HAND, state.active)))
        now.news += [f"{state.active} keeps {held} cards."] if now.layout.discards_due(held) else []
        begin_play(now, state.active)
        now.note(step=Step.DONE if now.layout.draws_itself else Step.UNTAP, lands=(), spells=(), skipped=(), ask=None)
        for name in state.names:
            now.dealer.end_looks(name)
