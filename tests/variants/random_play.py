"""Actions picked at random from a variant's own action types, plausible enough that many are taken."""

from msgspec.structs import fields

from kitgen.errors import BadInput

_CREATURES = ("Benalish Hero", "War Mammoth", "White Knight", "Typhoid Rats", "Force of Nature", "Lead Golem")
_CREATURES += ("Delver of Secrets",)
_NAMES = (*_CREATURES, "Remand", "Arcane Denial", "Burnout", "Sol Ring", "Wasteland", "Exploration", "Moth of Nowhere")
_WEIGHTS = {"end": 0.03, "remove": 0.2, "withdraw": 0.3, "call-off": 0.3, "count-hands": 0.2, "end-turn": 0.5}
_WEIGHTS |= {"attack": 3, "block": 8, "cast": 3, "copy": 2, "rolled": 4, "turn-face": 2}
_WEIGHTS |= dict.fromkeys(
    ("token", "copy-token", "move", "tap", "untap-all", "attach", "control", "note", "boost"), 0.3
)
_WEIGHTS |= {"set-size": 0.3, "whose-turn": 0.3, "counters": 0.5}


def random_action(game, random):
    state, view = game.state, game.state.view()
    numbers = {
        "creature": [each["creature"] for each in view.get("creatures", ())]
        + [death.creature.number for death in getattr(state, "deaths", ())],
        "entry": [each["entry"] for each in view.get("entries", ())],
        "spell": [each["spell"] for each in view.get("stack", ())],
    }
    card_ids = [each.card_id for each in (*state.board, *state.gone[-1:])]
    kinds = game.variant.action_types
    (kind,) = random.choices(list(kinds), [_WEIGHTS.get(kind, 1) for kind in kinds])
    choices = {
        **numbers,
        **dict.fromkeys(("player", "against", "controller", "winner"), state.names),
        **dict.fromkeys(("token", "hidden", "real_dice", "on", "counters"), (False, False, True)),
        "attacker": numbers["creature"],
        "target": [game.undoable] if kind == "undo" else numbers["spell"],
        "name": _NAMES,
        "from": ("B", "1U", "Remand"),
        "printed_type": ("Creature", "Instant"),
        "in_play": ([], numbers["entry"][-1:]),
        "dice": ("2d6", "d20+1"),
        "call": ("odd", "even"),
        "trip": ("fast", "slow", "none"),
        "ability": ("first strike", "trample", "double strike", "indestructible"),
        "abilities": ([], ["deathtouch"]),
        "equipment": ([], ["A hat"]),
        "change": (-3, -1, -1, 1, 2),
        "total": range(1, 13),
        "card_id": card_ids,
        "kind": ("+1/+1", "-1/-1", "poison", "charge"),
        "text": ("", "Names Duress"),
        "made_by": _NAMES,
        "count": (1, 1, 2, 3),
        "to": {"attach": card_ids, "control": state.names}.get(kind, ("board", "graveyard", "exile", "hand")),
    }
    action = {"type": kind}
    for field in fields(kinds[kind]):
        key = field.encode_name
        if (field.required or random.random() < (0.9 if key == "player" else 0.3)) and choices.get(key, True):
            action[key] = random.choice(choices.get(key, range(4)))
    return action


def random_events(game, cards, random, tries):
    """Yields each action that is taken, with its event. The caller records it."""
    for _ in range(tries):
        action = random_action(game, random)
        try:
            yield action, game.decide(game.variant.read_action(action), cards, random)
        except BadInput:
            continue
