from dataclasses import replace
from pathlib import Path

import pytest

from kitgen.game.action import Action
from kitgen.game.event import Event
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.variant import Family

ROOT = Path(__file__).parents[2]


class SecondRoll(Action, frozen=True, kw_only=True, tag="roll"):
    pass


class SecondStart(Event, frozen=True, kw_only=True, tag="start"):
    pass


@pytest.fixture(params=VARIANTS)
def variant(request):
    return VARIANTS[request.param]


def test_two_actions_cannot_share_a_tag(variant):
    with pytest.raises(ValueError, match="RollDice and SecondRoll both have the tag “roll”"):
        replace(variant, actions=(*variant.actions, SecondRoll))


def test_two_events_cannot_share_a_tag(variant):
    with pytest.raises(ValueError, match="and SecondStart both have the tag “start”"):
        replace(variant, events=(*variant.events, SecondStart))


def test_a_variant_has_calling_rules_exactly_where_cards_are_called(variant):
    assert (variant.calling is not None) == ("call" in variant.action_types) == (variant.family is Family.MENTAL)


def test_calling_rules_follow_the_house_rules():
    assert VARIANTS["tank"].with_house_rules({"miscall_life": 7}).calling.miscall_life == 7


EXAMPLE = """
from kitgen.variants.deckbuilding.recipe import Recipe
from kitgen.game.actions.table import FlipCoin, Flipped
from kitgen.game.action import Action, Context
from kitgen.game.state import Event, State
from kitgen.variants.variant import Variant
from kitgen.variants.real import options
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import TrippinState

class RealEvent(Event[RealState], frozen=True): ...
class TrippinEvent(Event[TrippinState], frozen=True): ...
class OtherState(Action[RealRules, TrippinState], frozen=True): ...
class OtherRules(Action[TrippinRules, RealState], frozen=True): ...

class Fits(Action[RealRules, RealState], frozen=True):
    def decide(self, now: Context[RealRules, RealState]) -> Event[RealState]:
        now.state.is_on(options.REAL_DICE)
        now.state.is_on(options.REAL_DYCE)  # attr-defined
        now.state.is_on("real_dice")  # arg-type
        now.state.is_on(options.starting_life(60))  # arg-type
        return TrippinEvent(message="")  # return-value

class NeedsMoreThanItSays(Event, frozen=True):
    def apply(self, state: RealState) -> State:  # override
        return state

def make(rules: RealRules, recipe: Recipe) -> Variant[RealRules, RealState]:
    return Variant[RealRules, RealState](
        id="", title="", tagline="", rules=rules, explain=lambda _: (), pocket=lambda _: {}, recipe=recipe,
        actions=(FlipCoin, Fits), events=(Flipped, RealEvent),
    )

def break_it(rules: RealRules, recipe: Recipe) -> None:
    Variant[RealRules, RealState](
        id="", title="", tagline="", rules=rules, explain=lambda _: (), pocket=lambda _: {}, recipe=recipe,
        actions=(Fits, OtherState),  # arg-type
        events=(RealEvent, TrippinEvent),  # arg-type
    )
    Variant[RealRules, RealState](
        id="", title="", tagline="", rules=rules, explain=lambda _: (), pocket=lambda _: {}, recipe=recipe, events=(),
        actions=(Fits, OtherRules),  # arg-type
    )
"""


def test_mypy_finds_each_action_event_and_option_that_does_not_fit(monkeypatch):
    """Each wrong line of the example ends with the code of its error."""
    mypy = pytest.importorskip("mypy.api", reason="mypy comes with the dev extra")
    monkeypatch.chdir(ROOT)
    report, _, _ = mypy.run(["--config-file=", "--strict", "--cache-dir=.mypy_cache/example", "-c", EXAMPLE])
    errors = [line for line in report.splitlines() if line.startswith("<string>:") and ": error:" in line]
    found = {int(line.split(":")[1]): line.rpartition("[")[2].rstrip("]") for line in errors}
    marked = enumerate(EXAMPLE.splitlines(), start=1)
    assert found == {number: line.partition("  # ")[2] for number, line in marked if "  # " in line}, report
