"""Actions picked at random from a variant's own action types, plausible enough that many are taken."""

from msgspec.structs import fields

from kitgen.game.dealing.piles import Zone
from kitgen.game.rules.paid_abilities import paid_abilities
from kitgen.game.table_json import table_json
from kitgen.messages.errors import BadInput

_CREATURES = ("Benalish Hero", "War Mammoth", "White Knight", "Typhoid Rats", "Force of Nature", "Lead Golem")
_CREATURES += ("Delver of Secrets", "Mogg Fanatic")
_NAMES = (*_CREATURES, "Remand", "Arcane Denial", "Burnout", "Sol Ring", "Wasteland", "Exploration", "Moth of Nowhere")
_WEIGHTS = {"end": 0.03, "remove": 0.2, "withdraw": 0.3, "call-off": 0.3, "count-hands": 0.2, "end-turn": 0.5}
_WEIGHTS |= {"attack": 3, "block": 8, "cast": 3, "copy": 2, "rolled": 4, "turn-face": 2, "counters": 0.5}
_WEIGHTS |= {"creature": 3, "fight": 3, "quest": 2, "quest-roll": 3, "quest-option": 3, "ability": 3, "this-turn": 0.5}
_WEIGHTS |= dict.fromkeys(("token", "copy-token", "move", "tap", "untap-all", "attach", "control", "note"), 0.3)
_WEIGHTS |= dict.fromkeys(("boost", "set-size", "whose-turn", "done", "keep"), 0.3) | {"resolve": 3}
_WEIGHTS |= dict.fromkeys(("aim", "return", "fizzle", "wait", "counter"), 2)  # Each needs a spell on the stack.
_FROM_A_PILE = {
    "move",
    "reveal",
    "play-land",
    "skip-spells",
    "cast",
    "creature",
    "hide",
    "equip",
    "counter",
    "name-land",
}
_FROM_A_PILE |= {"call", "call-anew", "call-from-graveyard", "call-for-ability", "play-as-printed", "next-turn"}
DEALT_ONLY = {"draw", "mulligan", "shuffle", "look", "reveal", "decline", "discard-at-random", "mill", "play-land"}
DEALT_ONLY |= {"skip-spells", "wait", "activate", "keep"}
DECK = "\n".join(
    f"8 {name}"
    for name in ("Benalish Hero", "War Mammoth", "Remand", "Opt", "Sol Ring", "Wasteland", "Forest", "Zap", "Pacifism")
)


def random_action(game, random, seat=None):
    state, view = game.state, table_json(game.view(None))
    numbers = {
        "creature": [each["creature"] for each in view.get("creatures", ())]
        + [death.creature.number for death in getattr(state, "deaths", ())],
        "entry": [each["entry"] for each in view.get("entries", ())],
        "spell": [each["spell"] for each in view.get("stack", ())],
    }
    card_ids = [each.card_id for each in (*state.board, *state.gone[-1:])]
    kinds = game.variant.action_types
    weights = _WEIGHTS | ({"move": 4, "call": 3} if state.is_dealt else dict.fromkeys(DEALT_ONLY, 0))
    (kind,) = random.choices(list(kinds), [weights.get(kind, 1) for kind in kinds])
    if state.is_dealt and kind in _FROM_A_PILE and random.random() < 0.8:
        seen = game.view(seat).seen
        card_ids = [card.card_id for place in seen.places for card in seen.cards(place)[:5]]
    if kind == "activate":
        card_ids = [each.card_id for each in state.board if paid_abilities(each.facts)] or card_ids
    choices = {
        **numbers,
        **dict.fromkeys(("player", "against", "controller", "winner", "of"), state.names),
        **({"player": [seat] * 8 + [state.names[0]]} if seat else {}),
        **dict.fromkeys(
            (
                "token",
                "hidden",
                "real_dice",
                "on",
                "counters",
                "tapped",
                "face_down",
                "to_bottom",
                "bite",
                "anyway",
                "forgotten",
            ),
            (False, False, True),
        ),
        "attacker": numbers["creature"],
        "target": {"undo": [game.undoable], "duel": numbers["creature"]}.get(kind, numbers["spell"]),
        "name": _NAMES,
        "from": ("B", "1U", "Remand"),
        "printed_type": ("Creature", "Instant"),
        "in_play": ([], numbers["entry"][-1:]),
        "dice": ("2d6", "d20+1"),
        "call": ("odd", "even"),
        "trip": ("fast", "slow", "none"),
        "ability": ("first strike", "trample", "double strike", "indestructible", "infect", "flanking", "lifelink"),
        "abilities": ([], ["deathtouch"]),
        "equipment": ([], ["A hat"]),
        "change": (-3, -1, -1, 1, 2),
        "total": range(1, 13),
        "card_id": card_ids,
        "attacker_id": card_ids,
        "targets": ([], card_ids[:1], [state.names[1]]),
        "zone": ("library", "hand", "graveyard", "land-deck"),
        "cost": ("R", "1U"),
        "job": ("threat", "draw"),
        "amounts": ([1, 1], [2, 0], [0, 1, 2]),
        "dealt": (True, False),
        "colour": "WUBRG",
        "position": (0, -1, 2),
        "kind": ("+1/+1", "-1/-1", "poison", "charge"),
        "text": ("", "Names Duress"),
        "made_by": _NAMES,
        "count": (1, 1, 2, 3),
        "to": {"attach": card_ids, "control": state.names, "reveal": state.names}.get(kind, ["board", *Zone]),
    }
    action = {"type": kind}
    for field in fields(kinds[kind]):
        key = field.encode_name
        is_usual = key in ("player", "name") or (key == "card_id" and state.is_dealt) or (key == "creature")
        if (field.required or random.random() < (0.9 if is_usual else 0.3)) and choices.get(key, True):
            action[key] = random.choice(choices.get(key, range(4)))
    return action


def random_events(game, cards, random, tries):
    """Yields each action that is taken, with its event. The caller records it."""
    for _ in range(tries):
        seat = random.choice(game.state.names) if game.state.is_dealt else None
        action = random_action(game, random, seat)
        try:
            yield action, game.decide(game.variant.read_action(action), cards, random, seat)
        except BadInput:
            continue


def legal_action(view, random):
    """Picks a type first, so that a large hand does not crowd the other moves out."""
    by_type = [moves for type in view.actions if (moves := list(view.moves(type)))]
    if not by_type:
        return None
    move = random.choice(random.choice(by_type))
    targets = [random.choice(choices) for choices in move.targets if choices]
    return move.action | ({"targets": targets} if targets else {})
