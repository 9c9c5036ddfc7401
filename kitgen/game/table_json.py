"""A game as the JSON route shows it to one seat."""

from kitgen.game.automatic.legal import waiting
from kitgen.game.dealing.piles import BOARD, STACK, Place
from kitgen.game.dealing.seeing import SeenCard
from kitgen.game.moves import SeatView
from kitgen.game.objects.permanent import Permanent
from kitgen.game.state import State


def _permanent(state: State, card: Permanent, hidden_name: str | None) -> dict[str, object]:
    size, printed, fight = state.present(card).size, card.face.size, state.fights.get(card.card_id)
    is_attacking = fight and fight.attacker == card.card_id
    return {
        "card_id": card.card_id,
        "player": card.controller,
        "owner": card.owner,
        "name": hidden_name if card.face_down else card.name,
        "token": card.token,
        "tapped": card.tapped,
        "counters": dict(card.counters),
        "size": f"{size[0]}/{size[1]}" if size else printed if "/" in printed else None,
        "attached_to": card.attached_to or None,
        "note": card.note,
        "face_down": card.face_down,
        "attacks": fight.against if fight and is_attacking else None,
        "blocks": fight.attacker if fight and not is_attacking else None,
    }


def _seen_card(state: State, place: Place, card: SeenCard) -> dict[str, object]:
    spell = state.on_stack[card.card_id] if place == STACK else None
    return card.json() | ({"as": spell.card.name, "x": spell.x, "targets": spell.targets} if spell else {})


def _automatic(view: SeatView) -> dict[str, object]:
    state, waited, choice = view.state, waiting(view.state), view.state.play.choice
    player = waited and (view.seat if view.seat in waited.players else waited.players[0])
    return {
        "waiting": waited and {"player": player, "for": waited.reason},
        "moves": [{"label": each.label, "action": each.action} for each in view.moves_of_play()],
        "choice": choice if waited and choice and choice.player == view.seat else None,
        "by_hand": state.play.by_hand or None,
        "phase": state.play.phase,
        "mana": state.play.pools,
        "spells": [
            {"card_id": each.card.card_id, "player": each.card.controller, "name": each.card.name}
            | {"is_ability": bool(each.ability), "x": each.x, "targets": each.targets}
            for each in state.stack
        ],
    }


def table_json(view: SeatView) -> dict[str, object]:
    state, seen = view.state, view.seen
    names = {card.card_id: card.facts.name for card in seen.cards(BOARD)}
    zones = [
        {
            "zone": place.zone,
            "player": place.player,
            "count": seen.count(place),
            "cards": [_seen_card(state, place, card) for card in seen.cards(place)],
        }
        for place in seen.places
        if place != BOARD
    ]
    return {
        "options": state.start.options,
        "game": state.game,
        "over": state.over,
        "winner": state.winner,
        "decided": state.decided,
        "players": [{"name": p.name, "life": p.life, "counters": dict(p.counters)} for p in state.players],
        "turn": state.turn,
        "active": state.active,
        "board": [_permanent(state, each, names.get(each.card_id)) for each in state.board],
        "ledger": [],
        "lookup_open": state.lookup_is_open,
        "shown": state.shown,
        **({"zones": zones} if zones else {}),
        **(_automatic(view) if state.is_automatic else {}),
        **state.own_json(),
    }
