"""From an order to its PDF."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kitgen.messages.errors import BadInput
from kitgen.paper.order import Order, PrintJob
from kitgen.paper.pdf.document import Chapter, Printed, make_pdf
from kitgen.paper.pieces.decks import check_size
from kitgen.paper.pieces.piece import Choice, Piece, fits_any
from kitgen.paper.pieces.registry import PIECES
from kitgen.variants.catalogue import Variants

if TYPE_CHECKING:  # The card store is slow to import, and most pieces need no cards.
    from kitgen.cards.store.card_list import CardList
    from kitgen.paper.kits.kit import Kit
    from kitgen.variants.variant import Variant


def kit_named(what: str, variants: Variants) -> Kit | None:
    """None for a piece. A name that is neither is refused."""
    if what in PIECES:
        return None
    if variant := variants.get(what):  # A kind whose file is broken raises its own mistake.
        from kitgen.paper.kits.kits import kit_of  # Imported late, as start-up time counts.

        return kit_of(variant)
    if what in ("tent", "tents"):
        raise BadInput(
            "The helper makes tents, as each holds its table's QR code. "
            "Run `kitgen serve`, start a table, and choose “Tent” beside it."
        )
    raise BadInput(
        f"There is no kit or piece “{what[:40]}”. "
        f"The kits are {', '.join(variants)}; the pieces are {', '.join(PIECES)}."
    )


def pieces_in(what: str, variants: Variants) -> tuple[Piece, ...]:
    kit = kit_named(what, variants)
    return kit.pieces if kit else (PIECES[what],)


def variant_of(order: Order) -> Variant[Any]:
    """Whose rules the kit or piece follows."""
    return order.variant_named((order.variant or PIECES[order.what].variant) if order.what in PIECES else order.what)


def print_order(order: Order, cards: Callable[[], CardList]) -> Printed:
    """`cards` is called only if a piece needs the card list."""
    warnings: list[str] = []
    kit = kit_named(order.what, order.variants)
    title, chapters = _kit(kit, order, cards, warnings.append) if kit else _piece(order, cards, warnings.append)
    printed = make_pdf(title, chapters, order)
    return printed._replace(warnings=tuple(dict.fromkeys((*warnings, *printed.warnings))))


def _check(pieces: list[Piece], job: PrintJob) -> None:
    for piece in pieces:
        if piece.why_not is not fits_any and (reason := piece.why_not(job.variant)):
            raise BadInput(reason)
    if any(Choice.DECK in piece.takes for piece in pieces):
        for deck in job.order.decks:
            check_size(deck)


def _kit(
    kit: Kit, order: Order, cards: Callable[[], CardList], warn: Callable[[str], None]
) -> tuple[str, list[Chapter]]:
    from kitgen.paper.kits.assembling import kit_chapters  # Imported late, as start-up time counts.

    variant = order.variant_named(order.what)
    added = [PIECES[order.with_deck]] if order.with_deck else []
    job = PrintJob(replace(order, variant=variant.id), variant.id, f"kitgen · {variant.title}", cards, warn)
    _check([*kit.pieces, *added], job)
    return f"{variant.title}: the kit", kit_chapters(kit, job)


def _piece(order: Order, cards: Callable[[], CardList], warn: Callable[[str], None]) -> tuple[str, list[Chapter]]:
    piece = PIECES[order.what]
    chosen = order.variant if Choice.VARIANT in piece.takes else None
    job = PrintJob(order, chosen or piece.variant, "", cards, warn)
    _check([piece], job)
    if not chosen and order.deck is not None and {Choice.DECK, Choice.VARIANT} <= piece.takes:
        owner = "Your deck"  # It may be meant for any variant.
    else:
        owner = job.variant.title if chosen else piece.owner or job.variant.title
    job = replace(job, label=f"kitgen · {owner} · {piece.title}")
    return f"{owner}: {piece.title}", [Chapter(piece.title, piece.pages(piece.job_from(job)))]
