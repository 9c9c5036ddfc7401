"""MTGJSON's AtomicCards: a list of entries under each name, one entry a face."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.cards.card import TOURNAMENT_FORMATS, Card, Face, OtherName, Status
from kitgen.cards.names.languages import LANGUAGES
from kitgen.cards.rules_text import traits_of
from kitgen.cards.sources.fields import Fields, RecordType, indicator, objects, rank, record_type, size, statuses, text
from kitgen.cards.sources.unpack import Unreadable

_SCRYFALL_LAYOUTS = {"aftermath": "split"}
_LOYALTY_COST = re.compile(r"^\[([+−-]?\w+)\]:", re.MULTILINE)
_NOT_LEGAL = dict.fromkeys(TOURNAMENT_FORMATS, Status.NOT_LEGAL)
_CODES = {name: code for code, name in LANGUAGES.items()} | {"Portuguese (Brazil)": "pt"}
_MAX_BLANK = 0.25  # Of a sound file's cards.


def cards(members: Iterable[tuple[str, Any]]) -> Iterator[Card]:
    """A card whose legalities are blank is legal nowhere, unless so many are that the file is a bad build."""
    blanks, total = [], 0
    for card, is_blank in _marked_cards(members):
        total += 1
        if is_blank:
            blanks.append(card)
        else:
            yield card
    is_sound = len(blanks) <= _MAX_BLANK * total
    for card in blanks:
        yield replace(card, statuses=_NOT_LEGAL) if is_sound else card


def _marked_cards(members: Iterable[tuple[str, Any]]) -> Iterator[tuple[Card, bool]]:
    for name, value in members:
        if name == "cards" or (isinstance(value, dict) and "cards" in value):
            raise Unreadable("is one of MTGJSON's files of sets, not its AtomicCards")
        entries = [entry for entry in objects(value) if "type" in entry or "layout" in entry]
        for group in _one_card_each(entries):
            if card := _card(name, group):
                yield card, not card.statuses and group[0].get("legalities") == {}


def _one_card_each(entries: list[Fields]) -> Iterator[list[Fields]]:
    """Different cards may share a name, and a meld result is filed under the cards that make it."""
    sides: dict[str, Fields] = {}
    for entry in entries:
        side = text(entry.get("side")) or (text(entry.get("faceName")) and str(len(sides)))
        if side and entry.get("layout") != "meld":
            sides.setdefault(side, entry)
        else:
            yield [entry]
    if sides:
        yield [sides[side] for side in sorted(sides)]


def _card(name: str, entries: list[Fields]) -> Card | None:
    layout, legalities = text(entries[0].get("layout")), entries[0].get("legalities")
    # A format where it is not legal is left out. Where all are, only the whole file tells what that means.
    is_stated = isinstance(legalities, dict) and (legalities or entries[0].get("isFunny"))
    faces = [_face(name, entry) for entry in entries]
    if layout == "reversible_card":
        faces = list({face.name: face for face in faces}.values())
    names = [face.name for face in faces]
    if "" in names or record_type(layout, faces[0].type_line) is not RecordType.CARD:
        return None
    ids, result = entries[0].get("identifiers"), name.partition(" // ")[2].strip()
    return Card(
        name=" // ".join(names),
        faces=tuple(faces),
        layout=_SCRYFALL_LAYOUTS.get(layout, layout) or "normal",
        statuses=_NOT_LEGAL | statuses(legalities) if is_stated else {},
        rank=rank(entries[0].get("edhrecRank")),
        oracle_id=text(ids.get("scryfallOracleId")) if isinstance(ids, dict) else "",
        melds_into=result if layout == "meld" and result not in names else "",
        other_names=tuple(_other_names(entries, names)),
    )


def _other_names(entries: list[Fields], names: list[str]) -> Iterator[OtherName]:
    for index, (entry, english) in enumerate(zip(entries, names, strict=False)):
        if flavour := text(entry.get("faceFlavorName")) or text(entry.get("flavorName")):
            yield OtherName(flavour, "", english)
        for foreign in objects(entry.get("foreignData")):
            if language := _CODES.get(text(foreign.get("language"))):
                whole = text(foreign.get("name"))
                shares = whole.split("//")
                place = 1 if len(names) == 1 and text(entry.get("side")) == "b" else index  # A meld result.
                if own := text(foreign.get("faceName")) or shares[min(place, len(shares) - 1)].strip():
                    yield OtherName(own, language, english)
                if len(names) > 1 and len(shares) > 1:
                    yield OtherName(whole, language, " // ".join(names))


def _face(card_name: str, entry: Fields) -> Face:
    is_back = text(entry.get("side")) not in ("", "a")
    name = text(entry.get("faceName")) or card_name.split(" // ")[-1 if is_back else 0].strip()
    has_cost = not (is_back and entry.get("layout") in ("meld", "flip"))
    rules = text(entry.get("text"))
    if "]:" in rules:
        rules = _LOYALTY_COST.sub(r"\1:", rules)
    cost, type_line = text(entry.get("manaCost")) if has_cost else "", text(entry.get("type"))
    return Face(
        name=name,
        mana_cost=cost,
        type_line=type_line,
        text=rules,
        power=size(text(entry.get("power"))),
        toughness=size(text(entry.get("toughness"))),
        loyalty=size(text(entry.get("loyalty"))) or size(text(entry.get("defense"))),
        indicator=indicator(cost, entry.get("colorIndicator") or entry.get("colors")),
        traits=traits_of(name, type_line, rules),
    )
