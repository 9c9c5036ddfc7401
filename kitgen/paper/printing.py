"""From an order to its PDF."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kitgen.errors import BadInput
from kitgen.paper.document import Chapter, Printed, bind
from kitgen.paper.kits import KITS
from kitgen.paper.order import Job, Order
from kitgen.paper.piece import Piece
from kitgen.paper.pieces import PIECES
from kitgen.paper.sheets.rules import rules_page
from kitgen.variants.catalogue import variant_named

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store import CardList


def pieces_in(what: str) -> list[Piece]:
    if what in KITS:
        return [PIECES[name] for name in KITS[what].pieces]
    if what in PIECES:
        return [PIECES[what]]
    raise BadInput(
        f"There is no kit or piece “{what[:40]}”. The kits are {', '.join(KITS)}; the pieces are {', '.join(PIECES)}."
    )


def print_order(order: Order, cards: Callable[[], CardList]) -> Printed:
    """`cards` is called only if a piece needs the card list."""
    pieces, kit = pieces_in(order.what), KITS.get(order.what)
    chosen = order.variant if "variant" in pieces[0].takes else None
    variant = variant_named(order.what if kit else chosen or pieces[0].variant, order.variants)
    # Outside a kit, a player's own deck may be meant for any variant.
    own_deck = not kit and not chosen and order.deck is not None and "deck" in pieces[0].takes
    owner = "Your deck" if own_deck else variant.title
    warnings: list[str] = []
    chapters = []
    if kit:
        rules = rules_page(variant, kit.emblem(), order.paper, f"kitgen · {owner} · Rules")
        chapters.append(Chapter("Rules", [rules]))
    for piece in pieces:
        job = Job(order, variant, f"kitgen · {owner} · {piece.title}", cards, warnings.append)
        chapters.append(Chapter(piece.title, piece.pages(job)))
    printed = bind(f"{owner}: {'the kit' if kit else pieces[0].title}", chapters, order)
    return printed._replace(warnings=(*warnings, *printed.warnings))
