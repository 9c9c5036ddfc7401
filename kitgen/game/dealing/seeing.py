"""What one seat may see of the cards. JSON, pages and pushes all get it from `seen_by`, and from nowhere else."""

from typing import Any

from msgspec import Struct

from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import BOARD, STACK, Place, Zones
from kitgen.game.objects.facts import CardFacts


class SeenCard(Struct, frozen=True):
    card_id: str
    facts: CardFacts  # As printed.
    position: int
    is_public: bool = False

    def view(self) -> dict[str, object]:
        face = self.facts.face
        return {"card_id": self.card_id, "name": self.facts.name, "cost": face.cost, "position": self.position}


class SeenPile(Struct, frozen=True):
    count: int
    cards: tuple[SeenCard, ...]


Seen = dict[Place, SeenPile]


def seen_by(zones: Zones | None, layout: Layout, players: tuple[str, ...], seat: str | None) -> Seen:
    """None is the view of the host and the shared screen. A table with cards has no piles."""
    if zones is None:
        return {}
    seen = {}
    for place in layout.places(players):
        pile = zones.pile(place)
        shown = ((at, each) for at, each in enumerate(pile) if each.shows_to(seat))
        cards = (SeenCard(each.card_id, zones.facts(each), at, each.is_public) for at, each in shown)
        seen[place] = SeenPile(len(pile), tuple(cards))
    return seen


def find_seen(seen: Seen, card_id: str) -> tuple[Place, SeenCard] | None:
    return next(((place, card) for place, pile in seen.items() for card in pile.cards if card.card_id == card_id), None)


def with_zones(view: dict[str, Any], seen: Seen, cast_as: dict[str, str]) -> dict[str, object]:
    """A table's JSON, with what the seat sees. That includes the names of its own face-down cards."""
    names = {card.card_id: card.facts.name for card in seen[BOARD].cards}
    board = [each | {"name": each["name"] or names.get(each["card_id"])} for each in view["board"]]
    zones = [
        {
            "zone": place.zone,
            "player": place.player,
            "count": pile.count,
            "cards": [card.view() | ({"as": cast_as[card.card_id]} if place == STACK else {}) for card in pile.cards],
        }
        for place, pile in seen.items()
        if place != BOARD
    ]
    return view | {"board": board, "zones": zones}
