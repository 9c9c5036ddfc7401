"""What a resolved spell offers to do, at a table that moves its own cards."""

import pytest

from kitgen.cards.abilities.reading import script_of
from kitgen.game.rules.declaring import combat_reminders
from kitgen.game.rules.effects import moves_for

# Ann casts each at these: her own 2/2, Bo's tapped 3/3, Bo's spell, or Bo. The last list of buttons is her own.
BUTTONS = {
    "Lightning Bolt": ({"foe": ["Graveyard"]}, []),
    "Lightning Helix": ({"Bo": ["Bo loses 3"]}, ["Ann gains 3"]),
    "Orcish Cannonade": ({"foe": ["2 damage"]}, ["Ann loses 3"]),
    "Burst Lightning": ({"foe": ["Graveyard", "2 damage"]}, []),
    "Cunning Strike": ({"Bo": ["Bo loses 2"], "foe": ["2 damage"]}, []),
    "Bandage": ({"own": []}, []),
    "Swift Maneuver": ({"Bo": []}, []),
    "Giant Growth": ({"own": ["+3/+3"]}, []),
    "Disfigure": ({"own": ["−2/−2", "Graveyard"]}, []),
    "Afflict": ({"foe": ["−1/−1"]}, []),
    "Lightning Blow": ({"own": ["First strike"]}, []),
    "Instill Infection": ({"foe": ["-1/-1 counter"]}, []),
    "Gods Willing": ({"own": []}, []),
    "Mana Leak": ({"spell": ["Opt is countered"]}, []),
    "Daze": ({"spell": ["Opt is countered"]}, []),
    "Burnout": ({"spell": ["Opt is countered"]}, []),
    "Memory Lapse": ({"spell": ["To top of library"]}, []),
    "Remand": ({"spell": ["To hand"]}, []),
    "Repulse": ({"foe": ["To hand"]}, []),
    "Annihilate": ({"foe": ["Graveyard"]}, []),
    "Swords to Plowshares": ({"foe": ["Exile"]}, []),
    "Acrobatic Maneuver": ({"own": []}, []),
    "Cerulean Wisps": ({"foe": ["Untap"]}, []),
    "Clear Shot": ({"own": ["+1/+1"], "foe": ["Graveyard"]}, []),
    "Rabid Bite": ({"own": [], "foe": ["Graveyard"]}, []),
}


def token(table, player, size):
    table.do("token", player, name="Golem", power=size, toughness=size)
    return table.state.board[-1].card_id


def ready(sit, cards, name):
    table = sit("real", cards, cardless=True, decks=[f"40 {name}", "40 Opt"])
    things = {"own": token(table, "Ann", 2), "foe": token(table, "Bo", 3), "Bo": "Bo"}
    table.do("tap", card_id=things["foe"])
    return table, things


def labels(table):
    return [[each.label for each in moves] for moves in moves_for(table.state, table.state.effects[-1]).values()]


@pytest.mark.parametrize("list_name", ["starter", "full"])
@pytest.mark.parametrize("name", BUTTONS)
def test_each_target_gets_what_the_spell_does_to_it(sit, request, list_name, name):
    table, things = ready(sit, request.getfixturevalue(list_name), name)
    by_target, own = BUTTONS[name]
    if "spell" in by_target:
        table.do("cast", "Bo", card_id=things.setdefault("spell", table.held("Bo")))
    table.do("cast", "Ann", card_id=table.held("Ann"), targets=[things[each] for each in by_target])
    table.do("resolve")
    assert labels(table) == [*by_target.values(), own]


def test_the_target_that_is_left_does_not_take_the_part_of_one_that_has_gone(sit, starter):
    table, things = ready(sit, starter, "Clear Shot")
    table.do("cast", "Ann", card_id=table.held("Ann"), targets=[things["own"], things["foe"]])
    table.do("move", "Bo", card_id=things["own"], to="exile")
    table.do("resolve")
    assert "+1/+1" not in labels(table)[0]


def test_what_would_die_is_exiled_if_the_spell_says_so(sit, full):
    table, things = ready(sit, full, "Magma Spray")
    table.do("cast", "Ann", card_id=table.held("Ann"), targets=[things["own"]])
    table.do("resolve")
    assert labels(table) == [["Exile"], []]


def test_a_card_with_another_cost_from_hand_is_not_offered_from_the_graveyard(sit, starter):
    table, _ = ready(sit, starter, "Daze")
    table.do("move", "Ann", card_id=(daze := table.held("Ann")), to="graveyard")
    assert daze not in [each.action["card_id"] for each in table.game.view("Ann").moves("cast")]


@pytest.mark.parametrize("variant", ["pangea", "real"])
def test_a_real_instant_or_sorcery_with_no_target_is_not_read(sit, full, variant):
    table = sit(variant, full)
    script_of.cache_clear()
    for name in ("Searing Wind", "Tidal Flats", "Stone Rain"):
        table.do("cast" if variant == "real" else "call", "Ann", name=name)
    assert (script_of.cache_info().misses, [each.name for each in table.state.board]) == (1, ["Tidal Flats"])


@pytest.mark.parametrize("variant", ["pangea", "real"])
def test_real_cards_show_their_sizes_under_lords_and_anthems(sit, full, variant):
    table = sit(variant, full)
    for player, name in (("Bo", "Coral Merfolk"), ("Ann", "Lord of Atlantis"), ("Ann", "Glorious Anthem")):
        table.do("cast" if variant == "real" else "call", player, name=name)
    assert [each["size"] for each in table.view["board"]] == ["3/2", "3/3", None]


def test_a_combat_tells_of_a_card_in_it_that_cannot_be_read(sit, starter):
    table = sit("pangea", starter)
    table.do("call", "Ann", name="Benalish Hero")
    table.do("attack", card_id="c1")
    assert "cannot read all of Benalish Hero" in combat_reminders(table.state)
