"""Plays an old table's events again, and writes each down as changes. It follows only as much state as that needs."""

from collections import defaultdict
from typing import Any, ClassVar

from helper.tables.to_changes.old_cards import Json, face_of, new_card, own_counters, showing

_LOG_ONLY = ("seat", "free-seat", "undo-asked", "practice")
_ONLY_PRIVATE = "start done hint own-lookup mulligan shuffle look reveal decline discard-at-random skip-spells"


class Replay:
    """An event of type `end-turn` goes to `on_end_turn`. No value in `state` is changed in place, so undo is a copy."""

    FIRST_STATE: ClassVar[Json] = {}

    def __init__(self) -> None:
        self.state: Json = {}
        self._standing: list[Json] = []
        self._changes: list[list[Any]] = []

    def rewritten(self, version: int, event: Json, private: Json) -> Json:
        self.version, self._changes, self._puts, type = version, [], private.get("puts", ()), event["type"]
        new = {key: private[key] for key in ("claim", "secret", "needs_consent") if key in private}
        if type == "undo":
            self.state = self._standing.pop()
        elif type not in _LOG_ONLY:
            self._standing.append(dict(self.state))
            self._play(event, private)
        return new | {"changes": self._changes, "is_log_only": type in _LOG_ONLY} | self.wording(event)

    def wording(self, event: Json) -> Json:
        return {}

    def _play(self, event: Json, private: Json) -> None:
        if event["type"] == "start":
            self.start, self.is_dealt = event, event["options"].get("cardless", False)
            self.begin()
            self.update(decks=private.get("decks"))
        if private.get("resolves_first"):
            self.resolve_top()
        if event["type"] not in _ONLY_PRIVATE.split():
            getattr(self, f"on_{event['type'].replace('-', '_')}")(event)
        for card_id, tapped in private.get("taps", {}).items():
            if card_id in self.state["board"]:
                self.modify(card_id, tapped=tapped)
        dealt = defaultdict[tuple[str, ...], list[Any]](list)
        for card, to, *_ in (put for put in self._puts if put[3] is None):
            dealt[tuple(to)].append(card)
        self._changes += [["arrange", place, 0, cards] for place, cards in dealt.items()]
        self._changes += [["put", *put] for put in self._puts if put[3]]
        if (tally := private.get("tally")) is not None:
            self.update(turn_state=tally | {"has_begun": bool(tally.get("kept"))})
        if step := private.get("step"):
            self.update(parts_done=[*self.state["parts_done"], step])

    def begin(self) -> None:
        names, handicaps = self.start["players"], self.start.get("handicaps", {})
        self.state = {"board": {}, "stack": {}, "attack": [], "effects": [], "parts_done": [], "turn_state": {}}
        self.state |= {"turn": 1, "first": names[0], "active": names[0], "over": False, "poison": {}}
        self.state["life"] = {name: handicaps.get(name, {}).get("life") or self.start["life"] for name in names}
        self.state |= self.FIRST_STATE

    # The changes

    def write(self, *change: Any) -> None:
        self._changes.append(list(change))

    def update(self, **fields: Any) -> None:
        if new := {key: value for key, value in fields.items() if self.state.get(key) != value}:
            self.state |= new
            self.write("update", new)

    def change_player(self, name: str, life: int = 0, poison: int = 0) -> None:
        self.state["life"] = self.state["life"] | {name: self.state["life"][name] + life}
        self.state["poison"] = self.state["poison"] | {name: self.state["poison"].get(name, 0) + poison}
        self._changes += [["life", name, life]] if life else []
        self._changes += [["playercounter", name, "poison", poison]] if poison else []

    def card(self, card_id: str) -> Json:
        card: Json = self.state["board"].get(card_id) or self.state["stack"][card_id]["card"]
        return card

    def modify(self, card_id: str, /, **fields: Any) -> None:
        card, board, stack = self.card(card_id), self.state["board"], self.state["stack"]
        if new := {key: value for key, value in fields.items() if key not in card or card[key] != value}:
            self.write("modify", card_id, new)
            if card_id in board:
                self.state["board"] = board | {card_id: card | new}
            else:
                self.state["stack"] = stack | {card_id: stack[card_id] | {"card": card | new}}

    def add_counters(self, card_id: str, kind: str, by: int) -> None:
        counts = dict(self.card(card_id).get("counters", ()))
        counts[kind] = counts.get(kind, 0) + by
        pairs = min(counts.get("+1/+1", 0), counts.get("-1/-1", 0))
        left = ((each, count - pairs * (each in ("+1/+1", "-1/-1"))) for each, count in counts.items())
        self.modify(card_id, counters=[(each, count) for each, count in left if count > 0])

    def _owned(self, card: Json) -> Json:
        owners = [held[3] for held, *_ in self._puts if held[0] == card["card_id"] and held[3:] and held[3]]
        return card | {"owner": owners[-1]} if owners else card

    def enter(self, card: Json) -> None:
        """A card that was on the board already takes its own place, afresh."""
        card_id, board = card["card_id"], self.state["board"]
        card = self._owned(card) | ({} if card.get("attached_to") in board else {"attached_to": ""})
        self.state["board"] = board | {card_id: card}
        if card_id in board:
            plain = {"token": False, "tapped": False, "face_down": False, "counters": [], "own_size": None, "note": ""}
            self.update(attack=self.attack_without(card_id))
            self.write("modify", card_id, plain | {"boost": [0, 0], "gained": [], "damage": 0} | card)
        else:
            self.write("enter", card)

    def push(self, spell: Json) -> None:
        self.state["stack"] = self.state["stack"] | {spell["card"]["card_id"]: spell}
        self.write("push", spell)

    def cast(self, spell: Json) -> None:
        for each in self.state["stack"].values():
            if each["card"]["controller"] != spell["card"]["controller"] and not each.get("waits"):
                self.push(each | {"waits": True})
        self.push(spell | {"card": self._owned(spell["card"])})

    def leave(self, *card_ids: str) -> None:
        for card_id in (each for each in card_ids if each in self.state["board"] or each in self.state["stack"]):
            self.write("leave", card_id)
            self.state["attack"] = self.attack_without(card_id)
            for zone in ("board", "stack"):
                self.state[zone] = {key: each for key, each in self.state[zone].items() if key != card_id}
            for each in self.attached_to(card_id):
                if "Aura" in face_of(each)["type_line"].split():
                    self.leave(each["card_id"])
                else:
                    self.modify(each["card_id"], attached_to="")

    # What several events share

    def attached_to(self, card_id: str) -> list[Json]:
        return [each for each in self.state["board"].values() if each.get("attached_to") == card_id]

    def attack_without(self, card_id: str) -> list[Json]:
        fights = (each for each in self.state["attack"] if each["attacker"] != card_id)
        return [each | {"blockers": [key for key in each["blockers"] if key != card_id]} for each in fights]

    def change_fight(self, attacker: str, **fields: Any) -> None:
        self.update(attack=[each | fields if each["attacker"] == attacker else each for each in self.state["attack"]])

    def give_control(self, card_id: str, player: str) -> None:
        self.modify(card_id, controller=player)
        self.update(attack=self.attack_without(card_id))

    def resolve_top(self) -> None:
        card_id, spell = [*self.state["stack"].items()][-1]
        self.leave(card_id)
        if spell["goes_to"] == "board":
            self.enter(spell["card"])

    def note_effect(self, event: Json) -> None:
        if effect := event.get("effect"):
            self.update(effects=[*self.state["effects"][-5:], effect | {"version": self.version}])

    def untap(self, player: str) -> None:
        for card_id, card in self.state["board"].items():
            if card["controller"] == player and card.get("tapped"):
                self.modify(card_id, tapped=False)

    def pass_turn(self, player: str) -> None:
        for card_id, card in self.state["board"].items():
            if any(card.get("boost", ())) or card.get("gained") or card.get("damage"):
                self.modify(card_id, boost=[0, 0], gained=[], damage=0)
        self.update(turn=self.state["turn"] + 1, active=player, attack=[], effects=[], parts_done=[])
        if not self.is_dealt:
            self.untap(player)

    def is_first_settled(self) -> bool:
        return bool(self.state["turn"] > 1 or self.state["turn_state"].get("kept"))

    def make_first(self, player: str) -> None:
        if not self.is_first_settled():
            self.update(first=player, active=player)

    # The events of every table

    def on_life(self, event: Json) -> None:
        self.change_player(event["player"], event["change"])

    def on_roll(self, event: Json) -> None:
        caption = f"{event['player']} rolls {event['dice']}" if event["player"] else event["dice"]
        self.update(roll={"caption": caption, "faces": [*map(str, event["faces"])], "total": event["total"]})

    def on_coin(self, event: Json) -> None:
        caption = f"{event['player']} flips a coin" if event["player"] else "Coin"
        self.update(roll={"caption": caption, "faces": [event["side"].title()]})

    def on_first(self, event: Json) -> None:
        caption = "Picked at random" if self.is_first_settled() else "Goes first"
        self.make_first(event["first"])
        self.update(roll={"caption": caption, "faces": [event["first"]]})

    def on_lookup(self, event: Json) -> None:
        self.update(shown=event["facts"])

    def on_end(self, event: Json) -> None:
        self.update(over=True, winner=event["winner"])

    def on_rematch(self, event: Json) -> None:
        self.write("nextgame")
        self.begin()

    def on_end_turn(self, event: Json) -> None:
        self.pass_turn(event["active"])

    def on_whose_turn(self, event: Json) -> None:
        self.make_first(event["player"])
        self.update(active=event["player"])

    def on_untap_all(self, event: Json) -> None:
        self.untap(event["player"])

    def on_draw(self, event: Json) -> None:
        self.untap(event["player"] if event["untaps"] else "")

    def on_move(self, event: Json) -> None:
        self.leave(event.get("left", ""))
        for each in event["permanents"]:
            self.enter(new_card(each))
        if cast := event.get("cast"):
            self.cast(cast | {"card": new_card(cast["card"])})

    on_token = on_mill = on_play_land = on_move

    def on_tap(self, event: Json) -> None:
        self.modify(event["card_id"], tapped=event["tapped"])

    def on_counters(self, event: Json) -> None:
        if event["card_id"]:
            self.add_counters(event["card_id"], event["kind"], event["change"])
        elif event["kind"] == "poison":
            self.change_player(event["player"], poison=event["change"])
        else:
            self.write("playercounter", event["player"], event["kind"], event["change"])

    def on_attach(self, event: Json) -> None:
        self.modify(event["card_id"], attached_to=event["to"])

    def on_control(self, event: Json) -> None:
        self.give_control(event["card_id"], event["to"])

    def on_turn_face(self, event: Json) -> None:
        turned = showing(self.card(card_id := event["card_id"])["facts"] | {"chosen": event["face"]})
        self.modify(card_id, **turned, name=face_of(turned)["name"], own_size=None)
        for kind, count in own_counters(turned):
            self.add_counters(card_id, kind, 0 if kind in dict(self.card(card_id).get("counters", ())) else count)

    def on_set_size(self, event: Json) -> None:
        self.modify(event["card_id"], own_size=event["size"])

    def on_boost(self, event: Json) -> None:
        card = self.card(event["card_id"])
        self.modify(
            card["card_id"],
            boost=[*map(sum, zip(card.get("boost", (0, 0)), event["by"], strict=True))],
            gained=[*dict.fromkeys((*card.get("gained", ()), *event.get("gained", ())))],
            damage=card.get("damage", 0) + event.get("damage", 0),
        )

    def on_note(self, event: Json) -> None:
        self.modify(event["card_id"], note=event["text"])

    def on_activate(self, event: Json) -> None:
        self.leave(*event["sacrificed"])
        self.change_player(event["player"], event["gains"])

    def on_resolve(self, event: Json) -> None:
        self.resolve_top()
        self.note_effect(event)

    def on_wait(self, event: Json) -> None:
        for each in self.state["stack"].values():
            self.push(each | {"waits": True})

    def on_counter(self, event: Json) -> None:
        self.leave(event["card_id"])

    def on_attack(self, event: Json) -> None:
        fight = {"attacker": event["card_id"], "against": event["against"], "blockers": []}
        self.update(attack=[*self.state["attack"], fight | {"planeswalker": event.get("planeswalker", "")}])
        self.modify(event["card_id"], **{"tapped": True} if event["taps"] else {})

    def on_block(self, event: Json) -> None:
        (fight,) = (each for each in self.state["attack"] if each["attacker"] == event["attacker_id"])
        self.change_fight(fight["attacker"], blockers=[*fight["blockers"], event["card_id"]], is_blocked=True)

    def on_withdraw(self, event: Json) -> None:
        for fight in self.state["attack"]:
            if fight["attacker"] == event["card_id"]:
                self.modify(event["card_id"], tapped=False)
            elif fight["blockers"] == [event["card_id"]]:
                self.change_fight(fight["attacker"], is_blocked=False)
        self.update(attack=self.attack_without(event["card_id"]))

    def on_damage(self, event: Json) -> None:
        for each in event["damage"]:
            self.change_player(each["player"], each["gained"] - each["lost"], each["poison"])
        for card_id, lost in event.get("loyalty_lost", {}).items():
            self.add_counters(card_id, "loyalty", -lost)
        for card_id, wound in event.get("wounds", {}).items():
            self.modify(card_id, damage=self.card(card_id).get("damage", 0) + wound)
        self.update(attack=[])
        self.leave(*event.get("dead", ()))
