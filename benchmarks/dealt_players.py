"""Seeded players at a table where the helper deals. They read their hands from it, as only it knows them."""

import json
import random
from collections import defaultdict
from itertools import count

from benchmarks.players import NAMES, Asked, Repertoire
from tests.served import Served

_MAX_LANDS = 6


class DealtPlayers:
    IS_AUTOMATIC = False

    def __init__(self, served: Served, variant: str, repertoire: Repertoire, seed: int) -> None:
        self.code = served.create(variant, NAMES, seed=seed, cardless=True, automatic=self.IS_AUTOMATIC)
        self._served, self._variant, self._rng, self._ids = served, variant, random.Random(seed), count()
        self._url = f"{served.url}/api/tables/{self.code}"
        self.tokens = {
            name: served.http.post(f"{self._url}/seats", json={"player": name}).json()["token"] for name in NAMES
        }
        self.token = self.tokens[NAMES[0]]  # That of the seat which sends the next post.
        self._steps: list[str] = []
        self._names: dict[str, list[str]] = defaultdict(list)
        for name, cost in repertoire.spells:
            self._names[cost].append(name)

    def play(self, events: int) -> None:
        for _ in range(events):
            body = self.next_post()
            self._served.http.post(f"{self._url}/actions", body, headers=self._headers()).raise_for_status()

    def next_post(self) -> bytes:
        active = self._served.table(self.code)["active"]
        self.token = self.tokens[active]
        table = self._served.http.get(self._url, headers=self._headers()).json()
        while True:
            self._steps = self._steps or ["draw", "land", "spell", "resolve", "life", "end-turn"]
            if asked := self._asked(self._steps.pop(0), table):
                return json.dumps(asked | {"id": f"action-{next(self._ids)}"}).encode()

    def hear(self, answer: bytes) -> None:
        assert b'"event"' in answer, answer

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def _asked(self, step: str, table: Asked) -> Asked | None:
        zones = {(each["zone"], each["player"]): each["cards"] for each in table["zones"]}
        hand, own = (
            zones["hand", table["active"]],
            [each for each in table["board"] if each["player"] == table["active"]],
        )
        spells = [card for card in hand if self._names[card["cost"]]]
        is_mental = "entries" in table
        if step == "land" and is_mental and sum(each["size"] is None for each in own) < _MAX_LANDS:
            return {"type": "play-land"} | ({} if ("land-deck", None) in zones else {"card_id": hand[0]["card_id"]})
        if step == "spell" and spells:
            card = self._rng.choice(spells)
            named = (
                {"type": "call", "name": self._rng.choice(self._names[card["cost"]])} if is_mental else {"type": "cast"}
            )
            return named | {"card_id": card["card_id"]}
        if step == "resolve":
            return {"type": step} if zones["stack", None] else None
        others = {"draw": {"count": 2}, "life": {"change": self._rng.choice((-1, 1))}, "end-turn": {}}
        return {"type": step} | others[step] if step in others else None
