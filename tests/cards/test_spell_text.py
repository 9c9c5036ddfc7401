"""What a spell is read to do, from its rules text and from our summary alike."""

import pytest
from msgspec.structs import asdict

from kitgen.cards.abilities.spell_text import deeds_in

READINGS = {
    "Lightning Bolt": {"damage": (3,), "hurts": True},
    "Lightning Helix": {"damage": (3,), "hurts": True, "own_life": (3,)},
    "Orcish Cannonade": {"damage": (2,), "hurts": True, "own_life": (-3,)},
    "Stomp": {"damage": (2,), "hurts": True},
    "Bandage": {},
    "Swift Maneuver": {},
    "Giant Growth": {"boosts": ((3, 3),)},
    "Disfigure": {"boosts": ((-2, -2),), "hurts": True},
    "Lightning Blow": {"keywords": ("first strike",)},
    "Instill Infection": {"counters": (("-1/-1", 1),)},
    "Gods Willing": {},
    "Mana Leak": {"counters_spell": True},
    "Memory Lapse": {"counters_spell": True, "sends_to": ("library",)},
    "Daze": {"counters_spell": True},
    "Repulse": {"sends_to": ("hand",)},
    "Annihilate": {"kills": True},
    "Cerulean Wisps": {"taps": (False,)},
    "Clear Shot": {"boosts": ((1, 1),)},
    "Burnout": {"counters_spell": True},
}


@pytest.mark.parametrize("list_name", ["starter", "full"])
def test_both_lists_read_the_same(request, list_name):
    cards = request.getfixturevalue(list_name)
    deeds = {name: asdict(deeds_in(cards.find(name).face.text)) for name in READINGS}
    assert {name: {key: value for key, value in each.items() if value} for name, each in deeds.items()} == READINGS
