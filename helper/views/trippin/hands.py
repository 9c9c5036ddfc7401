"""The players' hands: their counts, any doubt about them, and what a change of turn does to them."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views.controls import Field, Form, Keys, Prompt, Sheet, act, stepper
from helper.views.every_table import Listing
from helper.views.sheets import player
from helper.views.view import Asked, Region, Rows, RowView, Sight, View
from kitgen.messages.words import counted
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import Hand, Step, TrippinState

TrippinSight = Sight[TrippinRules, TrippinState]
TrippinAsked = Asked[TrippinRules, TrippinState]


class HandLine(RowView, frozen=True):
    TEMPLATE = "trippin/hand.html"

    player: str
    place: int
    parts: tuple[View, ...]


def _counts(state: TrippinState, hand: Hand) -> Iterator[View]:
    name = hand.player
    if state.counting and not state.zones:
        yield stepper("cards", hand.cards or 0, name, "hand", player=name)
    elif hand.cards == 0 and not state.zones:
        yield Keys((act("No cards ✓", "hand", player=name, cards=1).saying(f"{name} holds cards again"),))
    elif not state.zones:
        yield Keys((act("Out of cards?", "hand", player=name, cards=0).saying(f"{name} is out of cards"),))
    if state.has_reminders:
        yield stepper("reminders", hand.reminders, name, "reminders", player=name)


def _hands(sight: TrippinSight) -> Listing | None:
    state = sight.state
    lines = (
        HandLine(f"hand-{at}", hand.player, at, tuple(_counts(state, hand))) for at, hand in enumerate(state.hands)
    )
    return None if state.zones else Listing(Rows("hand-list", tuple(lines)), "Hands")


def lane_notes(sight: TrippinSight, name: str) -> Iterator[str]:
    hand = sight.state.hand(name)
    if hand.cards is not None and not sight.seen:
        yield counted(hand.cards, "card")
    if hand.reminders:
        yield counted(hand.reminders, "reminder")


def player_sheet(asked: TrippinAsked) -> Sheet:
    sheet, state = player.player_sheet(asked), asked.state
    counts = _counts(state, state.hand(sheet.title))
    if state.zones:
        return replace(sheet, parts=(*sheet.parts, *counts))
    cards = Field("cards", "Cards in hand", is_number=True, is_needed=True)
    counting = act("Stop counting hands" if state.counting else "Count hands", "count-hands", on=not state.counting)
    more = (Form("The hand", act("Set", "hand", player=sheet.title), (cards,)), Keys((counting,)), *sheet.more)
    return replace(sheet, parts=(*counts, *sheet.parts), more=more)


def question(sight: TrippinSight) -> Iterator[Prompt]:
    state = sight.state
    if state.over or not state.question:
        return
    if state.unseen:
        more = (
            act(f"{name} +1", "confirm-hands", player=name, change=1).saying(f"{name} got one more card")
            for name in state.still_in
        )
        text = f"{state.question} For any other change, correct the counts first."
        yield Prompt(f"unseen-{len(state.unseen)}", text, (act("Counts are right", "confirm-hands").primary(), *more))
    else:
        yes = act("Yes, take a reminder", "reminders", player=state.last_card_of, change=1).primary()
        yield Prompt("last-card", state.question, (yes, act("No, the hand is empty", "confirm-hands")))


class Steps(View, frozen=True):
    TEMPLATE = "trippin/steps.html"

    steps: tuple[Step, ...]


def _story(sight: TrippinSight) -> Steps | None:
    state = sight.state
    if state.turn == 1 and not state.stack and not state.zones and not state.shown:
        hands = ", ".join(f"{name} {state.hand_size(name)}" for name in state.names)
        return Steps((Step("starting hands", f"{hands}. {state.first} goes first."),))
    return Steps(state.steps) if state.steps and not state.over else None


HANDS = Region("hands", _hands)
STORY = Region("story", _story)
