"""The board: a lane for each player, with a tile for each permanent."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from helper.views.controls import act
from helper.views.every_table import AnySight, Listing
from helper.views.view import Region, Rows, RowView, Sight
from helper.web.template_filters import look
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.counters import MINUS, PLUS
from kitgen.game.objects.permanent import Permanent
from kitgen.game.rules.paying import only_makes_mana

_MAX_KEYWORDS = 3
_LONG_WORD = 10
_LONG_NAME = 20


class Tile(RowView, frozen=True):
    TEMPLATE = "table/tile.html"

    card_id: str
    name: str
    classes: str
    size: str
    details: tuple[str, ...]
    badges: tuple[str, ...]
    is_tapped: bool
    withdraws: str = ""  # The action that a tap takes while attackers or blockers are picked.
    number: int | None = None  # By which its variant knows it.
    count: int = 1


class Lane(RowView, frozen=True):
    TEMPLATE = "table/lane.html"

    name: str
    place: int
    life: int
    notes: tuple[str, ...]
    is_active: bool
    is_out: bool
    lands: tuple[int, int]  # How many are untapped, and how many there are, with those that have a tile.
    tiles: Rows


Dress = Callable[[Sight[Any, Any], Permanent, Tile], Tile]
Notes = Callable[[Sight[Any, Any], str], Iterable[str]]


def in_combat(tile: Tile, role: str, words: str) -> Tile:
    withdraws = act("", "withdraw", card_id=tile.card_id).act
    return replace(tile, classes=f"{tile.classes} {role}", details=(words, *tile.details), withdraws=withdraws)


def _badge(kind: str, count: int) -> str:
    return {PLUS: f"+{count}", MINUS: f"−{count}"}.get(kind, f"{count} {kind}")


@lru_cache(maxsize=4096)
def _tile(card: Permanent, size: tuple[int, int] | None, host: str, foe: str, worn: tuple[str, ...]) -> Tile:
    own, counters = card.own_counter, dict(card.counters)
    printed = card.face.size if "/" in card.face.size else ""
    figure = f"{size[0]}/{size[1]}" if size else printed or (str(counters.pop(own, 0)) if own and own != "lore" else "")
    keywords = tuple(each.replace("protection from ", "pro ") for each in card.keywords)
    if len(keywords) > _MAX_KEYWORDS:
        keywords = (*keywords[:2], f"+{len(keywords) - 2} more")
    details = (card.note, f"on {host}" if card.attached_to else "", *keywords, *(f"+ {name}" for name in worn))
    is_long = max(map(len, card.name.split() or [""])) > _LONG_WORD or len(card.name) > _LONG_NAME
    marks = {"token": card.token, "face-down": card.face_down, "long": is_long}
    tile = Tile(
        f"tile-{card.card_id}",
        card.card_id,
        card.name,
        " ".join((look(card.face), *(mark for mark, has in marks.items() if has))),
        figure,
        tuple(filter(None, details)),
        (*(_badge(*each) for each in counters.items()), *([f"{card.damage} damage"] if card.damage else [])),
        card.tapped,
    )
    if card.attacks:
        return in_combat(tile, "attacking", f"attacks {foe or card.attacks}")
    return in_combat(tile, "blocking", f"blocks {foe}") if card.blocks else tile


def _stacked(tiles: list[tuple[Permanent, Tile]], hosts: set[str]) -> tuple[Tile, ...]:
    """Like tokens make one tile, which stands for the oldest. Those in combat stay apart, to be told apart."""
    if not any(card.token for card, _ in tiles):
        return tuple(tile for _, tile in tiles)
    stacks: dict[object, Tile] = {}
    counts = Counter[object]()
    for card, tile in tiles:
        stacks_up = card.token and card.card_id not in hosts and not tile.withdraws
        key = (card.facts, replace(tile, id="", card_id="", name="", number=None)) if stacks_up else tile.id
        stacks.setdefault(key, tile)
        counts[key] += 1
    return tuple(tile if counts[key] == 1 else replace(tile, count=counts[key]) for key, tile in stacks.items())


def _needs_tile(card: Permanent, hosts: set[str]) -> bool:
    """A land with nothing to read on it is only counted."""
    is_plain = card.is_plain_land or only_makes_mana(card.face.type_line, card.face.text)
    return not is_plain or bool(card.counters or card.own_size or card.note or card.card_id in hosts)


def _notes(sight: AnySight, player: str) -> list[str]:
    notes = [f"{count} {kind}" for kind, count in sight.state.counters_of(player)]
    for zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD) if sight.seen else ():
        count = sight.seen[sight.table.layout.place(zone, player)].count
        notes += [f"{count} in {zone}"] if count or zone is not Zone.GRAVEYARD else []
    return notes


def board_region(dress: Dress = lambda sight, card, tile: tile, notes: Notes = lambda sight, player: ()) -> Region:
    def build(sight: AnySight) -> Listing:
        state, lanes = sight.state, []
        names, hosts = {each.card_id: each.name for each in state.board}, {each.attached_to for each in state.board}

        def tile(card: Permanent) -> Tile:
            host, foe = names.get(card.attached_to, ""), names.get(card.blocks or card.attacks_card, "")
            worn = (
                (each.name for each in state.board if each.attached_to == card.card_id) if card.card_id in hosts else ()
            )
            return dress(sight, card, _tile(card, state.size_of(card), host, foe, tuple(worn)))

        for place, player in enumerate(state.players):
            # Lands come last, so that they never push a creature out of sight.
            own = sorted((each for each in state.board if each.player == player.name), key=attrgetter("is_land"))
            lands = [each.tapped for each in own if each.is_land]
            tiles = [(each, tile(each)) for each in own if _needs_tile(each, hosts)]
            lane = Lane(
                f"lane-{place}",
                player.name,
                place,
                player.life,
                (*_notes(sight, player.name), *notes(sight, player.name)),
                is_active=player.name == state.active and not state.over,
                is_out=bool(state.why_out(player.name)),
                lands=(lands.count(False), len(lands)),
                tiles=Rows(f"tiles-{place}", _stacked(tiles, hosts)),
            )
            lanes.append(lane)
        return Listing(Rows("lanes", tuple(lanes)), "The board")

    return Region("board", build)
