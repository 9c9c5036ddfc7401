"""Searching through a running table, which knows what is still free."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
import requests

from kitgen.cards.card import Card, Face, Named
from kitgen.cards.query import Query
from kitgen.cards.store.card_list import CardList
from kitgen.game.objects.facts import FaceFacts
from kitgen.messages.errors import BadInput

_PATIENCE_SECONDS = 10
_ADDRESS = re.compile(r"(https?://)?([^/\s]+)/t/(\w+)(?:/screen)?/?")


class _Answer(msgspec.Struct):
    cards: tuple[FaceFacts, ...] = ()
    more: bool = False
    error: str = ""


def search_at(address: str, query: Query, free_for: str, cards: CardList) -> Iterator[Named]:
    written = _ADDRESS.fullmatch(address.strip())
    if not written:
        raise BadInput("--table takes the address under the QR code, such as localhost:8484/t/CODE.")
    url = f"{written[1] or 'http://'}{written[2]}/api/tables/{written[3]}/cards"
    asked = {"name": query.name, "cost": str(query.cost or ""), "type": query.type, "text": query.text}
    skip, more = 0, True
    while more:
        answer = _ask(url, asked | {"free_for": free_for, "skip": str(skip)})
        skip, more = skip + len(answer.cards), answer.more and bool(answer.cards)
        yield from (cards.find(facts.name) or _unlisted(facts) for facts in answer.cards)


def _ask(url: str, asked: dict[str, str]) -> _Answer:
    try:
        with requests.Session() as http:
            http.trust_env = False  # A proxy cannot reach a laptop at home.
            response = http.get(url, params=asked, timeout=_PATIENCE_SECONDS, allow_redirects=False)
        answer = msgspec.json.decode(response.content, type=_Answer)
    except (requests.RequestException, ValueError, msgspec.MsgspecError):
        raise BadInput(f"No helper answers at {url.split('/')[2]}. Is `kitgen serve` running there?") from None
    if answer.error:
        raise BadInput(answer.error)
    return answer


def _unlisted(facts: FaceFacts) -> Named:
    """The helper may be on another machine, with a newer list."""
    power, _, toughness = facts.size.rpartition("/")
    size: dict[str, Any] = {"power": power, "toughness": toughness} if power else {"loyalty": toughness}
    face = Face(name=facts.name, mana_cost=facts.cost, type_line=facts.type_line, text=facts.text, **size)
    return Named(Card(name=face.name, faces=(face,)), (face,))
