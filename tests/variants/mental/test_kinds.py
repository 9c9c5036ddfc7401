"""What is particular to each kind of Mental Magic."""

import pytest

from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput


def test_pangea_uses_up_a_name_for_that_player_only(pangea):
    assert pangea.call("Ann", "Gravecrawler", "Executioner's Capsule").verdict == "legal"
    assert pangea.call("Ann", "Gravecrawler").verdict == "already-called"
    assert pangea.call("Bo", "Gravecrawler").verdict == "legal"


def test_pangea_lets_a_card_be_called_as_itself(pangea):
    assert pangea.call("Ann", "Executioner's Capsule", "Executioner's Capsule").verdict == "legal"


@pytest.mark.parametrize("name", ["Hallowed Ground", "Trade Routes", "Exploration"])
def test_pangea_bans_three_cards_that_tank_allows(pangea, tank, name):
    assert (pangea.call("Ann", name).verdict, tank.call("Ann", name).verdict) == ("banned", "legal")


@pytest.mark.parametrize("name", ["Black Lotus", "Commander's Pet"])
def test_not_legal_in_legacy_covers_banned_and_never_legal_cards(pangea, name):
    call = pangea.call("Ann", name)
    assert (call.verdict, call.message) == ("banned", f"{name} is not legal in Legacy.")


def test_a_list_with_no_legacy_status_says_so(pangea):
    call = pangea.call("Ann", "Unrated Wonder", "G")
    assert (call.verdict, call.warnings) == ("legal", ["Legacy status not checked: the card list does not say."])


def test_playing_a_card_as_printed_uses_up_its_name(pangea):
    assert pangea.do("play-as-printed", "Ann", name="Deep Analysis").warnings == []
    assert pangea.call("Ann", "Deep Analysis").verdict == "already-called"


def test_playing_as_printed_is_refused_if_that_player_used_the_name(pangea):
    pangea.call("Ann", "Deep Analysis")
    assert pangea.do("play-as-printed", "Ann", name="Deep Analysis").verdict == "already-called"
    assert pangea.do("play-as-printed", "Bo", name="Deep Analysis").verdict == "legal"


@pytest.mark.parametrize("name", ["Lead", "Sexton's Ghost", "Slow Vision"])
def test_aftermath_disturb_and_costless_cards_may_be_played_as_printed(pangea, name):
    assert pangea.call("Ann", name).verdict == "not-castable"
    assert pangea.do("play-as-printed", "Ann", name=name).verdict == "legal"


@pytest.mark.parametrize("name", ["Insectile Aberration", "Mighty Abbot", "Joined Twins", "Pop Quiz Time", "Tundra"])
def test_a_face_that_is_never_cast_cannot_be_played_as_printed(pangea, name):
    assert pangea.do("play-as-printed", "Ann", name=name).verdict == "not-castable"


def test_pangea_is_best_of_three_and_decks_swap_between_games(pangea):
    seen = []
    for winner in ("Ann", None, "Bo", "Ann", "Bo"):
        assert not pangea.view["match"]["swap_decks"]
        pangea.do("end", winner=winner)
        match = pangea.view["match"]
        seen.append((match["game"], *match["wins"].values(), match["winner"], match["swap_decks"]))
        pangea.do("rematch")
    assert seen == [
        (1, 1, 0, None, True),
        (2, 1, 0, None, True),
        (3, 1, 1, None, True),
        (4, 2, 1, "Ann", False),
        (1, 0, 1, None, True),
    ]


def test_decks_do_not_swap_after_a_cube_draft(sit):
    pangea = sit("pangea", cube_draft=True)
    pangea.do("end", winner="Ann")
    assert pangea.view["match"]["swap_decks"] is False


def test_tank_and_mckeown_are_single_games_with_names_used_up_for_the_table(tank, mckeown):
    for table in (tank, mckeown):
        table.call("Ann", "Lightning Bolt", "Raging Goblin")
        assert table.call("Bo", "Lightning Bolt").verdict == "already-called"
        assert table.call("Bo", "Raging Goblin", "Raging Goblin").verdict == "as-itself"
        assert table.view["match"] is None


def test_tank_warns_of_targeted_land_destruction_but_not_of_global(tank):
    call = tank.call("Ann", "Stone Rain", "2R")
    assert (call.verdict, call.warnings) == ("legal", ["The only lands that it may target are named nonbasics."])
    assert tank.call("Ann", "Armageddon", "3W").warnings == []


def test_a_tank_tutor_finds_only_the_physical_cards_printed_type(tank):
    reminder = "A search finds only a card of the physical card's printed type"
    assert tank.call("Ann", "Vampiric Tutor", "Dark Ritual").warnings == [f"{reminder} (instant)."]
    assert tank.call("Ann", "Demonic Tutor", "1B").warnings == [f"{reminder}."]


def test_tank_land_names_repeat_and_stay_out_of_the_ledger(tank):
    assert [tank.do("name-land", player, name="Tundra").verdict for player in ("Ann", "Bo")] == ["legal"] * 2
    assert (tank.ledger, tank.in_play) == ([], ["Tundra", "Tundra"])


def test_a_reshuffle_frees_every_name_but_those_ticked_as_in_play(tank):
    pup, _, _ = (tank.call("Ann", name) for name in ("Jackal Pup", "Kird Ape", "Shock"))
    assert tank.do("reshuffle", in_play=[pup.entry]).message.endswith("frees 2 names.")
    assert (tank.ledger, tank.in_play) == ([("Ann", "Jackal Pup")], ["Jackal Pup"])
    verdicts = [tank.call("Bo", name).verdict for name in ("Jackal Pup", "Kird Ape", "Shock")]
    assert verdicts == ["already-called", "legal", "legal"]


def test_a_reshuffle_with_no_ticks_given_keeps_what_is_shown_in_play(tank):
    pup, _ = tank.call("Ann", "Jackal Pup"), tank.call("Ann", "Kird Ape")
    tank.do("leave-play", entry=pup.entry)
    tank.do("reshuffle")
    assert tank.ledger == [("Ann", "Kird Ape")]
    tank.do("reshuffle", in_play=[])
    assert tank.ledger == []


def test_a_reshuffle_counts_names_and_not_entries(tank):
    first = tank.call("Ann", "Kird Ape")
    tank.do("record-anyway", entry=tank.call("Bo", "Kird Ape").entry)
    assert tank.do("reshuffle", in_play=[first.entry]).message.endswith("frees 0 names.")


def test_only_a_permanent_or_an_unknown_card_can_be_ticked(sit, starter):
    tank = sit("tank", starter)
    shock, unknown = tank.call("Ann", "Shock"), tank.call("Ann", "Nonesuch")
    with pytest.raises(NotNow, match="Shock is not a permanent"):
        tank.do("reshuffle", in_play=[shock.entry])
    tank.do("reshuffle", in_play=[unknown.entry])
    assert tank.ledger == [("Ann", "Nonesuch")]


def test_mckeown_names_each_nonbasic_once(mckeown):
    assert mckeown.do("name-land", "Ann", name="Tundra").verdict == "legal"
    assert mckeown.do("name-land", "Bo", name="Tundra").verdict == "already-called"
    assert mckeown.ledger == [("Ann", "Tundra")]


def test_only_a_nonbasic_land_can_be_named(mckeown):
    verdicts = [mckeown.do("name-land", "Ann", name=name).verdict for name in ("Forest", "Shock", "Kazandu Valley")]
    assert verdicts == ["not-castable", "not-castable", "legal"]
    assert mckeown.call("Bo", "Kazandu Mammoth").verdict == "already-called"


def test_a_face_whose_type_the_list_lacks_may_be_named_as_a_land(mckeown):
    call = mckeown.do("name-land", "Ann", name="Blank Bog")
    assert (call.verdict, call.warnings) == ("legal", ["Not checked that it is a land: the card list lacks its type."])


def test_a_land_may_be_named_as_itself_since_its_printed_name_is_not_asked(mckeown):
    with pytest.raises(BadInput, match="there is no key “from”"):
        mckeown.do("name-land", "Ann", name="Tundra", **{"from": "Tundra"})
    assert mckeown.do("name-land", "Ann", name="Tundra").warnings == []


@pytest.mark.parametrize(
    "name",
    [
        *("Mind Twist", "Ring of Ma'ruf", "Shahrazad", "Falling Star", "Chaos Orb", "Divine Intervention"),
        *("Jester's Cap", "Contract from Below", "Demonic Tutor", "Enlightened Tutor", "Survival of the Fittest"),
    ],
)
def test_mckeown_bans_his_list_ante_cards_and_tutors(mckeown, tank, name):
    assert (mckeown.call("Ann", name).verdict, tank.call("Ann", name).verdict) == ("banned", "legal")


@pytest.mark.parametrize(("name", "cost"), [("Rampant Growth", "1G"), ("Cycling Ox", "4W")])
def test_any_other_search_is_legal_with_a_warning(mckeown, name, cost):
    call = mckeown.call("Ann", name, cost)
    assert call.verdict == "legal"
    assert ["in spirit" in warning for warning in call.warnings] == [True]


@pytest.mark.parametrize("name", ["Black Lotus", "Ancestral Recall"])
def test_black_lotus_and_ancestral_recall_are_legal_in_mckeown(mckeown, name):
    assert mckeown.call("Ann", name).verdict == "legal"


def test_a_card_called_anew_needs_the_same_cost_the_same_type_and_an_unused_name(mckeown):
    names = ("Goblin Piker", "Shock", "Kird Ape", "Kird Ape")
    calls = [mckeown.call_anew("Ann", name, "Raging Goblin") for name in names]
    assert [(call.verdict, call.wrong_type) for call in calls] == [
        ("wrong-cost", False),
        ("wrong-cost", True),
        ("legal", False),
        ("already-called", False),
    ]


def test_a_card_that_returns_itself_needs_only_the_cost(mckeown):
    assert mckeown.call_anew("Ann", "Ashen Ghoul", "Duress").verdict == "wrong-cost"
    assert mckeown.call_anew("Ann", "Ashen Ghoul", "Zombify").verdict == "legal"


def test_a_card_that_shows_only_a_cost_also_shows_a_type(mckeown):
    assert mckeown.call_anew("Ann", "Kird Ape", "R", "instant").wrong_type
    assert mckeown.call_anew("Ann", "Kird Ape", "R", "artifact creature").warnings == []
    assert "type not checked" in mckeown.call_anew("Ann", "Jackal Pup", "R").warnings[0]
    with pytest.raises(BadInput, match="The printed type is creature"):
        mckeown.call_anew("Ann", "Mogg Fanatic", "R", "goblin")


def test_a_variant_takes_only_its_own_actions(pangea, tank, mckeown):
    for table, kind in ((pangea, "name-land"), (tank, "play-as-printed"), (mckeown, "reshuffle")):
        with pytest.raises(BadInput, match="at this table is one of"):
            table.do(kind, "Ann")
