"""Who may attack and block. The helper cannot see what other cards grant, so of most rules it only reminds."""

from functools import lru_cache

from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.script import Activated, Apply, ByHand, Do, Unread
from kitgen.game.objects.permanent import Permanent, printed_script
from kitgen.game.state import State
from kitgen.messages.words import listed

# Each with the keywords that let a creature block it all the same.
_EVASIONS: dict[str, tuple[str, ...]] = dict.fromkeys(("menace", "fear", "intimidate", "skulk"), ())
_EVASIONS |= {"flying": ("flying", "reach"), "shadow": ("shadow",), "horsemanship": ("horsemanship",)}
_LEFT_TO_THE_TABLE = ("exalted", "battle cry", "annihilator", "afflict", "persist", "undying")


def _may_animate(term: object) -> bool:
    match term:
        case Apply("this", change):
            return "Creature" in change.types
        case Activated(cost, Do((ByHand(),)), "board"):
            return not cost.taps  # A land that taps for it could not fight.
    return False


@lru_cache(maxsize=4096)
def may_fight(card: Permanent) -> bool:
    """A Vehicle or a land may have been made a creature without the helper's knowing."""
    is_animated = card.is_a("Land") and any(map(_may_animate, terms_in(printed_script(card.facts))))
    return bool(card.own_size) or "/" in card.face.size or card.is_a("Creature") or is_animated or is_unknown(card)


def is_unknown(card: Permanent) -> bool:
    return not card.face.is_permanent


def planeswalkers(state: State) -> dict[str, Permanent]:
    return {each.card_id: each for each in state.board if each.is_a("Planeswalker")}


def _mind(*facts: str | bool) -> str:
    found = [each for each in facts if isinstance(each, str)]
    return f" Mind: {listed(found)}." if found else ""


def attack_reminder(state: State, card: Permanent) -> str:
    return _mind(card.tapped and "it is tapped", state.present(card).has("defender") and "it has defender")


def _evasion(state: State, blocker: Permanent, attacker: Permanent) -> str | bool:
    own, other = state.present(blocker), state.present(attacker)
    evades = {each for each in other.keywords if each in _EVASIONS or each.endswith("walk")}
    evades -= {each for each in evades if any(map(own.has, _EVASIONS.get(each, ())))}
    evades -= {"menace"} if len(state.fights[attacker.card_id].blockers) > 1 else set()
    evades |= {"protection from it"} if other.is_protected_from(own) else set()
    return bool(evades) and f"{attacker.name} has {listed(sorted(evades))}"


def block_reminder(state: State, blocker: Permanent, attacker: Permanent) -> str:
    return _mind(blocker.tapped and "it is tapped", _evasion(state, blocker, attacker))


def combat_reminders(state: State) -> str:
    """Tells of each block that evasion forbids, and of each ability whose part in the combat is not worked out."""
    board = state.on_board
    blocks = [_evasion(state, board[each], board[fight.attacker]) for fight in state.attack for each in fight.blockers]
    counted = [
        each for each in state.board if each.card_id in state.fights or each.controller == state.attacking_player
    ]
    for card in counted:
        keywords = (each for each in state.present(card).keywords if each.startswith(_LEFT_TO_THE_TABLE))
        blocks += [f"{card.name} has {each}" for each in keywords if card.card_id in state.fights or each == "exalted"]
    for card in (each for each in state.board if not state.fights.keys().isdisjoint((each.card_id, each.attached_to))):
        is_unread = any(isinstance(each, Unread) and each.shapes for each in state.present(card).script)
        blocks += [f"the helper cannot read all of {card.name}"] if is_unread and not state.is_automatic else []
    return _mind(*dict.fromkeys(blocks))
