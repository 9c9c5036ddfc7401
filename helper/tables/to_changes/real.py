"""The old events of REAL Magic, which kept a record of each creature beside its permanent."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from helper.tables.to_changes.old_cards import Json, abilities_in, entering, face_of, new_card, pair_in
from helper.tables.to_changes.replay import Replay

_PRINTED = ("first strike", "double strike", "trample", "deathtouch", "indestructible", "lifelink", "infect", "wither")
_PRINTED_KINDS = ("flanking", "rampage ", "bushido ", "protection from ")
_SAME_FIELDS: Json = {"cost_is_own_sum": False, "cost_set_at": 0, "experience": 0, "level": 0, "choices": 0}
_SAME_FIELDS |= {"equipment": [], "quest": None, "number": 0, "name": "", "agility": 0, "level_cost": 0}


def _id_of(record: Json) -> str:
    return record.get("dealt_id") or f"c{record['number']}"


def _base_size(card: Json) -> list[int] | None:
    return card.get("own_size") or pair_in(r"^(-?[0-9]{1,4})/(-?[0-9]{1,4})$", face_of(card)["size"])


def _turn_fields(turn: Json) -> Json:
    boost = [turn.get("power", 0), turn.get("toughness", 0)]
    return {"boost": boost, "damage": turn.get("damage", 0), "gained": turn.get("abilities", [])}


def _with_record(card: Json, record: Json) -> Json:
    new: Json = card | {key: record.get(key, default) for key, default in _SAME_FIELDS.items()}
    size, abilities = [record["power"], record["toughness"]], record.get("abilities", [])
    if not _base_size(card) or "Creature" not in face_of(card)["type_line"]:
        new["own_size"] = _base_size(card) or [each - new["level"] for each in size]
    keywords, earned = abilities_in(face_of(card)["text"])["keywords"], list(abilities)
    printed = [each for each in dict.fromkeys(keywords) if each in _PRINTED or each.startswith(_PRINTED_KINDS)]
    for each in {*printed} & {*earned}:
        earned.remove(each)
    # The first release kept no list of what each level cost and gave.
    paid = record.get("paid", [])
    paid = [new["level_cost"]] * (new["level"] - len(paid)) + paid
    rewards = record.get("rewards") or [{"ability": each} for each in earned] + [{}] * new["choices"]
    return new | {
        "has_record": True,
        "controller": record["player"],
        "growth": [now - base for now, base in zip(size, _base_size(new) or size, strict=True)],
        "earned": earned,
        "lost": [each for each in printed if each not in abilities],
        "paid": paid,
        "rewards": ([{"ability": ""}] * len(paid) + rewards)[len(rewards) :],
        "curses": record.get("effects", []),
        **_turn_fields(record.get("turn", {})),
    }


def _carried_over(card: Json, begun: Json) -> Json:
    quest = card["quest"]
    if quest and quest["stage"] == "away" and card["number"] not in begun.get("away", ()):
        quest = quest | {"stage": "back"}
    return card | {"quest": quest} | _turn_fields(begun.get("changes", {}).get(str(card["number"]), {}))


class RealReplay(Replay):
    FIRST_STATE: ClassVar[Json] = {"before_move": {}, **{key: [] for key in ("hidden_cards", "bribed", "deaths")}}
    FIRST_STATE |= {"quested": [], "hid": []}

    def creatures(self) -> dict[int, Json]:
        cards = map(self.card, (*self.state["board"], *self.state["stack"]))
        return {each["number"]: each for each in cards if each.get("has_record")}

    def still_in(self) -> list[str]:
        decked, poison = self.state["turn_state"].get("decked", ()), self.state["poison"]
        lives = self.state["life"].items()
        return [name for name, life in lives if life > 0 and name not in decked and poison.get(name, 0) < 10]

    def is_first_settled(self) -> bool:
        return super().is_first_settled() or bool(self.creatures() or self.state["deaths"] or self.state["hid"])

    def _play(self, event: Json, private: Json) -> None:
        super()._play(event, private)
        self.update(bribed=self.state["bribed"] if self.state["attack"] else [])

    def save(self, *records: Json) -> None:
        for record in records:
            if self.card(card_id := _id_of(record))["controller"] != record["player"]:
                self.give_control(card_id, record["player"])
            self.modify(card_id, **_with_record(self.card(card_id), record))

    def die(self, deaths: Iterable[Json | None]) -> None:
        for death in filter(None, deaths):
            card = _with_record(self.card(card_id := _id_of(death["creature"])), death["creature"])
            noted = death | {"creature": card, "attached": self.attached_to(card_id)}
            self.update(deaths=[*self.state["deaths"], noted])
            self.leave(card_id)

    def note_move(self, *players: str) -> None:
        cards = [each for each in self.creatures().values() if each["card_id"] in self.state["board"]]
        so_far = {key: len(self.state[key]) for key in ("deaths", "quested", "hid")} | {
            "changes": {each["card_id"]: [each["boost"], each["damage"], len(each["gained"])] for each in cards},
            "away": [each["card_id"] for each in cards if each["quest"] and each["quest"]["stage"] == "away"],
        }
        self.update(before_move=dict.fromkeys(players, so_far) | self.state["before_move"])

    def report(self, event: Json) -> None:
        self.update(reports=event["reports"], shown=None, waiting=None)

    def on_move(self, event: Json) -> None:
        super().on_move(event)
        self.save(*event.get("records", ()))

    on_token = on_mill = on_move

    def on_turn_face(self, event: Json) -> None:
        self._keep_a_size(event, super().on_turn_face)

    def on_set_size(self, event: Json) -> None:
        self._keep_a_size(event, super().on_set_size)

    def _keep_a_size(self, event: Json, play: Callable[[Json], None]) -> None:
        before = self.card(card_id := event["card_id"])
        play(event)
        if before.get("has_record") and not _base_size(self.card(card_id)):
            self.modify(card_id, own_size=_base_size(before))

    def on_cast(self, event: Json) -> None:
        self.update(shown=event["cast"]["card"].get("facts"), reports=[])
        self.cast(event["cast"] | {"card": new_card(event["cast"]["card"])})
        if not self.is_dealt:
            self.resolve_top()

    def on_creature(self, event: Json) -> None:
        record, hidden = event["record"], list(self.state["hidden_cards"])
        facts = event["facts"] or event.get("token")
        card = entering(_id_of(record), record["number"], record["player"], record["name"], facts)
        card |= {"token": not record.get("card"), "counters": [*card["counters"], *event.get("counters", ())]}
        if event.get("on_stack"):
            self.cast({"card": _with_record(card, record), "goes_to": "board"})
        else:
            self.enter(_with_record(card, record))
        if event["was_hidden"] and not self.is_dealt:
            hidden.remove(record["player"])
        self.update(shown=event["facts"], reports=[], hidden_cards=hidden)

    def on_hide(self, event: Json) -> None:
        self.note_move(player := event["player"])
        hidden = [*self.state["hidden_cards"], *([] if self.is_dealt else [player])]
        self.update(hid=[*self.state["hid"], player], hidden_cards=hidden)
        self.on_move({"permanents": []} | event)

    def on_remove(self, event: Json) -> None:
        self.leave(self.creatures()[event["creature"]]["card_id"])

    def on_regenerate(self, event: Json) -> None:
        record, killer, deaths = event["record"], event["killer"], []
        for death in self.state["deaths"]:
            if death["creature"]["number"] == record["number"]:
                self.enter(_with_record(death["creature"], record))
            elif killer and death["creature"]["number"] == killer["number"]:
                deaths.append(death | {"creature": _with_record(death["creature"], killer)})
                killer = None
            else:
                deaths.append(death)
        self.save(*filter(None, [killer]))
        self.update(deaths=deaths, reports=[])

    def on_edit(self, event: Json) -> None:
        self.save(event["record"])
        self.die([event.get("death")])
        self.leave(event.get("exiled", ""))

    on_ability = on_equip = on_quest_option = on_edit

    def on_this_turn(self, event: Json) -> None:
        old, new = self.card(_id_of(event["record"])), _turn_fields(event["record"].get("turn", {}))
        harms = new["damage"] > old["damage"] or sum(new["boost"]) < sum(old["boost"])
        self.note_move(*(name for name in self.still_in() if (name != old["controller"]) == harms))
        self.on_edit(event)

    def on_quest(self, event: Json) -> None:
        self.note_move(player := event["record"]["player"])
        self.save(event["record"])
        self.update(quested=[*self.state["quested"], player])

    def on_quest_roll(self, event: Json) -> None:
        self.save(event["record"])
        self.report(event)

    def on_end_turn(self, event: Json) -> None:
        begun, names = event.get("begun", {}), self.start["players"]
        attack, active = self.state["attack"], self.state["active"]
        after = names[names.index(active) + 1 :] + names
        attacker = self.card(attack[0]["attacker"])["controller"] if attack else None
        carried = [_carried_over(each, begun) for each in self.creatures().values()]
        self.pass_turn(event.get("active") or attacker or next((n for n in after if n in self.still_in()), active))
        for card in carried:
            self.modify(card["card_id"], **{key: card[key] for key in ("boost", "damage", "gained", "quest")})
        dead = (death for death in self.state["deaths"] if death["creature"]["number"] in begun.get("dead", ()))
        self.update(deaths=[death | {"creature": _carried_over(death["creature"], begun)} for death in dead])
        self.update(attack=attack, quested=begun.get("quested", []), hid=begun.get("hid", []))
        self.update(turn_of=None, before_move={}, reports=[])
        self.die(event.get("deaths", ()))

    def on_attack(self, event: Json) -> None:
        ids = {number: card["card_id"] for number, card in self.creatures().items()}
        fights = [
            {"attacker": ids[each["attacker"]], "against": each["against"], "is_blocked": each["blocked"]}
            | {"blockers": [ids[number] for number in each["blockers"]]}
            for each in event["attack"]
        ]
        self.note_move(*(self.card(ids[each["attacker"]])["controller"] for each in event["attack"][:1]))
        self.update(attack=fights)

    on_block = on_withdraw = on_attack

    def on_bribe(self, event: Json) -> None:
        card_id = self.creatures()[event["creature"]]["card_id"]
        self.change_player(event["player"], -event["total"])
        self.update(bribed=[*self.state["bribed"], card_id], attack=self.attack_without(card_id * event["stopped"]))
        if event["won"]:
            self.give_control(card_id, event["player"])
        self.report(event)

    def on_duel(self, event: Json) -> None:
        for card_id, count in event.get("withered", {}).items():
            self.add_counters(card_id, "-1/-1", count)
        self.save(*event["survivors"])
        self.die(event["deaths"])
        self.report(event)
        for name in self.start["players"]:
            life = event.get("life_gained", {}).get(name, 0) - event["life_lost"].get(name, 0)
            self.change_player(name, life, event.get("poison", {}).get(name, 0))

    def on_fight(self, event: Json) -> None:
        self.on_duel(event)
        self.update(attack=[], turn_of=event["attacking_player"], active=event["attacking_player"], before_move={})

    def on_next_roll(self, event: Json) -> None:
        """All first strikes now come before any other, so a half-rolled attack with a late one is rolled afresh."""
        fights = self.state["attack"][1:]
        later = [self.card(key) for fight in fights for key in (fight["attacker"], *fight["blockers"])]
        worn = [each for card in later for each in self.attached_to(card["card_id"])]
        abilities = [each.get(key) for each in (*later, *worn) for key in ("abilities", "earned", "gained")]
        is_reordered = event["waiting"]["action"]["type"] == "fight" and "strike" in str(abilities).lower()
        self.update(waiting=None if is_reordered else event["waiting"] | {"still_in": self.still_in()})

    def on_call_off(self, event: Json) -> None:
        self.update(waiting=None)
