"""Trippin's numbers and its eight options."""

from kitgen.variants.table import Options, Start
from kitgen.variants.trippin.state import TrippinStart
from kitgen.variants.variant import Option, Rules
from kitgen.variants.words import listed

DECK_SIZE = 80
HAND = 10
LONG_HAND = 7
FEWER_PER_EXTRA_PLAYER = 2
DRAW_GAP = 4
FEWEST_REMINDERS = 10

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
    def start(self, players: tuple[str, ...], options: Options) -> Start:
        return TrippinStart(message=f"{listed(players)} sit down.", players=players, life=self.life, options=options)
