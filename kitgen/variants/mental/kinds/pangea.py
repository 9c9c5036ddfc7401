"""Mental Magic with Pangea lands."""

from kitgen.cards.card import Format
from kitgen.variants.engine.variant import Points, Section, Variant
from kitgen.variants.mental import corrections
from kitgen.variants.mental.calls import Call, PlayAsPrinted
from kitgen.variants.mental.lands import PANGEA_LAND
from kitgen.variants.mental.pocket import calling_points
from kitgen.variants.mental.recipes import stack_recipe
from kitgen.variants.mental.rules import CallingRules, Scope
from kitgen.words import listed

STACK_SIZE = 200
DECK_SIZE = 60

RULES = CallingRules(
    used_up_for=Scope.PLAYER,
    land=PANGEA_LAND,
    may_call_as_itself=True,
    pool=Format.LEGACY,
    banned=("Hallowed Ground", "Trade Routes", "Exploration"),
    miscall_life=2,
    best_of=3,
    swaps_decks=True,
)


def _explain(rules: CallingRules) -> tuple[Section, ...]:
    also_banned = f" {listed(rules.banned)} may not be called either." if rules.banned else ""
    return (
        Section(
            "Setting up",
            (
                f"Shuffle a stack of {STACK_SIZE} or more spare cards with no lands, tokens or transforming "
                f"cards. Deal each player a deck of {DECK_SIZE}; the rest waits for another match.",
                f"Start with {rules.life} life and seven cards. Where this page is silent, play normal Magic.",
                "For a sharper game, build the stack from a spread of good costs, or draft it from a cube.",
            ),
        ),
        Section(
            "Calling a card",
            (
                "Lay down a card from your hand and call it as any card of the very same mana cost. A card "
                "that costs {B} can be Gravecrawler, Disfigure or simply itself.",
                "Costs match symbol for symbol: {1}{U} is not {U}{U}, and {X}{R} is not {R}. You need the "
                "name and the cost right, not the text.",
                "Each player may call a name once a game. Your opponent can still call a name that you used.",
                f"Only cards that are legal in Legacy may be called.{also_banned}",
                *rules.house_unbans(),
            ),
        ),
        Section(
            "Miscalls",
            (
                rules.miscall_point(),
                "Never miscall on purpose. If one is noticed late, repair the game as well as you can.",
            ),
        ),
        Section(
            "Lands",
            (
                "As your land for the turn, lay any card face down. It is a Pangea: a basic land that "
                "taps for any colour.",
                "Its only land type is Pangea. Tribal Flames counts one type, and Kird Ape never finds a Forest.",
            ),
        ),
        Section(
            "Cards are what is printed",
            (
                "A card is what you called only on the stack and the battlefield; label it with a slip. In a "
                "hand, library, graveyard or exile it is the printed card.",
                "Only a card from your hand can be called. Whatever you reveal, cascade into or flash back is "
                "played as printed. That uses up its name, and is not allowed if you have used the name.",
                "Searches and graveyard effects see printed cards too: a search for Equipment finds only a "
                "printed Equipment. Once a card is in your hand, call it as you like.",
            ),
        ),
        Section(
            "Looking cards up",
            (
                "Anyone may look up a card that is being played, on one screen that all can see. Nobody may "
                "look for ideas of what to call.",
            ),
        ),
        Section(
            "The match",
            (
                "Play best of three. Between games, shuffle your deck and swap it with your opponent's, "
                "unless you drafted from a cube. Every name comes free for the next game.",
            ),
        ),
    )


def _pocket(rules: CallingRules) -> Points:
    own = {
        "Land": f"any card face down is a {rules.land.name}.",
        "Elsewhere": "off the stack and the battlefield, a card is what is printed.",
        "Match": f"best of {rules.best_of}. Swap decks between games.",
    }
    return calling_points(rules, own)


PANGEA = Variant(
    id="pangea",
    title="Pangea Mental Magic",
    tagline="Call any Legacy card of the same cost, once per player.",
    rules=RULES,
    explain=_explain,
    pocket=_pocket,
    recipe=stack_recipe(STACK_SIZE, DECK_SIZE),
    actions=(Call, PlayAsPrinted, *corrections.ACTIONS),
    events=corrections.EVENTS,
)
