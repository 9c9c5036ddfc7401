import re
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from types import ModuleType

import pytest
from pypdfium2 import PdfDocument

from kitgen.cards.store.card_list import starter_list
from kitgen.game.action import Action
from kitgen.game.log import Game
from kitgen.game.ruleset import stored_parts
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.variants.catalogue import VARIANTS
from kitgen.variants.rules_text import Section
from kitgen.variants.variant import Family

ROOT = Path(__file__).parents[2]


class SecondRoll(Action, frozen=True, kw_only=True, tag="roll"):
    pass


@pytest.fixture(params=VARIANTS)
def variant(request):
    return VARIANTS[request.param]


def test_a_variants_action_takes_the_place_of_the_common_one_of_its_type(variant):
    changed = replace(variant, actions=(*variant.actions, SecondRoll))
    assert changed.action_types == variant.action_types | {"roll": SecondRoll}


def test_no_action_of_a_variant_hides_another_of_its_own(variant):
    assert set(variant.actions) <= set(variant.action_types.values())


def test_a_variant_has_calling_rules_exactly_where_cards_are_called(variant):
    assert (variant.calling is not None) == ("call" in variant.action_types) == (variant.family is Family.MENTAL)


def test_calling_rules_follow_the_house_rules():
    assert VARIANTS["tank"].with_house_rules({"miscall_life": 7}).calling.miscall_life == 7


EXAMPLE = """
from kitgen.variants.deckbuilding.recipe import Recipe
from kitgen.game.actions.table import FlipCoin
from kitgen.game.action import Action
from kitgen.game.context import ActionContext
from kitgen.game.event import Event
from kitgen.variants.variant import Variant
from kitgen.variants.real import options
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState
from kitgen.variants.trippin.rules import TrippinRules
from kitgen.variants.trippin.state import TrippinState

class OtherState(Action[RealRules, TrippinState], frozen=True): ...
class OtherRules(Action[TrippinRules, RealState], frozen=True): ...

class Fits(Action[RealRules, RealState], frozen=True):
    def decide(self, now: ActionContext[RealRules, RealState]) -> Event:
        now.state.is_on(options.REAL_DICE)
        now.state.is_on(options.REAL_DYCE)  # attr-defined
        now.state.is_on("real_dice")  # arg-type
        now.state.is_on(options.starting_life(60))  # arg-type
        now.do(self.event(now, ""))  # arg-type
        return now.state  # return-value

class NeedsMoreThanItSays(Action, frozen=True):
    def decide(self, now: ActionContext[RealRules, RealState]) -> Event:  # override
        return self.event(now, "")

def make(rules: RealRules, recipe: Recipe) -> Variant[RealRules, RealState]:
    return Variant[RealRules, RealState](
        id="", title="", tagline="", rules=rules, explain=lambda _: (), pocket=lambda _: {}, recipe=recipe,
        actions=(FlipCoin, Fits),
    )

def break_it(rules: RealRules, recipe: Recipe) -> None:
    Variant[RealRules, RealState](
        id="", title="", tagline="", rules=rules, explain=lambda _: (), pocket=lambda _: {}, recipe=recipe,
        actions=(Fits, OtherState),  # arg-type
    )
    Variant[RealRules, RealState](
        id="", title="", tagline="", rules=rules, explain=lambda _: (), pocket=lambda _: {}, recipe=recipe,
        actions=(Fits, OtherRules),  # arg-type
    )
"""


def test_mypy_finds_each_action_and_option_that_does_not_fit(monkeypatch):
    """Each wrong line of the example ends with the code of its error."""
    mypy = pytest.importorskip("mypy.api", reason="mypy comes with the dev extra")
    monkeypatch.chdir(ROOT)
    report, _, _ = mypy.run(["--config-file=", "--strict", "--cache-dir=.mypy_cache/example", "-c", EXAMPLE])
    errors = [line for line in report.splitlines() if line.startswith("<string>:") and ": error:" in line]
    found = {int(line.split(":")[1]): line.rpartition("[")[2].rstrip("]") for line in errors}
    marked = enumerate(EXAMPLE.splitlines(), start=1)
    assert found == {number: line.partition("  # ")[2] for number, line in marked if "  # " in line}, report


def test_the_family_in_contributing_plays(monkeypatch, starter):
    code = re.search(r"```python\n(# kitgen/variants/.*?)```", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.S)[1]
    monkeypatch.setitem(sys.modules, "prayer", module := ModuleType("prayer"))
    exec(code.replace("Family.PRAYER", "Family.REAL"), vars(module))
    prayer, dice = module.PRAYER, Random(1)
    game = Game(prayer, prayer.opening(prayer.start(["Ann", "Bo"], {}), None, dice))
    (pray,) = game.view("Ann").moves("pray")
    event = game.decide(prayer.read_action(pray.action), starter, dice)
    game.record(prayer.read_event(*stored_parts(event)))
    assert (game.state.life_of("Ann"), list(game.view("Ann").moves("pray"))) == (10 + event.details["gain"], [])


def test_rules_of_one_point_fit_their_page():
    brief = replace(VARIANTS["real"], explain=lambda rules: (Section("All", ("Play Magic.",)),))
    pdf = print_order(Order(what="real", variants={"real": brief}), starter_list).pdf
    with closing(PdfDocument(pdf)) as document:
        assert "Play Magic." in document[0].get_textpage().get_text_bounded()
