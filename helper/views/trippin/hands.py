"""The players' hands: their counts, any doubt about them, and whether they are counted."""

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import TrippinState

_Sight = Sight[TrippinRules, TrippinState]


class HandLine(RowView, frozen=True):
    TEMPLATE = "trippin/hand.html"

    player: str
    says_who: bool
    is_out: bool
    counting: bool
    cards: int | None
    reminders: int | None  # None at a table that has none.
    over: bool


class Hands(View, frozen=True):
    TEMPLATE = "trippin/hands.html"

    hands: Rows
    turn: int
    active: str
    stack_is_empty: bool
    over: bool


def _hands(sight: _Sight) -> Hands:
    state = sight.state
    hands = tuple(
        HandLine(
            f"hand-{place}",
            hand.player,
            says_who=len(state.names) > 2,
            is_out=bool(state.why_out(hand.player)),
            counting=state.counting,
            cards=hand.cards,
            reminders=hand.reminders if state.has_reminders else None,
            over=state.over,
        )
        for place, hand in enumerate(state.hands)
    )
    return Hands(Rows("hand-list", hands), state.turn, state.active, not state.stack, state.over)


class Question(View, frozen=True):
    TEMPLATE = "trippin/question.html"

    text: str
    last_card_of: str | None  # None when it is about a spell that may have changed any hand.
    still_in: tuple[str, ...]


def _question(sight: _Sight) -> Question | None:
    state = sight.state
    if state.over or not state.question:
        return None
    return Question(state.question, None if state.unseen else state.last_card_of, state.still_in)


class Counting(View, frozen=True):
    TEMPLATE = "trippin/counting.html"

    is_on: bool


def _counting(sight: _Sight) -> Counting:
    return Counting(sight.state.counting)


HANDS = Region("hands", _hands)
QUESTION = Region("question", _question)
COUNTING = Region("counting", _counting)
