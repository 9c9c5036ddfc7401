"""The card list that comes with kitgen, for a machine that has never been online."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kitgen.cards.card import Card, Face, Format, Status
from kitgen.cards.query import ListInfo
from kitgen.cards.store import CardList, list_in_memory
from kitgen.cards.traits import Trait

# One row a face. A row with no layout and no statuses is a further face of the card above it.
_ROWS = Path(__file__).with_name("starter.tsv")


@cache
def starter_list() -> CardList:
    """Its faces carry our own summaries in place of rules text."""
    return list_in_memory(_cards(), ListInfo(source="starter", date="2026-12-25"))


def _cards() -> Iterator[Card]:
    cards: list[tuple[str, dict[Format, Status], list[Face]]] = []
    for row in _ROWS.read_text(encoding="utf-8").splitlines()[1:]:
        name, layout, cost, type_line, size, legacy, vintage, traits, summary = row.split("\t")
        if layout:
            cards.append((layout, {Format.LEGACY: Status(legacy), Format.VINTAGE: Status(vintage)}, []))
        power, _, toughness = size.rpartition("/")
        face = Face(
            name=name,
            mana_cost=cost,
            type_line=type_line,
            text=summary,
            power=power,
            toughness=toughness if power else "",
            loyalty="" if power else size,
            traits=frozenset(map(Trait, traits.split())),
        )
        cards[-1][2].append(face)
    for layout, statuses, faces in cards:
        name = " // ".join(face.name for face in faces)
        yield Card(name=name, faces=tuple(faces), layout=layout, statuses=statuses, is_summary=True)
