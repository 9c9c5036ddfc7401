"""Why an automatic table refuses an action that any other table would take."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from kitgen.game.automatic.legal import why_no_cast, why_no_land, why_no_priority, why_not_main_phase, why_out_of_reach
from kitgen.game.automatic.legal_combat import is_declaring, why_no_attack, why_no_block
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import BOARD, Place, Zone
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.play import Phase
from kitgen.game.rules.scope import as_printed
from kitgen.game.state import State


def _card(state: State, card_id: str | None, number: int | None) -> Permanent | None:
    return next((each for each in state.board if card_id == each.card_id or number == each.number), None)


def origin_of(zone: Zone | None, card: Permanent) -> Zone | None:
    """Only an effect lets a card be cast from a library or from exile, mostly for free. An Adventure does not."""
    is_on_adventure = zone is Zone.EXILE and "Adventure" in card.facts.faces[-1].type_line
    return zone if zone not in (Zone.LIBRARY, Zone.EXILE) or is_on_adventure else None


def why_no_action(state: State, timings: Mapping[str, str], player: str, action: Mapping[str, Any]) -> str | None:
    type, card = action["type"], _card(state, action.get("card_id"), action.get("creature"))
    if type in timings:
        player = action.get("player") or player or (card.controller if card else state.active)
        if type == "skip-spells" and player in (*state.turn_state.spells, *state.turn_state.skipped):
            return f"{player} has had this turn's spells."
        if timings[type] == "blocked" and state.play.phase is not Phase.BLOCKED:
            return "That is for when the blocks stand."
        return (
            why_no_priority(state, player) if timings[type] != "sorcery" else why_not_main_phase(state, player, "That")
        )
    if type == "play-land" and (found := state.locate(action.get("card_id") or "")):
        is_at_hand = found[0] in (Place(Zone.HAND, action.get("player") or player), Place(Zone.LAND_DECK))
        return None if is_at_hand else "A land is played from your own hand."
    if type == "attack" and card:
        return why_no_attack(state, card)
    if type == "block" and card and state.attack:
        newest = [each.attacker for each in state.attack if each.against == card.controller][-1:]
        named = _card(state, action.get("attacker_id"), action.get("attacker"))
        attacker = named or (state.on_board[newest[0]] if newest else None)
        return why_no_block(state, card, attacker) if attacker and attacker.card_id in state.fights else None
    if type == "withdraw" and card:
        phase = Phase.ATTACKERS if card.controller == state.attacking_player else Phase.BLOCKERS
        return None if is_declaring(state, card.controller, phase) else "That declaration stands now."
    return None


def why_no_play(state: State, layout: Layout, player: str, action: Mapping[str, Any]) -> str | None:
    """It is for a listed move. An action meets these rules as its card is played."""
    if action["type"] == "play-land":
        return why_no_land(state, player)
    if action["type"] not in ("cast", "creature", "play-as-printed") or not (found := state.locate(action["card_id"])):
        return None
    facts = state.printed(found[1])
    chosen = next((at for at, face in enumerate(facts.faces) if face.name == action.get("name")), 0)
    card = as_printed(replace(facts, chosen=chosen), player, action["card_id"])
    if (place := found[0]) == BOARD:  # A hidden card is cast at any time.
        card = replace(card, gained=("flash",))
    return why_out_of_reach(state, card, place) or why_no_cast(state, layout, card, origin_of(place.zone, card))
