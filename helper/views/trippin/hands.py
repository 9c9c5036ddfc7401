"""The players' hands: their counts, any doubt about them, and what a change of turn does to them."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from helper.views.controls import Buttons, Dialog, Field, Form, Prompt, Words, act, stepper
from helper.views.dialogs import player
from helper.views.every_table import Listing
from helper.views.regions import DialogRequest, Region, ViewContext
from helper.views.view import Rows, RowView, View
from kitgen.messages.words import counted
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import Hand, TrippinState, TurnLine

TrippinViewContext = ViewContext[TrippinRules, TrippinState]
TrippinRequest = DialogRequest[TrippinRules, TrippinState]


class HandLine(RowView, frozen=True):
    TEMPLATE = "trippin/hand.html"

    player: str
    place: int
    parts: tuple[View, ...]


def _counts(state: TrippinState, hand: Hand) -> Iterator[View]:
    name = hand.player
    if state.counting and not state.is_dealt:
        yield stepper("cards", hand.cards or 0, name, "hand", player=name)
    elif hand.cards == 0 and not state.is_dealt:
        yield Buttons((act("No cards ✓", "hand", player=name, cards=1).saying(f"{name} holds cards again"),))
    elif not state.is_dealt:
        yield Buttons((act("Out of cards?", "hand", player=name, cards=0).saying(f"{name} is out of cards"),))
    if state.has_reminders:
        yield stepper("reminders", hand.reminders, name, "reminders", player=name)


def _hands(context: TrippinViewContext) -> Listing | None:
    state = context.state
    lines = (
        HandLine(f"hand-{at}", hand.player, at, tuple(_counts(state, hand))) for at, hand in enumerate(state.hands)
    )
    return None if state.is_dealt else Listing(Rows("hand-list", tuple(lines)), "Hands")


def _sleeves(state: TrippinState, name: str) -> str:
    counts = Counter(state.sleeves(name) or ())
    return " ".join(f"{count}{''.join(f'{{{each}}}' for each in colours or 'C')}" for colours, count in counts.items())


def lane_notes(context: TrippinViewContext, name: str) -> Iterator[str]:
    hand = context.state.hand(name)
    if hand.cards is not None and not context.state.is_dealt:
        yield counted(hand.cards, "card")
    if hand.reminders:
        yield counted(hand.reminders, "reminder")
    if sleeves := _sleeves(context.state, name):
        yield sleeves


def player_dialog(request: TrippinRequest) -> Dialog:
    dialog, state = player.player_dialog(request), request.state
    counts = _counts(state, state.hand(dialog.title))
    if state.is_dealt:
        sleeves = _sleeves(state, dialog.title)
        return replace(dialog, parts=(Words(sleeves and f"Sleeves in hand: {sleeves}"), *dialog.parts, *counts))
    cards = Field("cards", "Cards in hand", is_number=True, is_needed=True)
    counting = act("Stop counting hands" if state.counting else "Count hands", "count-hands", on=not state.counting)
    more = (Form("The hand", act("Set", "hand", player=dialog.title), (cards,)), Buttons((counting,)), *dialog.more)
    return replace(dialog, parts=(*counts, *dialog.parts), more=more)


def question(context: TrippinViewContext) -> Iterator[Prompt]:
    state = context.state
    if not (answers := context.buttons("confirm-hands")):
        return
    if state.unseen:
        text = f"{state.question} For any other change, correct the counts first."
        more = (each.saying(each.label.removesuffix("+1") + "got one more card") for each in answers[1:])
        yield Prompt(f"unseen-{len(state.unseen)}", text, (answers[0].primary(), *more))
    else:
        yes = act("Yes, take a reminder", "reminders", player=state.last_card_of, change=1).primary()
        yield Prompt("last-card", state.question or "", (yes, *answers))


class Steps(View, frozen=True):
    TEMPLATE = "trippin/steps.html"

    steps: tuple[TurnLine, ...]


def _story(context: TrippinViewContext) -> Steps | None:
    state = context.state
    if state.turn == 1 and not state.stack and not state.is_dealt and not state.shown:
        hands = ", ".join(f"{name} {state.hand_size(name)}" for name in state.names)
        return Steps((TurnLine("starting hands", f"{hands}. {state.first} goes first."),))
    return Steps(state.steps) if state.steps and not state.over else None


HANDS = Region("hands", _hands)
STORY = Region("story", _story)
