"""A spell fizzles when all of its targets are illegal (608.2b)."""

import pytest

from kitgen.game.refusals import NoSuchCard
from kitgen.messages.errors import BadInput
from tests.game.any_table import MENTAL, tables


def with_a_stack(test):
    """With real cards, only Trippin' keeps a spell waiting."""
    kinds = [*tables(dealt=[True]).args[1], *tables(["trippin"], dealt=[False]).args[1]]
    return pytest.mark.parametrize("sit_with", kinds, indirect=True)(test)


def aimed_at_bears(sit_with, spell, *also):
    table = sit_with("Grizzly Bears", spell)
    bears = table.play("Bo", "Grizzly Bears")
    table.cast("Ann", spell, targets=[bears, *also])
    return table, bears


@with_a_stack
@pytest.mark.parametrize("also", [["Bo"], []], ids=["named", "not named"])
def test_a_spell_that_loses_one_of_two_targets_resolves(sit_with, also):
    table, bears = aimed_at_bears(sit_with, "Cunning Strike", *also)
    table.do("move", "Bo", card_id=bears, to="graveyard")
    assert "Cunning Strike resolves." in table.make(table.moves("resolve")["Resolve"]).message
    assert [target for effect in table.state.effects for target in effect.targets] == also


@with_a_stack
@pytest.mark.parametrize("zones", [["graveyard"], ["hand"], ["exile", "board"]])
def test_a_spell_whose_only_target_has_gone_fizzles(sit_with, zones):
    table, bears = aimed_at_bears(sit_with, "Shock")
    for zone in zones:
        table.do("move", "Bo", card_id=bears, to=zone)
    assert "Shock fizzles" in table.make(table.moves("resolve")["Fizzle"]).message
    assert (table.state.stack, table.state.effects) == ((), ())


@with_a_stack
@pytest.mark.parametrize(
    ("ability", "fate"),
    [
        ("protection from red", "fizzles"),
        ("protection from instants", "fizzles"),
        ("hexproof", "fizzles"),
        ("protection from blue", "resolves"),
    ],
)
def test_a_spell_whose_only_target_gains_protection_from_it_fizzles(sit_with, ability, fate):
    table, bears = aimed_at_bears(sit_with, "Shock")
    table.do("boost", "Bo", card_id=bears, ability=ability)
    assert f"Shock {fate}" in table.do("resolve").message


@with_a_stack
def test_a_spell_fizzles_too_when_its_caster_moves_on(sit_with):
    table, bears = aimed_at_bears(sit_with, "Pacifism")
    table.do("move", "Bo", card_id=bears, to="graveyard")
    message = table.do("resolve" if table.variant.id == "trippin" else "end-turn", "Ann").message
    assert ("fizzle" in message, table.board) == (True, {})


@tables([*MENTAL, "real"], dealt=[False])
def test_a_real_spell_at_a_target_with_protection_fizzles_at_once(sit_with):
    table = sit_with()
    knight = table.play("Bo", "Black Knight")
    assert "fizzles" in table.cast("Ann", "Pacifism", targets=[knight]).message
    assert list(table.board) == ["Black Knight"]


@with_a_stack
def test_the_table_may_resolve_a_spell_anyway(sit_with):
    table, bears = aimed_at_bears(sit_with, "Pacifism")
    table.do("boost", "Bo", card_id=bears, ability="protection from white")
    assert "Pacifism resolves." in table.do("resolve", anyway=True).message
    assert table.board["Pacifism"]["attached_to"] == bears


@with_a_stack
def test_aim_gives_a_spell_new_targets(sit_with):
    table, bears = aimed_at_bears(sit_with, "Shock")
    table.do("move", "Bo", card_id=bears, to="graveyard")
    with pytest.raises(NoSuchCard):
        table.do("aim", "Ann", targets=["Cy"])
    with pytest.raises(BadInput, match="itself"):
        table.do("aim", "Ann", targets=list(table.state.on_stack))
    assert table.do("aim", "Ann", targets=["bo"]).message == "Ann's Shock targets Bo."
    assert "Shock resolves." in table.do("resolve").message


@tables([*MENTAL, "real"], dealt=[True])
def test_only_legal_targets_are_offered_for_a_spell_with_none(sit_with):
    table = sit_with("Grizzly Bears", "Silver Knight", "Bonesplitter", "Shock")
    bears, *_ = (table.play("Bo", name) for name in ("Grizzly Bears", "Silver Knight", "Bonesplitter"))
    table.cast("Ann", "Shock")
    assert table.moves("aim", "Ann")["Aim"].targets == ((bears, "Ann", "Bo"),)
    table.do("aim", "Ann", targets=[bears])
    assert table.moves("aim", "Ann") == {}
