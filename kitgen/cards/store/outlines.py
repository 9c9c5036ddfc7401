"""A card's outline: its layout, rarity, tournament statuses, types and traits, and whether it has a cost.

Many cards share one, so a question that the outline settles is asked once for them all.
"""

from kitgen.cards.card import TOURNAMENT_FORMATS, Card, Face


class OutlineWriter:
    """Each face of each outline gets a number as it first turns up."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self.faces: list[tuple[Card, int]] = []  # Each is an outline and a place on it.

    def number(self, card: Card) -> int:
        """Return the number of its first face. The other faces have the next ones."""
        key: tuple[object, ...] = (card.layout, card.rarity, card.is_preview, card.tournament_statuses)
        for face in card.faces:
            key += (face.type_line.partition("—")[0], face.traits, face.mana_cost == "")
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = len(self.faces)
            outline = _outline(card)
            self.faces += [(outline, place) for place in range(len(card.faces))]
        return number


def _outline(card: Card) -> Card:
    faces = tuple(
        Face(
            name=str(place),  # Which keeps its faces apart.
            type_line=face.type_line.partition("—")[0],
            traits=face.traits,
            mana_cost="" if face.mana_cost == "" else None,
        )
        for place, face in enumerate(card.faces)
    )
    statuses = {name: card.statuses[name] for name in TOURNAMENT_FORMATS if name in card.statuses}
    return Card(
        name="", faces=faces, layout=card.layout, rarity=card.rarity, is_preview=card.is_preview, statuses=statuses
    )
