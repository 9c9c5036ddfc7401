"""What each variant's kit holds after its page of rules and its list of contents."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.paper.art import emblems
from kitgen.paper.faces.backs import land_deck_back, tank_back
from kitgen.paper.faces.lands import multi_land, pangea_land, tank_land
from kitgen.paper.layout.marks import Group
from kitgen.variants.mental.kinds.pangea import DECK_SIZE


class Part(NamedTuple):
    piece: str
    use: str  # For the list of contents.
    copies: int = 0
    back: Callable[[], Group] | None = None  # For when the deck has backs.


class Kit(NamedTuple):
    emblem: Callable[[], Group]
    # They share pages, and spares of the first fill the last one. If it names no copies, the deck's recipe does.
    cards: tuple[Part, ...]
    sheets: tuple[Part, ...]
    bring: str  # What else a game needs.
    own_deck: str  # How to play with cards that one owns.
    land: Callable[[], Group] | None = None  # Of a Mental Magic variant.
    back: Callable[[], Group] | None = None  # Of the deck's cards.
    decks: int = 1  # That a game needs.
    cost_card_advice: str = ""
    dealt: int = 0  # The cards that a match uses, if that is fewer than the recipe builds.

    @property
    def lands_face_down(self) -> bool:
        """Then a card's back is its land, and does the work of the first part."""
        return self.back is not None and self.back is self.land

    @property
    def pieces(self) -> tuple[str, ...]:
        return tuple(part.piece for part in (*self.cards, *self.sheets))


DECKLIST = Part("decklist", "Tick off each card as you pull it from your collection.")
_RULES_CARDS = Part("rules-card", "The rules in brief, one for each player.", 2)
_FACE_DOWN = "Lay one on a face-down card, to show what it is."
_CALLING = (
    Part("slips", "For the called name of each card that stays in play."),
    Part("ledger", "The names that are used up, and life totals. With the helper running you need none."),
)
_PENCILS = "scissors and a pencil each."
_FROM_THE_LIST = "Pull the cards on the decklist. Any card of the same cost will do."

KITS = {
    "pangea": Kit(
        emblems.globe,
        (Part("pangea-lands", _FACE_DOWN, 16), _RULES_CARDS),
        _CALLING,
        _PENCILS,
        "Any pile of spare cards makes a stack: see “Setting up” on page 1.",
        pangea_land,
        back=pangea_land,
        cost_card_advice="Cost cards have no text to flash back or cascade into, so Pangea is better with proxies.",
        dealt=2 * DECK_SIZE,
    ),
    "tank": Kit(
        emblems.fanned_cards,
        (Part("tank-lands", "The land deck. Stack it beside the tank.", back=land_deck_back), _RULES_CARDS),
        (*_CALLING, DECKLIST),
        _PENCILS,
        _FROM_THE_LIST,
        tank_land,
        back=tank_back,
    ),
    "mckeown": Kit(
        emblems.star,
        (Part("multi-lands", "Lay one on a face-down card, and mark the types that it takes.", 16), _RULES_CARDS),
        (*_CALLING, DECKLIST),
        _PENCILS,
        _FROM_THE_LIST,
        multi_land,
        back=multi_land,
    ),
    "real": Kit(
        emblems.dice,
        (Part("creature-cards", "Lay one beside each creature, for what it earns.", 16), _RULES_CARDS),
        (
            Part("markers", "Agility, levels, equipment, damage, quests, hiding and bribes."),
            Part("agility", "The to-hit table and the odds, and rows for more creatures."),
            Part("quests", "The house options, and a row for each quest."),
        ),
        "scissors, a pencil each, a coin, three d6, and a d4, d8, d10, d12 and d20. The helper can roll instead.",
        "Each player brings a deck. With --deck FILE, the records list its creatures.",
        decks=2,
    ),
    "trippin": Kit(
        emblems.hourglass,
        (
            Part("slowtrip", "The pool. Take one into your hand for each slowtrip."),
            Part("trip-cards", "Lay out those that you agree on, or draw one blind."),
            Part("rules-card", "The rules in brief, for the middle of the table.", 1),
        ),
        (DECKLIST,),
        "scissors, and a way to count life.",
        "Pull the cards on the decklist.",
    ),
}
