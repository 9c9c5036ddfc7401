"""The old events of Mental Magic."""

from typing import Any, ClassVar

from helper.tables.to_changes.old_cards import Json, entering
from helper.tables.to_changes.replay import Replay


def _card_of(call: Json) -> Json:
    card_id = call.get("card_id") or f"c{call['entry']}"
    return entering(card_id, call["entry"], call["player"], call["card"] or call["name"], call["facts"])


class MentalReplay(Replay):
    FIRST_STATE: ClassVar[Json] = {"entries": {}}

    def wording(self, event: Json) -> Json:
        if event["type"] != "call" or event["recorded"]:
            return {}
        headline = f"{event['player']} tries {event['card'] or event['name']}."
        return {"headline": headline, "story": f"{headline} {event['message']}"}

    def amend(self, number: int, **fields: Any) -> None:
        entry = self.state["entries"][number]
        if new := {key: value for key, value in fields.items() if entry.get(key) != value}:
            self.state["entries"] = self.state["entries"] | {number: entry | new}
            self.write("amendentry", number, new)

    def cards_of(self, number: int) -> list[str]:
        return [key for key in (*self.state["board"], *self.state["stack"]) if self.card(key)["number"] == number]

    def play(self, call: Json) -> None:
        if call.get("card_id") and not (call["permanent"] and call["how"] in ("land", "graveyard")):
            elsewhere = "exile" if call["how"] == "graveyard-ability" else "graveyard"
            self.cast({"card": _card_of(call), "goes_to": "board" if call["permanent"] else elsewhere})
        elif call["permanent"]:
            self.enter(_card_of(call))

    def on_call(self, event: Json) -> None:
        standing = "recorded" if event["recorded"] else "refused"
        self.write("addentry", entry := {"call": event, "standing": standing, "penalty_due": event["penalty"]})
        self.state["shown"] = None if event.get("is_ambiguous") else event["facts"]
        if not event.get("is_ambiguous"):
            self.state["entries"] = self.state["entries"] | {event["entry"]: entry}
        if event["recorded"]:
            self.play(event)

    def on_record_anyway(self, event: Json) -> None:
        self.amend(event["entry"], standing="recorded", penalty_due=0)
        if event.get("is_played", True):
            self.play(self.state["entries"][event["entry"]]["call"])

    def on_leave_play(self, event: Json) -> None:
        self.leave(*self.cards_of(event["entry"]))

    def on_miscall(self, event: Json) -> None:
        self.on_leave_play(event)
        self.amend(event["entry"], standing="miscall", penalty_due=event["penalty"])

    def on_strike(self, event: Json) -> None:
        self.on_leave_play(event)
        self.amend(event["entry"], standing="struck", penalty_due=0)

    def on_penalty(self, event: Json) -> None:
        self.amend(event["entry"], penalty_due=0, penalty_paid=True)
        self.change_player(event["player"], -event["life"])

    def on_reshuffle(self, event: Json) -> None:
        kept, entries = event["in_play"], self.state["entries"]
        missing = [number for number in entries if number in kept and not self.cards_of(number)]
        for number in (each for each in entries if event.get("seen") is None or each <= event["seen"]):
            is_freed = number not in kept and entries[number]["standing"] == "recorded"
            self.amend(number, before_reshuffle=True, **{"standing": "freed"} if is_freed else {})
            self.leave(*([] if number in kept else self.cards_of(number)))
            if number in missing:
                self.enter(_card_of(entries[number]["call"]))
        self.write("update", {"unclear": None})
