"""Sean McKeown's Mental Magic, with Multi-Lands."""

from kitgen.cards.cost import COLOURS, ManaCost, typed_cost
from kitgen.cards.traits import Trait
from kitgen.variants.deckbuilding.recipe import Slot
from kitgen.variants.engine.variant import Points, Section, Variant
from kitgen.variants.mental import corrections
from kitgen.variants.mental.calls import Call, CallAnew, NameLand
from kitgen.variants.mental.lands import MULTI_LAND
from kitgen.variants.mental.pocket import calling_points
from kitgen.variants.mental.recipes import fixed_recipe
from kitgen.variants.mental.rules import CallingRules, Scope
from kitgen.words import listed

NONBASIC_LANDS = 7
_ARTIFACTS = {"0": 2, "1": 3, "2": 3, "3": 3, "4": 4, "5": 1}
# C stands for the colour's symbol; the counts are for white, blue, black, red and green.
_COLOURED = {
    "C": (4, 3, 3, 4, 4),
    "XC": (0, 2, 0, 2, 0),
    "CC": (4, 3, 4, 1, 2),
    "1C": (4, 4, 4, 4, 4),
    "1CC": (2, 3, 2, 2, 3),
    "2C": (2, 3, 3, 3, 3),
    "2CC": (3, 3, 3, 2, 3),
    "3C": (2, 3, 3, 3, 2),
    "3CC": (2, 2, 2, 2, 3),
    "3CCC": (0, 0, 1, 0, 0),
    "4C": (0, 1, 0, 1, 0),
    "4CC": (0, 1, 0, 1, 0),
}
ARTIFACT_SLOTS: dict[ManaCost, int] = {typed_cost(cost): count for cost, count in _ARTIFACTS.items()}
COLOURED_SLOTS: dict[ManaCost, int] = {
    typed_cost(shape.replace("C", colour)): counts[column]
    for column, colour in enumerate(COLOURS)
    for shape, counts in _COLOURED.items()
    if counts[column]
}
DECK_SIZE = NONBASIC_LANDS + sum(ARTIFACT_SLOTS.values()) + sum(COLOURED_SLOTS.values())
CREATURE_PERCENT = 40
MAX_CREATURES = DECK_SIZE * CREATURE_PERCENT // 100
RECIPE = fixed_recipe(
    title="A tank to McKeown's recipe",
    slots=(
        *(Slot(count, cost) for cost, count in COLOURED_SLOTS.items()),
        *(Slot(count, cost, "Artifact") for cost, count in ARTIFACT_SLOTS.items()),
        Slot(NONBASIC_LANDS, type="Land"),
    ),
    max_creatures=MAX_CREATURES,
)

_IN_SPIRIT = "It can search a library. Tutors are banned in spirit, so the table decides."

RULES = CallingRules(
    used_up_for=Scope.TABLE,
    land=MULTI_LAND,
    names_lands=True,
    banned=(
        "Mind Twist",
        "Ring of Ma'rûf",
        "Shahrazad",
        "Falling Star",
        "Chaos Orb",
        "Divine Intervention",
        "Jester's Cap",
    ),
    banned_traits={Trait.ANTE: "ante cards", Trait.TUTOR: "tutors"},
    notes={Trait.SEARCHES: _IN_SPIRIT, Trait.TUTOR: _IN_SPIRIT},
)


def _explain(rules: CallingRules) -> tuple[Section, ...]:
    return (
        Section(
            "Setting up",
            (
                f"Build one deck of {DECK_SIZE} cards to the recipe: {NONBASIC_LANDS} nonbasic lands, "
                f"{sum(ARTIFACT_SLOTS.values())} artifacts and a set spread of costs in each colour. At most "
                f"{CREATURE_PERCENT}% ({MAX_CREATURES}) may be creatures. Shuffle it and split it evenly.",
                f"Start with {rules.life} life and seven cards. Where this page is silent, play normal Magic.",
            ),
        ),
        Section(
            "Calling a card",
            (
                "To cast a card, call it as another real card of the very same mana cost. It can never be "
                "itself: Red Elemental Blast can be Pyroblast, but not Red Elemental Blast.",
                "Costs match symbol for symbol: {1}{U} is not {U}{U}, and {X}{R} is not {R}.",
                "Each name is called once a game, by anyone. A player or a judge must keep the list.",
                rules.miscall_point(),
            ),
        ),
        Section(
            "Lands",
            (
                "As your land for the turn, play any card face down. It is a Multi-Land: a basic land that "
                "taps for any colour.",
                "For {0}, at any time, a Multi-Land takes a basic land type, becomes snow, or loses the types "
                "that it took.",
                "A nonbasic land card may go face down too, or be named as a nonbasic of your choice. Each "
                "land name is used once a game.",
            ),
        ),
        Section(
            "The graveyard",
            (
                "In the graveyard a card forgets what it was called. Lhurgoyf and Necratog see printed "
                "creature cards only.",
                "A spell that returns a card of some type, such as Animate Dead, must pick a card with that "
                "type printed on it. Call it anew: the same cost, the same type, an unused name.",
                "Any card of the right cost in your graveyard can be called as one that returns itself, such "
                "as Ashen Ghoul. The name must be unused, and you must really return it: you cannot call it "
                "just to use the name up.",
            ),
        ),
        Section(
            "Banned",
            (
                f"{listed((*rules.banned, 'all ante cards', 'all tutors'))}.",
                "A tutor takes a card from your library into your hand or onto the top, as Demonic Tutor, "
                "Enlightened Tutor and Survival of the Fittest do. Judge other searches by that spirit.",
                *rules.house_unbans(),
            ),
        ),
    )


def _pocket(rules: CallingRules) -> Points:
    own = {
        "Land": f"any card face down is a {rules.land.name}. A nonbasic may be named instead.",
        "Graveyard": "a card that returns is called anew.",
    }
    return calling_points(rules, own)


MCKEOWN = Variant(
    id="mckeown",
    title="McKeown's Mental Magic",
    tagline=f"A {DECK_SIZE}-card recipe and Multi-Lands. No tutors, once per table.",
    credit="A variant by Sean McKeown",
    rules=RULES,
    explain=_explain,
    pocket=_pocket,
    recipe=RECIPE,
    actions=(Call, NameLand, CallAnew, *corrections.ACTIONS),
    events=corrections.EVENTS,
)
