"""Trippin's numbers and its eight options."""

from kitgen.cards.card import Face
from kitgen.errors import BadInput
from kitgen.variants.engine.model import Moment, Options, Start
from kitgen.variants.engine.variant import Option, Rules
from kitgen.variants.trippin.spells import trip_of
from kitgen.variants.trippin.state import Trip, TrippinStart, TrippinState
from kitgen.words import listed

DECK_SIZE = 80
HAND = 10
LONG_HAND = 7
FEWER_PER_EXTRA_PLAYER = 2
DRAW_GAP = 4
MIN_REMINDERS = 10
MAX_CARDS = 999
MAX_SPELLS = 100

REMINDER_TEXT = (
    "Take this into your hand when your slowtrip resolves. It counts as a card in hand.\n"
    "At the very next upkeep, whoever's it is, put it back in the pool and draw a card."
)

TRIPS = (
    Option("ego", "Ego Trip", "Reminders no longer keep you in the game: a hand of only reminders loses."),
    Option(
        "group",
        "Group Trip",
        f"For three to six players. Hands start {FEWER_PER_EXTRA_PLAYER} cards smaller for each player past "
        f"two. You draw if any opponent holds {DRAW_GAP} more cards.",
    ),
    Option("guilt", "Guilt Trip", "At your own cleanup, discard a card. A reminder will not do."),
    Option(
        "head",
        "Head Trip",
        "An empty hand ends the game, and the higher life total wins. On a tie, whoever ran out wins.",
    ),
    Option(
        "long",
        "Long Trip",
        f"Costs and the draw step return, and hands start at {LONG_HAND}. Sleeve cards by colour: once a turn, "
        "play one face down as a land of that colour, for the rest of the game.",
    ),
    Option(
        "power",
        "Power Trip",
        "As you cast an instant or sorcery, you may give up its draw to copy it, with new targets if you "
        "like. The copy draws nothing.",
    ),
    Option("quick", "Quick Trip", "Slowtrips draw at once. The starting player gets one card fewer."),
    Option("round", "Round Trip", "Mix any of the other options."),
)


class TrippinRules(Rules, frozen=True, kw_only=True):
    def proxy_mark(self, face: Face) -> str:
        return {Trip.FAST: "Fast", Trip.SLOW: "Slow"}.get(trip_of(face), "")

    def options(self) -> tuple[Option, ...]:
        return (
            *TRIPS,
            Option("count_hands", "Count hands", "The helper then rules on the draw step and an empty hand."),
        )

    def start(self, players: tuple[str, ...], options: Options) -> Start:
        """More than two players make a Group Trip, and any mix of options a Round Trip."""
        options = options | {"group": options["group"] or len(players) > 2}
        options["round"] = options["round"] or sum(options[trip.key] for trip in TRIPS) > 1
        hand = (LONG_HAND if options["long"] else HAND) - FEWER_PER_EXTRA_PLAYER * (len(players) - 2)
        first_hand = hand - options["quick"]
        if first_hand < 1:
            mix = listed(trip.label for trip in TRIPS if trip.key in ("long", "quick") and options[trip.key])
            raise BadInput(f"{mix} for {len(players)} players would leave a hand with no cards. Drop an option.")
        return TrippinStart(
            message=f"{listed(players)} sit down.",
            players=players,
            life=self.life,
            options=options,
            hand=hand,
            first_hand=first_hand,
        )

    def in_force(self, state: TrippinState) -> tuple[str, ...]:
        """The chosen options, after those basic rules that they leave standing."""
        basics = {
            "long": f"Spells are free. In your draw step, draw only if an opponent holds {DRAW_GAP} more cards.",
            "quick": "A slowtrip gives a reminder, which becomes a card at the very next upkeep.",
            "head" if state.option("head") else "ego": "With the stack empty, no cards and no reminders loses.",
        }
        return (
            *(rule for replaced_by, rule in basics.items() if not state.option(replaced_by)),
            *(f"{trip.label}: {trip.help}" for trip in TRIPS if state.option(trip.key) and trip.key != "round"),
        )


Now = Moment[TrippinRules, TrippinState]
