"""A table's log of events, and the state that they add up to."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Any

from kitgen.game.action import Action, AnyTimeAction, Context
from kitgen.game.actions.hands import Decline
from kitgen.game.actions.table import Ended, Undo, Undone
from kitgen.game.dice import Dice
from kitgen.game.log_only_events import UndoAsked, UndoDeclined
from kitgen.game.objects.facts import Cards
from kitgen.game.refusals import NotNow, NotYours
from kitgen.game.rules.turns import decide_with_cards
from kitgen.game.state import Event, Start, State, tag_of
from kitgen.variants.variant import Variant

_STATES_KEPT = 64  # Undoing further back than this folds the log again.


class Game:
    """An event's version is its place in `events`; the start is version 0."""

    def __init__(self, variant: Variant[Any], start: Start) -> None:
        self.variant = variant
        self.start = start
        self.events: list[Event[Any]] = [start]
        self.undone_by: dict[int, int] = {}
        self.undo_asked: UndoAsked | None = None
        self._history = defaultdict[tuple[int, str, str | None], list[Event[Any]]](list)
        self._beginnings = {1: 0}
        self._standing: list[int] = []  # The versions that are neither undone, an undo nor an aside.
        self._states = deque([start.played(start.begin())], maxlen=_STATES_KEPT)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def version(self) -> int:
        return len(self.events) - 1

    @property
    def began(self) -> int:
        return self.beginning_of(self.state.game)

    def beginning_of(self, number: int) -> int:
        """The version of the event that began that game."""
        return self._beginnings[number]

    @property
    def undoable(self) -> int | None:
        return self._standing[-1] if self._standing else None

    def history(self, tag: str, player: str) -> list[Event[Any]]:
        return self._history[self.state.game, tag, player]

    def decide(self, action: Action[Any, Any], cards: Cards, dice: Dice, seat: str | None = None) -> Event[Any]:
        """The event that the action leads to. Nothing changes until it is recorded. The asker holds `seat`."""
        if isinstance(action, Undo):
            return self._decide_undo(action, seat)
        if isinstance(action, Decline) and action.target is not None:
            return self._decline_undo(action.target, seat)
        action.check_timing(self.state)
        rules, version = self.variant.rules, self.version + 1
        now: Context = Context(rules, self.state, cards, dice, version, seat, history=self.history)
        return decide_with_cards(action, now) if self.state.zones else now.rules.completed(now, action.decide(now))

    def check_is(self, number: int | None) -> None:
        """An action may have waited on a phone while the table went on to another game."""
        if number is not None and number != self.state.game:
            raise NotNow("That was meant for another game, so it did not count.")

    def record(self, event: Event[Any], save: Callable[[State], None] = lambda _: None) -> None:
        """`save` is given the next state. If it or the event fails, the game stays as it was."""
        if isinstance(event, Undone) and not self.events[event.target].IS_ASIDE:
            states = self._states_before_newest()
            save(states[-1])
            self._states = states
            self.undone_by[self._standing.pop()] = self.version + 1
        elif event.IS_ASIDE or isinstance(event, Undone):
            save(self.state)
        else:
            state = event.played(self.state)
            save(state)
            if state.game != self.state.game:
                self._beginnings[state.game] = self.version + 1
            self._states.append(state)
            self._standing.append(self.version + 1)
        if isinstance(event, UndoAsked | UndoDeclined) or not event.IS_ASIDE:
            self.undo_asked = event if isinstance(event, UndoAsked) else None
        self._history[self.state.game, tag_of(type(event)), event.player].append(event)
        self.events.append(event)

    def _decide_undo(self, undo: Undo, seat: str | None) -> Event[Any]:
        if self.undoable is None:
            raise NotNow("There is nothing to undo.")
        if undo.target in self.undone_by:
            raise NotNow("That has been undone already.")
        if undo.target != self.undoable:
            raise NotNow(f"Only the newest event can be undone, and that is now number {self.undoable}.")
        target, asked = self.events[undo.target], self.undo_asked
        if target.private and target.private.needs_consent and (not asked or seat in (None, asked.player)):
            if seat is None:
                raise NotYours("That showed or shuffled hidden cards, so two players must undo it from their seats.")
            return UndoAsked(player=seat, target=undo.target, message=f"{seat} asks to undo: {target.headline}")
        message = f"Undone: {target.headline}"
        return Undone(player=undo.actor(self.state), target=undo.target, message=message)

    def _decline_undo(self, target: int, seat: str | None) -> Event[Any]:
        if seat is None:
            raise NotYours("Only a player can say no to an undo, from their own seat.")
        if not (asked := self.undo_asked) or asked.target != target:
            raise NotNow("Nobody is asking to undo that.")
        return UndoDeclined(player=seat, asker=asked.player, message=f"{seat} says no to {asked.player}'s undo.")

    def _states_before_newest(self) -> deque[State]:
        states = self._states.copy()
        states.pop()
        if not states:
            states.append(self.start.played(self.start.begin()))
            for version in self._standing[:-1]:
                states.append(self.events[version].played(states[-1]))
        return states


def is_over(variant: Variant[Any], tags: Iterable[str]) -> bool:
    """The state's `over`, from as few of a log's tags as will tell. They come newest first."""
    undos = 0
    for tag in tags:
        if tag in variant.event_types and variant.event_types[tag].IS_ASIDE:
            continue
        if tag == tag_of(Undone):
            undos += 1
        elif undos:
            undos -= 1
        elif tag in variant.action_types and not issubclass(variant.action_types[tag], AnyTimeAction):
            return tag == tag_of(Ended)
    return False
