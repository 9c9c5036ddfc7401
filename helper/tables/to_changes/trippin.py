"""The old events of Trippin'. Each held all of the hands, and many all of the stack."""

from typing import ClassVar

from helper.tables.to_changes.old_cards import Json, entering, face_of
from helper.tables.to_changes.replay import Replay

_SAME_FIELDS = "trip draws draws_vary answer aims_at only_against target_draws"
_PERMANENT_TYPES = {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}


class TrippinReplay(Replay):
    FIRST_STATE: ClassVar[Json] = {"spells": {}, "steps": [], "discarded": False}  # `spells` are old ones, by number.

    def wording(self, event: Json) -> Json:
        steps = [step["text"] for step in event.get("steps", ())]
        return {"story": " ".join((event["message"], *steps))} if steps else {}

    def hand_size(self, player: str, first: str) -> int:
        return int(self.start["first_hand" if player == first else "hand"])

    def begin(self) -> None:
        super().begin()
        counting, names = self.is_dealt or self.start["options"].get("count_hands", False), self.start["players"]
        hands = [{"player": name, "cards": self.hand_size(name, names[0]) if counting else None} for name in names]
        self.state |= {"counting": counting, "hands": hands}

    def make_first(self, player: str) -> None:
        def moved(hand: Json) -> Json:
            change = self.hand_size(hand["player"], player) - self.hand_size(hand["player"], self.state["first"])
            return hand | {"cards": max((hand["cards"] or 0) + change, 0)} if change else hand

        if self.state["counting"] and not self.is_first_settled():
            self.update(hands=[*map(moved, self.state["hands"])])
        super().make_first(player)

    def on_whose_turn(self, event: Json) -> None:
        super().on_whose_turn(event)
        self.update(steps=[], discarded=False)

    def on_hand(self, event: Json) -> None:
        self.update(hands=event["hands"], counting=event.get("on", self.state["counting"]))

    on_reminders = on_confirm_hands = on_count_hands = on_hand

    def on_next_turn(self, event: Json) -> None:
        if not (stopped := event["turn"] == self.state["turn"]):
            self.pass_turn(event["active"])
            self.untap(event["active"])
        self.update(hands=event["hands"], steps=event["steps"], discarded=stopped)

    def id_of(self, number: int) -> str:
        return self.state["spells"][number].get("card_id") or f"c{number}"

    def _spell(self, old: Json, facts: Json | None) -> Json:
        card = entering(self.id_of(old["spell"]), old["spell"], old["player"], old["name"], facts)
        aimed = [self.id_of(old["target"])] if old.get("target") is not None else []
        return {
            "card": card | {key: old[key] for key in _SAME_FIELDS.split() if key in old},
            "goes_to": "board" if _PERMANENT_TYPES & {*old.get("types", ())} else "graveyard",
            "targets": [*dict.fromkeys((*aimed, *old.get("targets", ())))],
            "lost": [*old.get("lost", ()), *(each for each in aimed if each not in self.state["stack"])],
            "waits": True,
            "is_copy": old.get("is_copy", False),
        }

    def on_cast(self, event: Json) -> None:
        self.update(shown=event["facts"])
        self.on_counter(event)

    def on_counter(self, event: Json) -> None:
        known, stack = self.state["spells"], self.state["stack"]
        self.state["spells"] = known | {each["spell"]: each for each in event["stack"]}
        for old in (each for each in event["stack"] if each != known.get(each["spell"])):
            alike = [each["card"]["facts"] for each in stack.values() if each["card"]["name"] == old["name"]]
            self.push(self._spell(old, event["facts"] if old["spell"] == event.get("spell") else alike[-1]))
        self.leave(*[key for key in stack if key not in {self.id_of(each["spell"]) for each in event["stack"]}])
        self.update(hands=event["hands"], steps=[])

    on_aim = on_copy = on_fizzle = on_return = on_counter

    def on_resolve(self, event: Json) -> None:
        top = [*self.state["stack"].values()][-1]
        self.on_counter(event)
        if top["goes_to"] == "board" and " leaves the game and does nothing, as " not in event["message"]:
            is_aura = "Aura" in face_of(top["card"])["type_line"]
            hosts = [key for key in self.state["board"] if is_aura and key in top["targets"]]
            self.enter(top["card"] | {"attached_to": (*hosts, "")[0]})
        self.note_effect(event)
