"""Reading the starter list's rows. Its faces carry our own summaries in place of rules text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from kitgen.cards.card import Card, Face, Format, Part, Status
from kitgen.cards.query import ListInfo
from kitgen.cards.traits import Trait

STARTER_INFO = ListInfo(source="starter", date="2026-12-25")

# One row a face. A row with no layout and no statuses is a further face of the card above it.
_ROWS = Path(__file__).with_name("cards.tsv")
# One row a token or emblem, with the cards of the list that make it. Its traits are only its keywords.
_TOKEN_ROWS = Path(__file__).with_name("tokens.tsv")


def cards_and_tokens() -> list[Card]:
    tokens = []
    parts: dict[str, tuple[Part, ...]] = defaultdict(tuple)
    for token, makers in _tokens():
        tokens.append(token)
        for maker in makers:
            parts[maker] += (Part(token.name, token.front.type_line, token.printing),)
    return [*_cards(parts), *tokens]


@cache
def starter_cards() -> dict[str, Card]:
    """Return the cards by name and without their tokens, which is quicker than building the list."""
    return {card.name: card for card in _cards({})}


def _tokens() -> Iterator[tuple[Card, list[str]]]:
    for number, (name, type_line, size, colours, traits, summary, makers) in enumerate(_rows(_TOKEN_ROWS)):
        power, _, toughness = size.partition("/")
        face = Face(
            name=name,
            type_line=type_line,
            text=summary,
            power=power,
            toughness=toughness,
            indicator=colours,
            traits=frozenset(map(Trait, traits.split())),
        )
        layout = "emblem" if type_line.startswith("Emblem") else "token"
        token = Card(name=name, faces=(face,), layout=layout, is_summary=True, is_token=True, printing=str(number))
        yield token, makers.split("; ") if makers else []


def _cards(parts: Mapping[str, tuple[Part, ...]]) -> Iterator[Card]:
    cards: list[tuple[str, dict[str, Status], list[Face]]] = []
    for name, layout, cost, indicator, type_line, size, legacy, vintage, traits, summary in _rows(_ROWS):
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
            indicator=indicator,
            traits=frozenset(map(Trait, traits.split())),
        )
        cards[-1][2].append(face)
    for layout, statuses, faces in cards:
        name = " // ".join(face.name for face in faces)
        made = parts.get(name, ())
        yield Card(name=name, faces=tuple(faces), layout=layout, statuses=statuses, is_summary=True, parts=made)


def _rows(path: Path) -> list[list[str]]:
    return [row.split("\t") for row in path.read_text(encoding="utf-8").splitlines()[1:]]
