"""What a host can choose for a table of Trippin': its eight trips, and counting hands."""

from kitgen.game.setup.options import CARDLESS, PLAYERS, Switch, When
from kitgen.variants import rulings

LONG_HAND = 7
FEWER_PER_EXTRA_PLAYER = 2
DRAW_GAP = 4

EGO = Switch("ego", "Ego Trip", "Reminders no longer keep you in the game: a hand of only reminders loses.")
GROUP = Switch(
    "group",
    "Group Trip",
    f"For three to six players. Hands start {FEWER_PER_EXTRA_PLAYER} cards smaller for each player past "
    f"two. You draw if any opponent holds {DRAW_GAP} more cards.",
    forced=When((PLAYERS,), 3),
)
GUILT = Switch("guilt", "Guilt Trip", f"At your own cleanup, discard a card. {rulings.REAL_DISCARD.words}")
HEAD = Switch(
    "head", "Head Trip", "An empty hand ends the game, and the higher life total wins. On a tie, whoever ran out wins."
)
LONG = Switch(
    "long",
    "Long Trip",
    f"Costs and the draw step return, and hands start at {LONG_HAND}. Sleeve cards by colour: once a turn, "
    "play one face down as a land of that colour, for the rest of the game.",
)
POWER = Switch(
    "power",
    "Power Trip",
    "As you cast an instant or sorcery, you may give up its draw to copy it, with new targets if you "
    "like. The copy draws nothing.",
)
QUICK = Switch("quick", "Quick Trip", "Slowtrips draw at once. The starting player gets one card fewer.")
_MIXED = (EGO, GROUP, GUILT, HEAD, LONG, POWER, QUICK)
ROUND = Switch(
    "round", "Round Trip", "Mix any of the other options.", forced=When(tuple(trip.key for trip in _MIXED), 2)
)
TRIPS = (*_MIXED, ROUND)
_RULINGS = {GUILT: rulings.REAL_DISCARD, LONG: rulings.LAND_COLOURS, ROUND: rulings.MIXING_TRIPS}

COUNT_HANDS = Switch(
    "count_hands",
    "Count hands",
    "The helper then rules on the draw step and an empty hand.",
    forced=When((CARDLESS.key,)),
)


SLEEVES = Switch("sleeves", "Coloured sleeves", "With no cards, everyone sees the colours of the cards in each hand.")


def rule_of(trip: Switch) -> str:
    """Its help, with our ruling on it."""
    ruling = _RULINGS.get(trip)
    return f"{trip.help.removesuffix(ruling.words).rstrip()} {ruling.said()}" if ruling else trip.help
