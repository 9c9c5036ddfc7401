"""What each variant's kit holds after its page of rules and its list of contents."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.paper.faces.backs import land_deck_back
from kitgen.paper.layout.marks import Group
from kitgen.paper.pieces.calling import LEDGER, SLIPS
from kitgen.paper.pieces.decklist import DECKLIST
from kitgen.paper.pieces.lands import MULTI_LANDS, PANGEA_LANDS, TANK_LANDS
from kitgen.paper.pieces.piece import Piece
from kitgen.paper.pieces.pocket import RULES_CARD
from kitgen.paper.pieces.real import AGILITY, CREATURE_CARDS, MARKERS, QUESTS
from kitgen.paper.pieces.trippin import SLOWTRIP, TRIP_CARDS
from kitgen.variants.mental.kinds.pangea import DECK_SIZE


class Part(NamedTuple):
    piece: Piece
    use: str  # For the list of contents.
    copies: int = 0
    back: Callable[[], Group] | None = None  # For when the deck has backs.


class Kit(NamedTuple):
    # They share pages, and spares of the first fill the last one. If it names no copies, the deck's recipe does.
    cards: tuple[Part, ...]
    sheets: tuple[Part, ...]
    bring: str  # What else a game needs.
    own_deck: str  # How to play with cards that one owns.
    lands_face_down: bool = False  # Then a card's back is its land, and does the work of the first part.
    decks: int = 1  # That a game needs.
    cost_card_advice: str = ""
    dealt: int = 0  # The cards that a match uses, if that is fewer than the recipe builds.

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(part.piece for part in (*self.cards, *self.sheets))


PULL_LIST = Part(DECKLIST, "Tick off each card as you pull it from your collection.")
_RULES_CARDS = Part(RULES_CARD, "The rules in brief, one for each player.", 2)
_FACE_DOWN = "Lay one on a face-down card, to show what it is."
_CALLING = (
    Part(SLIPS, "For the called name of each card that stays in play."),
    Part(LEDGER, "The names that are used up, and life totals. With the helper running you need none."),
)
_PENCILS = "scissors and a pencil each."
_FROM_THE_LIST = "Pull the cards on the decklist. Any card of the same cost will do."

KITS = {
    "pangea": Kit(
        (Part(PANGEA_LANDS, _FACE_DOWN, 16), _RULES_CARDS),
        _CALLING,
        _PENCILS,
        "Any pile of spare cards makes a stack: see “Setting up” on page 1.",
        lands_face_down=True,
        cost_card_advice="Cost cards have no text to flash back or cascade into, so Pangea is better with proxies.",
        dealt=2 * DECK_SIZE,
    ),
    "tank": Kit(
        (Part(TANK_LANDS, "The land deck. Stack it beside the tank.", back=land_deck_back), _RULES_CARDS),
        (*_CALLING, PULL_LIST),
        _PENCILS,
        _FROM_THE_LIST,
    ),
    "mckeown": Kit(
        (Part(MULTI_LANDS, "Lay one on a face-down card, and mark the types that it takes.", 16), _RULES_CARDS),
        (*_CALLING, PULL_LIST),
        _PENCILS,
        _FROM_THE_LIST,
        lands_face_down=True,
    ),
    "real": Kit(
        (Part(CREATURE_CARDS, "Lay one beside each creature, for what it earns.", 16), _RULES_CARDS),
        (
            Part(MARKERS, "Agility, levels, equipment, damage, quests, hiding and bribes."),
            Part(AGILITY, "The to-hit table and the odds, and rows for more creatures."),
            Part(QUESTS, "The house options, and a row for each quest."),
        ),
        "scissors, a pencil each, a coin, three d6, and a d4, d8, d10, d12 and d20. The helper can roll instead.",
        "Each player brings a deck. With --deck FILE, the records list its creatures.",
        decks=2,
    ),
    "trippin": Kit(
        (
            Part(SLOWTRIP, "The pool. Take one into your hand for each slowtrip."),
            Part(TRIP_CARDS, "Lay out those that you agree on, or draw one blind."),
            Part(RULES_CARD, "The rules in brief, for the middle of the table.", 1),
        ),
        (PULL_LIST,),
        "scissors, and a way to count life.",
        "Pull the cards on the decklist.",
    ),
}
