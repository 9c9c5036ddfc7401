"""Seeded players at an automatic table. They take their moves from its JSON, and call staples."""

import json

from benchmarks.dealt_players import DealtPlayers
from benchmarks.players import Asked
from kitgen.cards.cost import printed_cost
from kitgen.cards.staples import staples

_WEIGHTS = {"mulligan": 0, "withdraw": 0, "cancel": 0, "end-turn": 0.2, "play-land": 5, "draw": 20}


class AutomaticPlayers(DealtPlayers):
    IS_AUTOMATIC = True

    def next_post(self) -> bytes:
        table = self._served.table(self.code)
        self.token = self.tokens[table["waiting"]["player"] if table["waiting"] else table["active"]]
        table = self._served.http.get(self._url, headers=self._headers()).json()
        return json.dumps(self._move(table) | {"id": f"action-{next(self._ids)}"}).encode()

    def _move(self, table: Asked) -> Asked:
        rng, choice = self._rng, table["choice"]
        if not table["waiting"]:
            return {"type": "rematch" if table["over"] else "end"}
        if choice:
            options = rng.sample(choice["options"], rng.randint(choice["least"], choice["most"]))
            return {"type": "choose", "values": [each["value"] for each in options]}
        actions = [each["action"] for each in table["moves"]]
        types = {each["type"] for each in actions}
        if "entries" in table and "end-turn" in types and types.isdisjoint({"play-land", "draw"}):
            actions += self._calls(table)
        return rng.choices(actions, [_WEIGHTS.get(each["type"], 1) for each in actions])[0]

    def _calls(self, table: Asked) -> list[Asked]:
        """With `anyway`, a staple that has no target is not refused."""
        player, used = table["active"], {each["card"] for each in table["entries"]}
        hand = next(each["cards"] for each in table["zones"] if (each["zone"], each["player"]) == ("hand", player))
        lands = sum(each["player"] == player and not each["tapped"] and not each["size"] for each in table["board"])
        return [
            {"type": "call", "card_id": card["card_id"], "name": staple.name, "anyway": True}
            for card in hand
            for cost in [printed_cost(card["cost"])]
            for staple in staples().get(cost, ())[:3]
            if cost and cost.value <= lands and staple.name not in used
        ]
