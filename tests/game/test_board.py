"""The board at a table with cards."""

import pytest

from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import why_doomed
from kitgen.messages.errors import BadInput


@pytest.fixture
def table(sit, full):
    return sit("pangea", full)


def play(table, player, name):
    table.call(player, name)
    return table.view["board"][-1]["card_id"]


def made(table, player, name, **keys):
    """The size and the keywords of a new token."""
    table.do("token", player, name=name, **keys)
    present = table.state.present(table.state.board[-1])
    return present.size, present.keywords


def doom(table, card_id):
    return why_doomed(table.state, table.state.permanent(card_id))


def test_a_called_permanent_is_on_the_board_until_it_moves(table):
    bears = play(table, "Ann", "Grizzly Bears")
    table.call("Ann", "Shock")
    expected = {"player": "Ann", "token": False, "tapped": False, "counters": {}, "size": "2/2"}
    assert list(table.board) == ["Grizzly Bears"]
    assert expected.items() <= table.board["Grizzly Bears"].items()
    table.do("move", card_id=bears, to="exile")
    assert (table.board, table.in_play, len(table.ledger)) == ({}, [], 2)
    table.do("move", card_id=bears, to="board")
    assert table.in_play == ["Grizzly Bears"]


@pytest.mark.parametrize("correction", ["strike", "miscall", "leave-play"])
def test_one_undo_brings_back_both_the_entry_and_its_permanent(table, correction):
    table.do("tap", card_id=play(table, "Ann", "Grizzly Bears"))
    before = table.view
    table.do(correction, entry=1)
    assert table.board == {}
    table.undo()
    assert table.view == before


@pytest.mark.parametrize(
    ("name", "counters"),
    [
        ("Elspeth, Knight-Errant", {"loyalty": 4}),
        ("History of Benalia", {"lore": 1}),
        ("Invasion of Zendikar", {"defense": 3}),
    ],
)
def test_it_enters_with_its_counters(table, name, counters):
    play(table, "Ann", name)
    assert (table.board[name]["counters"], table.board[name]["size"]) == (counters, None)


def test_a_size_is_as_it_stands(table):
    goyf = play(table, "Ann", "Tarmogoyf")
    sizes = []
    for kind, keys in (
        ("set-size", {"power": 3, "toughness": 4}),
        ("counters", {"kind": "+1/+1", "change": 2}),
        ("counters", {"kind": "−1/−1", "change": 1}),
        ("boost", {"power": 3}),
    ):
        table.do(kind, card_id=goyf, **keys)
        sizes.append(table.board["Tarmogoyf"]["size"])
    table.do("end-turn")
    assert sizes == ["3/4", "5/6", "4/5", "7/5"]
    assert (table.board["Tarmogoyf"]["size"], table.board["Tarmogoyf"]["counters"]) == ("4/5", {"+1/+1": 1})


@pytest.mark.parametrize("variant", ["pangea", "real", "trippin"])
def test_ten_poison_decides_the_game(sit, variant):
    table = sit(variant)
    table.do("counters", "Bo", kind="Poison", change=9)
    assert (table.view["players"][1]["counters"], table.view["decided"]) == ({"poison": 9}, None)
    table.do("counters", "Bo", kind="poison", change=1)
    assert table.view["decided"]["winner"] == "Ann"


def test_a_fair_game_knows_only_the_tokens_of_named_cards(table):
    assert made(table, "Ann", "Faerie Rogue") == (None, ())
    play(table, "Bo", "Bitterblossom")
    assert made(table, "Ann", "faerie rogue") == ((1, 1), ("flying",))
    assert made(table, "Ann", "Moth", power=2, toughness=3) == made(table, "Ann", "2/3 Moth") == ((2, 3), ())


def test_a_card_offers_each_of_its_tokens_of_one_name(table):
    play(table, "Ann", "Wurmcoil Engine")
    wurms = (made(table, "Ann", "Wurm", made_by="Wurmcoil Engine", which=n) for n in (0, 1))
    assert {keywords for _, keywords in wurms} == {("deathtouch",), ("lifelink",)}


def test_an_aura_goes_with_its_creature_and_equipment_stays(table):
    bears, aura, sword = (play(table, "Ann", name) for name in ("Grizzly Bears", "Rancor", "Bonesplitter"))
    for card in (aura, sword):
        table.do("attach", card_id=card, to=bears)
    with pytest.raises(BadInput, match="itself"):
        table.do("attach", card_id=bears, to=sword)
    table.do("move", card_id=bears, to="graveyard")
    assert [(each["name"], each["attached_to"]) for each in table.view["board"]] == [("Bonesplitter", None)]


def test_control_the_other_face_and_a_copy(table):
    delver = play(table, "Ann", "Delver of Secrets")
    table.do("turn-face", card_id=delver)
    table.do("control", card_id=delver, to="bo")
    table.do("copy-token", "Ann", card_id=delver)
    board = [(each["name"], each["player"], each["size"], each["token"]) for each in table.view["board"]]
    assert board == [("Insectile Aberration", "Bo", "3/2", False), ("Insectile Aberration", "Ann", "3/2", True)]
    with pytest.raises(NotNow, match="no other face"):
        table.do("turn-face", card_id=play(table, "Ann", "Bonecrusher Giant"))


@pytest.mark.parametrize("variant", ["pangea", "real", "trippin"])
def test_ending_a_turn_passes_it_once_and_untaps_the_next_player(sit, variant):
    table = sit(variant, players=("Ann", "Bo", "Cy"))
    table.do("life", "Bo", change=-60)
    table.do("token", "Cy", name="Soldier")
    table.do("tap", card_id=table.board["Soldier"]["card_id"])
    table.do("end-turn", turn=1)
    with pytest.raises(NotNow, match="ended already"):
        table.do("end-turn", turn=1)
    assert (table.view["turn"], table.view["active"], table.board["Soldier"]["tapped"]) == (2, "Cy", False)


def test_a_real_creature_and_its_tile_are_one(sit, full):
    table = sit("real", full)
    table.do("creature", "Ann", name="Delver of Secrets")
    table.do("token", "Bo", name="Angel", count=2)
    delver, angel, _ = (each["card_id"] for each in table.view["creatures"])
    table.do("attack", card_id=delver)
    table.do("block", card_id=angel, attacker_id=delver)
    table.do("counters", card_id=delver, kind="+1/+1", change=1)
    table.do("turn-face", card_id=delver)
    assert table.state.size_of(table.state.permanent(delver)) == "4/3/2"
    assert [(name, each["size"]) for name, each in table.board.items()] == [
        ("Insectile Aberration", "4/3"),
        ("Angel", "4/4"),
        ("Angel #2", "4/4"),
    ]
    table.do("control", card_id=delver, to="Bo")
    table.do("move", card_id=angel, to="graveyard")
    assert [(each["name"], each["player"]) for each in table.view["creatures"]] == [
        ("Insectile Aberration", "Bo"),
        ("Angel #2", "Bo"),
    ]
    assert table.view["attack"] == []


def test_real_equips_an_artifact_from_the_board(sit):
    table = sit("real")
    table.do("cast", "Ann", name="War Mammoth")
    table.do("cast", "Ann", name="Sol Ring")
    table.do("equip", creature=1, card_id=table.board["Sol Ring"]["card_id"])
    assert {name: each["size"] for name, each in table.board.items()} == {"War Mammoth": "4/4"}


def test_a_permanent_of_trippin_reaches_the_board_as_it_resolves(sit):
    table = sit("trippin")
    for fate in ("counter", "resolve"):
        assert table.board == {}
        table.do("cast", "Ann", name="Wall of Omens")
        table.do(fate)
    assert table.board["Wall of Omens"]["size"] == "0/4"


def test_the_offered_damage_knows_blocks_trample_lifelink_and_infect(table):
    names = ("War Mammoth", "Vampire Nighthawk", "Glistener Elf", "Grizzly Bears")
    mammoth, nighthawk, elf, bears = (play(table, "Ann", name) for name in names)
    for card in (mammoth, nighthawk, elf, bears):
        table.do("attack", card_id=card)
    table.do("block", card_id=play(table, "Bo", "Llanowar Elves"), attacker_id=mammoth)
    table.do("block", card_id=(wall := play(table, "Bo", "Wall of Omens")), attacker_id=bears)
    table.do("move", card_id=wall, to="hand")
    table.do("damage")
    assert (table.lives, table.view["players"][1]["counters"]) == ([22, 16], {"poison": 1})
    with pytest.raises(NotNow, match="Nothing is attacking"):
        table.do("damage")


@pytest.mark.parametrize(
    ("attacker", "blocker", "left"),
    [
        ("Grizzly Bears", "Grizzly Bears", []),
        ("Grizzly Bears", "Wall of Omens", ["Grizzly Bears", "Wall of Omens"]),
        ("Vampire Nighthawk", "Wall of Omens", ["Vampire Nighthawk"]),
        ("White Knight", "Grizzly Bears", ["White Knight"]),
        ("Grizzly Bears", "Youthful Knight", ["Youthful Knight"]),
        ("Youthful Knight", "War Mammoth", ["War Mammoth"]),
    ],
)
def test_the_offered_damage_kills_in_a_plain_fight(sit, starter, attacker, blocker, left):
    table = sit("pangea", starter)
    table.do("attack", card_id=play(table, "Ann", attacker))
    table.do("block", card_id=play(table, "Bo", blocker))
    table.do("damage")
    assert [each.name for each in table.state.board] == left


def test_a_creature_that_first_strike_kills_deals_nothing(sit, starter):
    table = sit("pangea", starter)
    table.do("attack", card_id=play(table, "Ann", "Vampire Nighthawk"))
    table.do("block", card_id=play(table, "Bo", "Baneslayer Angel"))
    table.do("damage")
    assert table.lives == [20, 25]


def test_a_keyword_for_the_turn_or_from_a_counter_counts_in_combat(table):
    bears, wurm = play(table, "Ann", "Grizzly Bears"), play(table, "Ann", "Craw Wurm")
    table.do("boost", card_id=bears, ability="First Strike")
    table.do("counters", card_id=wurm, kind="trample", change=1)
    for attacker, blocker in ((bears, "Runeclaw Bear"), (wurm, "Llanowar Elves")):
        table.do("attack", card_id=attacker)
        table.do("block", card_id=play(table, "Bo", blocker), attacker_id=attacker)
    table.do("damage")
    assert (list(table.board), table.lives) == (["Grizzly Bears", "Craw Wurm"], [20, 15])
    table.do("end-turn")
    assert [(table.state.present(each).keywords, each.damage) for each in table.state.board] == [
        ((), 0),
        (("trample",), 0),
    ]
    with pytest.raises(BadInput, match="“shiny” is no keyword"):
        table.do("boost", card_id=bears, ability="shiny")


def test_damage_before_and_in_combat_adds_up_for_the_turn(table):
    giant, wurm = play(table, "Ann", "Hill Giant"), play(table, "Ann", "Craw Wurm")
    table.do("boost", card_id=giant, damage=2)
    for attacker, blocker in ((giant, "Llanowar Elves"), (wurm, "Grizzly Bears")):
        table.do("attack", card_id=attacker)
        table.do("block", card_id=play(table, "Bo", blocker), attacker_id=attacker)
    table.do("damage")
    assert [(each.name, each.damage, doom(table, each.card_id)) for each in table.state.board] == [
        ("Craw Wurm", 2, None)
    ]
    table.do("boost", card_id=wurm, damage=2)
    assert doom(table, wurm) == "has lethal damage"


def test_a_planeswalker_is_attacked_in_its_players_place(table):
    bears, jace = play(table, "Ann", "Grizzly Bears"), play(table, "Bo", "Jace Beleren")
    for loyalty, why in (({"loyalty": 1}, None), ({}, "has no loyalty left")):
        assert table.do("attack", card_id=bears, against=jace).message.startswith("Grizzly Bears attacks Bo's Jace")
        assert table.do("damage").message == "Combat: Jace Beleren loses 2 loyalty."
        assert (table.board["Jace Beleren"]["counters"], doom(table, jace)) == (loyalty, why)
    table.do("attack", card_id=bears, against=jace)
    table.do("move", card_id=jace, to="graveyard")
    table.do("damage")
    assert table.lives == [20, 20]


def test_a_creature_is_not_doomed_by_a_printed_toughness_of_0(table):
    ballista = play(table, "Ann", "Walking Ballista")
    assert doom(table, ballista) is None
    table.do("boost", card_id=(elves := play(table, "Ann", "Llanowar Elves")), power=-1, toughness=-1)
    assert doom(table, elves) == "has no toughness left"
