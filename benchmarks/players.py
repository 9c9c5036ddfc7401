"""Seeded players, who keep a table of any variant busy as real ones would."""

import json
import random
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from kitgen.cards.store.card_list import CardList
from kitgen.cards.traits import Trait
from kitgen.game.event import Event
from kitgen.game.log import Game
from kitgen.messages.errors import BadInput
from kitgen.variants.catalogue import variant_named

NAMES = ("Ann", "Bo")
GAME_EVENTS = 150

Asked = dict[str, Any]


@dataclass(frozen=True)
class Repertoire:
    """The cards that players name."""

    cards: CardList
    spells: list[tuple[str, str]]  # Each with its cost.
    creatures: list[str]
    cantrips: list[str]

    @classmethod
    def of(cls, cards: CardList) -> Self:
        faces = [card.front for card in cards if len(card.faces) == 1 and card.castable_faces and not card.is_outsider]
        return cls(
            cards,
            [(face.name, str(face.cost)) for face in faces],
            [face.name for face in faces if face.is_creature and re.fullmatch("[0-9]+/[1-9][0-9]*", face.size)],
            [face.name for face in faces if face.traits & {Trait.FASTTRIP, Trait.SLOWTRIP}],
        )


class _ToldDice:
    """Rolls the faces that an event shows. In a fight, the first strikes of every report come first."""

    def __init__(self, event: Asked) -> None:
        faces, strikes_first = {True: list(event.get("faces", ())), False: []}, True
        for report in event.get("reports", ()):
            for line in report["steps"]:
                strikes_first = line["text"].endswith(" first") if line["step"] == "strike" else strikes_first
                faces[strikes_first] += line["faces"]
        self._faces: list[int] = faces[True] + faces[False]

    def randint(self, a: int, b: int) -> int:
        return self._faces.pop(0)


class Players:
    """They follow the game in a copy of their own, so that they ask only for what the table will take."""

    def __init__(self, variant: str, repertoire: Repertoire, seed: int) -> None:
        self.variant = variant_named(variant)
        self.tokens, self.token = dict.fromkeys(NAMES, ""), ""  # With cards, no seat is claimed.
        self.rng = random.Random(seed)
        self.game = Game(self.variant, self.variant.opening(self.variant.start(NAMES, {}), None, self.rng))
        self._posted: Asked = {}
        self._repertoire = repertoire
        self._began = 0

    def play(self, events: int) -> None:
        """Plays with no helper."""
        for _ in range(events):
            self._record(self._choose()[1])

    def play_out(self) -> None:
        """End this game, and begin the next."""
        self._began = -GAME_EVENTS
        while self._began < 0:
            self.play(1)

    def next_post(self) -> bytes:
        self._posted = self._choose()[0]
        return json.dumps(self._posted | {"id": f"action-{self.game.version + 1}"}).encode()

    def hear(self, answer: bytes) -> None:
        """An answer holds no changes, so the action is played again here with the helper's dice."""
        told = json.loads(answer)["event"]
        event = self.game.decide(self.variant.read_action(self._posted), self._repertoire.cards, _ToldDice(told))
        assert event.message == told["message"], told
        self._record(event)

    def _record(self, event: Event) -> None:
        was_over = self.game.state.over
        self.game.record(event)
        if was_over and not self.game.state.over:
            self._began = self.game.version

    def _choose(self) -> tuple[Asked, Event]:
        while True:
            with suppress(BadInput, IndexError):  # The table would refuse it, or there is nothing to pick from.
                asked = self._wish()
                return asked, self.game.decide(self.variant.read_action(asked), self._repertoire.cards, self.rng)

    def _wish(self) -> Asked:
        state: Any = self.game.state
        pick, known = self.rng.choice, self._repertoire
        player = pick(NAMES)
        if state.over:
            return {"type": "rematch"}
        if self.game.version - self._began >= GAME_EVENTS:
            return {"type": "end", "winner": player}

        def creature() -> Asked:
            return {"creature": pick(list(state.creatures))} if self.variant.id == "real" else permanent()

        def permanent() -> Asked:
            return {"card_id": pick(state.board).card_id}

        # How often each action is tried, and what it needs.
        mix: dict[str, tuple[int, Callable[[], Asked]]] = {
            "life": (30, lambda: {"change": pick((-3, -2, -1, -1, 1, 2, 3))}),
            "roll": (4, lambda: {"dice": "d20"}),
            "undo": (3, lambda: {"target": self.game.undoable}),
            "lookup": (4, lambda: {"name": pick(state.named_cards).face.name if state.named_cards else "Island"}),
            "call": (40, lambda: dict(zip(("name", "from"), pick(known.spells), strict=True))),
            "leave-play": (15, lambda: {"entry": pick(list(state.called_permanents))}),
            "strike": (2, lambda: {"entry": state.entries[-1].number}),
            "creature": (12, lambda: {"name": pick(known.creatures)}),
            "attack": (25 if self.variant.id == "real" else 5, creature),
            "block": (25 if self.variant.id == "real" else 5, creature),
            "damage": (10, dict),
            "tap": (8, permanent),
            "counters": (4, lambda: permanent() | {"kind": "+1/+1", "change": 1}),
            "fight": (15, dict),
            "remove": (4, creature),
            "end-turn": (10, dict),
            "cast": (25, lambda: {"name": pick(known.cantrips)}),
            "resolve": (40, dict),
            "counter": (5, dict),
            "next-turn": (20, dict),
        }
        kinds = [kind for kind in mix if kind in self.variant.action_types]
        (kind,) = self.rng.choices(kinds, [mix[kind][0] for kind in kinds])
        return {"type": kind, "player": player} | mix[kind][1]()
