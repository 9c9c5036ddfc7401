"""The kit of a kind of Mental Magic, as it follows from the kind's rules."""

from kitgen.game.limits import MIN_PLAYERS
from kitgen.paper.faces.backs import lands_back
from kitgen.paper.kits.kit import MATS, PULL_LIST, RULES_CARDS, Kit, KitPart
from kitgen.paper.pieces.loose_cards import LAND_DECK
from kitgen.paper.pieces.registry import PIECES
from kitgen.variants.deckbuilding.recipe import Recipe
from kitgen.variants.mental.kinds.kind import Lands, Match
from kitgen.variants.mental.rules import CallingRules

_LOOSE_LANDS = 16
_SHEETS = (
    KitPart(PIECES["slips"], "For the called name of each card that stays in play."),
    KitPart(PIECES["counters"], "And blank tokens, for whatever a called card makes."),
    KitPart(PIECES["ledger"], "The names that are used up, and life totals. With the helper running you need none."),
    KitPart(PIECES["crib"], "The best calls from each cost, for whoever is new. Keep its pages back to back."),
)


def mental_kit(rules: CallingRules, recipe: Recipe) -> Kit:
    if rules.names_lands:  # The deck then holds nonbasic lands in a set share, so it is pulled from a list.
        alike = "cost" if rules.match is Match.COST or not recipe.sizes else "mana value"
        own_deck = f"Pull the cards on the decklist. Any card of the same {alike} will do."
    else:
        own_deck = f"Any pile of spare cards makes a {rules.stack_name}: see “Setting up” on page 1."
    sheets = _SHEETS if rules.kind.lands is Lands.FACE_DOWN else (*_SHEETS, MATS)
    return Kit(
        (_lands(rules), RULES_CARDS),
        (*sheets, PULL_LIST) if rules.names_lands else sheets,
        "scissors and a pencil each.",
        own_deck,
        lands_face_down=rules.kind.lands is Lands.FACE_DOWN,
        cost_card_advice=_cost_card_advice(rules),
        dealt=MIN_PLAYERS * rules.kind.deck_size if recipe.sizes else 0,
    )


def _lands(rules: CallingRules) -> KitPart:
    name = rules.land.name
    title = f"{name}s" if name.endswith("Land") else name if name.endswith("Lands") else f"{name} lands"
    piece = PIECES["lands"]._replace(title=title)
    if rules.kind.lands is Lands.FACE_DOWN:
        why = "and mark the types that it takes" if rules.land.marks else "to show what it is"
        return KitPart(piece, f"Lay one on a face-down card, {why}.", _LOOSE_LANDS)
    if rules.kind.lands is Lands.LAND_DECK:
        use, back = f"The land deck. Stack it beside the {rules.stack_name}.", "Land deck"
    else:
        use, back = "Split them evenly into a land pile for each player.", "Land pile"
    return KitPart(piece, use, LAND_DECK, follows_deck=True, back=lands_back(back))


def _cost_card_advice(rules: CallingRules) -> str:
    if not rules.kind.as_itself:
        return ""
    uses = "cascade into" if rules.kind.graveyard_calls else "flash back or cascade into"
    return f"Cost cards have no text to {uses}, so these rules are better with proxies."
