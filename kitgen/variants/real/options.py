"""What a host can choose for a table of REAL Magic."""

from kitgen.game.limits import MAX_STARTING_LIFE
from kitgen.game.setup.options import Number, Switch, When

SHORT_LIFE = 30

SHORT = Switch("short", "Short game", f"Ours: {SHORT_LIFE} life, and decks of 60.")
REAL_DICE = Switch("real_dice", "Real dice", "You roll and type it in. The helper says which die is next.")
RISING_LEVELS = Switch("rising_levels", "Rising levels", "After each level, a creature's cost is summed again.")


def starting_life(default: int) -> Number:
    short = When((SHORT.key,)), SHORT_LIFE
    return Number("life", "Starting life", "Less makes a shorter game.", default, 1, MAX_STARTING_LIFE, short)
