"""The referee over every real card."""

import random
import string

import pytest

from kitgen.cards.card import Format, Status
from tests.playing import Done


def test_every_castable_legacy_card_is_legal_from_its_own_cost_bar_the_bans(sit, full):
    pangea, refused, called = sit("pangea", full), {}, 0
    for card in full:
        for face in card.castable_faces if card.statuses.get(Format.LEGACY) is Status.LEGAL else ():
            call = Done(pangea.decide("call", "Ann", name=face.name, **{"from": face.mana_cost}))
            called += 1
            if (call.verdict, call.cost_checked, call.card) != ("legal", face.mana_cost is not None, face.name):
                refused[face.name] = call.verdict
    assert called > 28_000
    assert refused == dict.fromkeys(["Exploration", "Hallowed Ground", "Trade Routes"], "banned")


@pytest.mark.parametrize(
    ("name", "cost", "verdict"),
    [
        ("Akki Lavarunner", "3R", "legal"),
        ("Tok-Tok, Volcano Born", "3R", "not-castable"),
        ("Bruna, the Fading Light", "5WW", "legal"),
        ("Brisela, Voice of Nightmares", "", "not-castable"),
        ("Tibalt, Cosmic Impostor", "5BR", "legal"),
        ("Ancestral Vision", "0", "not-castable"),
        ("Dryad Arbor", "", "not-castable"),
        ("Icehide Golem", "S", "legal"),
        ("Spectral Procession", "2/W 2/W 2/W", "legal"),
        ("lim duls vault", "BU", "legal"),
        ("Æther Vial", "1", "legal"),
    ],
)
def test_real_cards_of_awkward_kinds(sit, full, name, cost, verdict):
    assert sit("tank", full).call("Ann", name, cost).verdict == verdict


@pytest.mark.parametrize(
    "name", ["Eldrazi Spawn", "Ajani Steadfast Emblem", "Academy at Tolaria West", "Birds of Paradise Avatar"]
)
def test_real_cards_only(sit, full, name):
    assert sit("tank", full).call("Ann", name).verdict == "unknown-card"


@pytest.mark.parametrize(("name", "cost"), [("Llanowar Elves", "G"), ("Tarmogoyf", "1G"), ("Ajani's Pridemate", "1W")])
def test_a_token_never_shadows_a_real_card_of_its_name(sit, full, name, cost):
    assert sit("pangea", full).call("Ann", name, cost).verdict == "legal"


def test_mckeowns_bans_follow_from_real_rules_text(sit, full):
    mckeown = sit("mckeown", full)
    for name in ("Jeweled Bird", "Darkpact", "Mystical Tutor", "Goblin Matron", "Land Tax", "Gamble"):
        assert mckeown.call("Ann", name).verdict == "banned", name
    for name in ("Natural Order", "Eternal Dragon", "Muddle the Mixture", "Entomb"):
        assert "in spirit" in mckeown.call("Ann", name).warnings[-1], name


def test_one_slip_in_a_long_name_is_nearly_always_read_right(sit, full):
    tank, dice = sit("tank", full), random.Random(3)
    names = [c.front.name for c in full if not c.is_outsider and sum(map(str.isalpha, c.front.name)) >= 8]
    right = wrong = 0
    for name in dice.sample(names, 2000):
        at = dice.choice([at for at in range(len(name) - 1) if name[at].isalpha()])
        head, letter, after, tail = name[:at], name[at], name[at + 1], name[at + 2 :]
        slip = dice.choice([after, letter * 2 + after, after + letter, dice.choice(string.ascii_lowercase) + after])
        read = Done(tank.decide("call", "Ann", name=head + slip + tail)).card
        right += read == name
        wrong += read not in (name, None)
    assert right >= 1980 and wrong <= 2


def test_no_card_has_a_size_that_spells_out_none(full):
    assert [face.name for card in full for face in card.faces if "None" in face.size] == []
