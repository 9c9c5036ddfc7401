"""Our own rulings, where a variant's text leaves a gap. Paper and screen say them in these words, with a mark."""

from collections.abc import Container
from typing import NamedTuple

MARK = "†"
KEY = f"{MARK} Our ruling, where the original rules leave a gap."
SHORT_KEY = f"{MARK} Our ruling"


class Ruling(NamedTuple):
    words: str
    brief: str = ""  # For a pocket card.
    house_key: str = ""  # A table that sets this house rule has made the rule its own.

    def mark(self, house_keys: Container[str] = ()) -> str:
        return "" if self.house_key in house_keys else MARK

    def said(self, house_keys: Container[str] = ()) -> str:
        return self.words + self.mark(house_keys)

    def in_brief(self, house_keys: Container[str] = ()) -> str:
        return self.brief + self.mark(house_keys)


# Mental Magic
FREE_MISCALL = Ruling("A wrong call costs nothing. Take the card back and think again.", "no penalty.", "miscall_life")
FREE_REPEAT = Ruling("Repeating a name costs nothing: think of another.")
# Rules with a penalty for a miscall say the next two themselves.
HONESTY = Ruling(
    "Never miscall on purpose. If one is noticed late, repair the game as well as you can.", house_key="miscall_life"
)
LOOKUP = Ruling(
    "Anyone may look up a card that is being played, on one screen that all can see. Nobody may look for "
    "ideas of what to call.",
    house_key="miscall_life",
)
PAYING_BY_VALUE = Ruling("Pay the called card's cost.")
NO_ANTE = Ruling("ante cards")
JOKES = Ruling("A joke card is any that no tournament format knows, so playtest and digital-only cards too.")
LAND_NAMES_REPEAT = Ruling("Land names may repeat.")
OTHER_CALLS = Ruling("uses up the name.", "That uses up the name.")

# REAL Magic
SUGGESTED_AGILITY = Ruling("We suggest")
TO_HIT = Ruling("To hit, a d6 needs the number in this table.", "d6, by the table.", "to_hit")
DAMAGE_DIE = Ruling("Roll the smallest die with more faces than the power, so a d10 for 8.")
TOP_FACE = Ruling("The top face is 0; roll anything else above the power again.")
STRIKING = Ruling(
    "Both creatures strike at once, unless one has first strike. An unblocked attacker rolls damage only. "
    "Damage adds up until the turn ends. Trample passes on what a kill leaves over."
)
BLOCKERS = Ruling(
    "Each blocker strikes. The attacker strikes once, at the first declared; spare damage goes to the next."
)
KEYWORDS = Ruling(
    "Lifelink gains what was rolled; wither and infect deal it as counters. Protection stops the whole strike. "
    "Flanking, rampage and bushido come before the first roll."
)
OUTSIDE_COMBAT = Ruling(
    "A creature that fights or bites makes a whole strike. Other damage is as printed, and earns nothing."
)
LEVEL_COST = Ruling("the killer's own starting power + toughness + agility", "your starting sum", "level_cost")
RISING_COST = Ruling("After each level, the next costs its power + toughness + agility as they then are.")
QUEST_OPTIONS = Ruling("House options", house_key="quests")

# Trippin'
NO_MANA = Ruling("X is 0, and other mana costs cannot be paid.", "X is 0.")
REMINDERS_COUNT = Ruling("reminders counted.", "reminders counted.")
NO_REMINDER = Ruling("A countered or fizzled spell gives nothing.")
REAL_DISCARD = Ruling("A reminder will not do.")
LAND_COLOURS = Ruling("A card of several colours is a land of one, chosen as you lay it.")
MIXING_TRIPS = Ruling("Long Trip sets the size of hands before others subtract.")

# Any variant
LAND_MAT = Ruling("Play with a coin or a bead for each land, in place of its card.")
