"""What a kit is: the pieces that follow its page of rules and its list of contents."""

from typing import NamedTuple

from kitgen.paper.layout.marks import Group
from kitgen.paper.pieces.piece import Piece
from kitgen.paper.pieces.registry import PIECES


class KitPart(NamedTuple):
    piece: Piece
    use: str  # For the list of contents.
    copies: int = 0
    follows_deck: bool = False  # Then the deck's recipe says how many, if it can.
    back: Group | None = None  # For when the deck has backs.


class Kit(NamedTuple):
    cards: tuple[KitPart, ...]  # They share pages, and spares of the first fill the last one.
    sheets: tuple[KitPart, ...]
    bring: str  # What else a game needs.
    own_deck: str  # How to play with cards that one owns.
    lands_face_down: bool = False  # Then a card's back is its land, and does the work of the first part.
    decks: int = 1  # That a game needs.
    cost_card_advice: str = ""
    dealt: int = 0  # The cards that a match uses, if that is fewer than the recipe builds.

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return (*(part.piece for part in (*self.cards, *self.sheets)), PIECES["worked-turn"])

    @property
    def has_mats(self) -> bool:
        return MATS in self.sheets


# It is printed only on request, and then the land cards are not.
MATS = KitPart(PIECES["land-mats"]._replace(takes={"land_mats"}), "One for each player, with coins for lands.")
PULL_LIST = KitPart(PIECES["decklist"], "Tick off each card as you pull it from your collection.")
RULES_CARDS = KitPart(PIECES["rules-card"], "The rules in brief, one for each player.", 2)
