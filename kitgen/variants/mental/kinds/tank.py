"""Mental Magic from a shared tank and a land deck."""

from kitgen.cards.traits import Trait
from kitgen.variants.engine.variant import Points, Section, Variant
from kitgen.variants.mental import corrections
from kitgen.variants.mental.calls import Call, NameLand
from kitgen.variants.mental.lands import TANK_LAND
from kitgen.variants.mental.pocket import calling_points
from kitgen.variants.mental.recipes import TANK_RECIPE
from kitgen.variants.mental.rules import CallingRules, Scope

_SEARCH_NOTE = "A search finds only a card of {printed_type}."

RULES = CallingRules(
    used_up_for=Scope.TABLE,
    land=TANK_LAND,
    names_lands=True,
    land_names_repeat=True,
    notes={
        Trait.TUTOR: _SEARCH_NOTE,
        Trait.SEARCHES: _SEARCH_NOTE,
        Trait.DESTROYS_LAND: "The only lands that it may target are named nonbasics.",
    },
)


def _explain(rules: CallingRules) -> tuple[Section, ...]:
    return (
        Section(
            "Setting up",
            (
                "Everyone plays from two shared decks. The tank holds spells and a few nonbasic lands, but no "
                "basics. The land deck holds only basic lands, or our Tank Lands.",
                "Any pile of cards makes a tank, but one built from common costs plays better.",
                f"Start with {rules.life} life and seven cards from the tank. There is no mulligan and no "
                "sideboard. Where this page is silent, play normal Magic.",
            ),
        ),
        Section(
            "Your turn",
            (
                "Draw from the tank, on the game's first turn too. Then put the top card of the land deck "
                "into play. It never goes to your hand.",
                "If you drew a nonbasic land, play that instead of a card from the land deck, and name it as "
                "any nonbasic land. Land names may repeat.",
                "You may play no spells for the turn, to discard a card and draw another.",
            ),
        ),
        Section(
            "Calling a card",
            (
                "To cast a card, call it as another real card of the very same mana cost, of any type. Raging "
                "Goblin can be Lightning Bolt or Jackal Pup, but never Raging Goblin.",
                "Costs match symbol for symbol: {1}{U} is not {U}{U}, and {X}{R} is not {R}.",
                "Once anyone has called a name, it is used up for the whole table.",
                "If the graveyards are shuffled into the tank, every name comes free but those still in play.",
                rules.miscall_point(),
                *rules.house_bans(),
            ),
        ),
        Section(
            "Lands",
            (
                "A land from the land deck taps for any colour. It has no land type, is neither basic nor "
                "nonbasic, and cannot be targeted. So landwalk and Karma do nothing.",
                "Land destruction may target only a named nonbasic. A spell that destroys all lands works.",
            ),
        ),
        Section(
            "Tutors and printed cards",
            (
                "Off the stack and the battlefield, a card is what is printed on it.",
                "A tutor finds only a card of the type that is printed on the card you called it from. Call "
                "Dark Ritual as Vampiric Tutor, and you search for an instant.",
            ),
        ),
    )


def _pocket(rules: CallingRules) -> Points:
    own = {
        "Turn": "draw from the tank, then play the top of the land deck, or a nonbasic if you drew one.",
        "Stuck": "play no spells this turn, to discard and draw.",
        "Tutor": "finds only the type printed on your card.",
    }
    return calling_points(rules, own)


TANK = Variant(
    id="tank",
    title="Tank Mental Magic",
    tagline="One shared tank and a land deck. Never as printed, once per table.",
    rules=RULES,
    explain=_explain,
    pocket=_pocket,
    recipe=TANK_RECIPE,
    actions=(Call, NameLand, corrections.Reshuffle, *corrections.ACTIONS),
    events=(corrections.Reshuffled, *corrections.EVENTS),
)
