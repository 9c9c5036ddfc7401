"""Trippin' as a variant: its page of rules, its actions and its events."""

from kitgen.variants.engine.pocket import ban_points
from kitgen.variants.engine.variant import Family, Points, Section, Variant
from kitgen.variants.trippin import casting, resolving, turns
from kitgen.variants.trippin.deck import RECIPE
from kitgen.variants.trippin.options import DRAW_GAP, TRIPS
from kitgen.variants.trippin.rules import DECK_SIZE, HAND, MIN_REMINDERS, TrippinRules
from kitgen.variants.trippin.state import TrippinStart, TrippinState
from kitgen.variants.zones import combat


def _explain(rules: TrippinRules) -> tuple[Section, ...]:
    return (
        Section(
            "Setting up",
            (
                f"Two players share one library of {DECK_SIZE} cantrips, and one graveyard. Keep "
                f"{MIN_REMINDERS} or more reminder cards in a pool.",
                f"Start with {rules.life} life and {HAND} cards, with the usual mulligans. Hands have no limit.",
                "Read “owner” as “controller”. Where this page is silent, play normal Magic.",
                *rules.house_bans(),
            ),
        ),
        Section(
            "No mana, no draw step",
            (
                "There are no lands. Cast any spell for free, whenever its type allows. X is 0, and other "
                "mana costs cannot be paid.",
                f"In your draw step, draw only if an opponent holds at least {DRAW_GAP} more cards than you, "
                "reminders counted.",
                "When the library is empty, shuffle the graveyard into it before the next draw. Nobody loses "
                "to an empty library.",
            ),
        ),
        Section(
            "Fasttrips and slowtrips",
            (
                "A fasttrip draws at once. A slowtrip draws at the next turn's upkeep, so when it resolves, "
                "take a reminder into your hand. A countered or fizzled spell gives nothing.",
                "At the very next upkeep, whoever's it is, everyone trades each reminder for a card. The "
                "active player's draws go on the stack first, so the other player draws first. You may respond.",
                "Stacks grow tall. Let everyone pass before each spell resolves.",
            ),
        ),
        Section(
            "Winning",
            (
                "With the stack empty, a player who holds no cards and no reminders loses, whatever the life "
                "totals. Running out of life loses too.",
                "So make spells fizzle: take away a spell's target, and its caster is a card down.",
            ),
        ),
        Section("Options, if all agree", tuple(f"{trip.label}: {trip.help}" for trip in TRIPS)),
    )


def _pocket(rules: TrippinRules) -> Points:
    return {
        "Start": f"{rules.life} life and {HAND} cards.",
        "Cast": "for free. X is 0.",
        "Draw step": f"only if an opponent holds {DRAW_GAP} more cards, reminders counted.",
        "Fasttrip": "draw at once.",
        "Slowtrip": "take a reminder. Trade it for a card at the very next upkeep.",
        "Empty library": "shuffle the graveyard in.",
        "You lose": "at 0 life, or with no cards and no reminders when the stack is empty.",
        **ban_points(rules),
    }


TRIPPIN: Variant[TrippinRules, TrippinState] = Variant(
    id="trippin",
    title="Trippin'",
    tagline=f"One shared deck of {DECK_SIZE} cantrips. No mana, no draw step.",
    credit="A variant by Nick Floyd",
    family=Family.TRIPPIN,
    rules=TrippinRules(),
    explain=_explain,
    pocket=_pocket,
    recipe=RECIPE,
    actions=(*turns.ACTIONS, *casting.ACTIONS, *resolving.ACTIONS, *combat.ACTIONS),
    events=(TrippinStart, *turns.EVENTS, *casting.EVENTS, *resolving.EVENTS, *combat.EVENTS),
)
