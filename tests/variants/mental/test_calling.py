"""The verdicts, and the rulings that all three kinds of Mental Magic share."""

import pytest

from kitgen.cards.card import Card, Face, Format, Status
from kitgen.cards.query import ListInfo
from kitgen.cards.store.card_list import list_in_memory
from kitgen.messages.errors import BadInput


def test_each_of_the_seven_verdicts_comes_with_a_sentence(mckeown):
    calls = [
        ("Nonesuch", "B", "unknown-card", "No card is called “Nonesuch” in the list of 2026-01-02."),
        ("Wasteland", "B", "not-castable", "Wasteland is a land"),
        ("Mind Twist", "XB", "banned", "Mind Twist is on the banned list."),
        ("Bloodghast", "B", "wrong-cost", "Bloodghast costs {B}{B}, not {B}."),
        ("Duress", "Duress", "as-itself", "Duress cannot be called as itself."),
        ("Duress", "B", "legal", "Ann calls Duress."),
        ("Duress", "B", "already-called", "Ann has called Duress already"),
    ]
    for name, physical, verdict, sentence in calls:
        call = mckeown.call("Ann", name, physical)
        assert call.verdict == verdict
        assert call.message.startswith(sentence)


@pytest.mark.parametrize(
    ("name", "physical", "verdict"),
    [
        ("Nonesuch", "Nonesuch", "unknown-card"),
        ("Wasteland", "Wasteland", "not-castable"),
        ("Shock", "Duress", "banned"),
        ("Duress", "Shock", "wrong-cost"),
        ("Duress", "Duress", "as-itself"),
        ("Duress", "Disfigure", "already-called"),
    ],
)
def test_the_first_verdict_that_applies_is_given(sit, name, physical, verdict):
    tank = sit("tank", house='[tank]\nban = ["Wasteland", "Shock"]')
    for used in ("Wasteland", "Shock"):
        tank.do("record-anyway", entry=tank.call("Bo", used).entry)
    tank.call("Bo", "Duress")
    assert tank.call("Ann", name, physical).verdict == verdict


@pytest.mark.parametrize(
    ("name", "physical"),
    [
        *(("Cancel", typed) for typed in ("1UU", "uu1", "{1}{U}{U}", "1 U U", "u1u")),
        ("Great Idol", "10"),
        ("Twin Sprite", "(w/u)(w/u)"),
        ("Twin Sprite", "U/W W/U"),
        ("Court Sprite", "2 W/U"),
        ("Dismember", "1 B/P B/P"),
        ("Fireball", "rx"),
        ("Frost Idol", "S"),
        ("Void Idol", "C"),
        ("Ornithopter", "0"),
    ],
)
def test_costs_match_symbol_for_symbol_in_any_order(table, name, physical):
    call = table.call("Ann", name, physical)
    assert (call.verdict, call.cost_checked, call.warnings) == ("legal", True, [])


@pytest.mark.parametrize(
    ("name", "physical"),
    [
        ("Counterspell", "1U"),
        ("Fireball", "R"),
        ("Shock", "XR"),
        ("Ornithopter", "Slow Vision"),
        ("Ornithopter", "Wasteland"),
        ("Twin Sprite", "WU"),
        ("Dismember", "1BB"),
        ("Frost Idol", "1"),
        ("Void Idol", "1"),
        ("Void Idol", "S"),
        ("Great Idol", "1"),
    ],
)
def test_mana_value_is_irrelevant_and_every_symbol_is_its_own(table, name, physical):
    assert table.call("Ann", name, physical).verdict == "wrong-cost"


def test_the_physical_card_is_optional(table):
    call = table.call("Ann", "Bloodghast")
    assert (call.verdict, call.cost_checked, call.warnings) == ("legal", False, ["Cost not checked."])
    assert table.view["shown"]["faces"][0]["cost"] == table.view["entries"][0]["cost"] == "{B}{B}"


@pytest.mark.parametrize(("printed", "name"), [("1000 Paper Cuts", "Duress"), ("Grub", "Fog"), ("duress", "Cremate")])
def test_the_physical_card_may_be_given_by_its_printed_name(table, printed, name):
    call = table.call("Ann", name, printed)
    assert (call.verdict, call.cost_checked) == ("legal", True)


def test_as_itself_needs_the_printed_name(tank):
    assert tank.call("Ann", "Shock", "shock").verdict == "as-itself"
    assert tank.call("Ann", "Shock", "R").verdict == "legal"


def test_an_unknown_printed_name_leaves_the_cost_unchecked(table):
    call = table.call("Ann", "Shock", "Nonesuch")
    assert (call.verdict, call.cost_checked) == ("legal", False)
    assert "“Nonesuch”" in call.warnings[0]


@pytest.mark.parametrize("typed", ["{Q}", "2QQ", "1 1 U", "{1}{U", "(w/q)"])
def test_a_malformed_cost_is_bad_input(table, typed):
    with pytest.raises(BadInput, match="is not a mana cost"):
        table.call("Ann", "Shock", typed)


def test_a_cost_that_the_list_lacks_is_legal_and_not_checked(table):
    call = table.call("Ann", "Costless Wonder", "G")
    assert (call.verdict, call.warnings) == ("legal", ["Cost not checked: the card list lacks it."])
    call = table.call("Ann", "Shock", "Costless Wonder")
    assert call.warnings == ["Cost not checked: the card list lacks a cost of Costless Wonder."]


def test_only_a_legal_call_uses_up_a_name(table):
    table.call("Ann", "Bloodghast", "B")
    assert table.ledger == []
    assert table.call("Ann", "Bloodghast", "BB").verdict == "legal"
    assert table.ledger == [("Ann", "Bloodghast")]


def test_every_attempt_is_logged_for_all_to_see(table):
    names = ["Nonesuch", "Wasteland", "Bloodghast", "Duress", "Duress"]
    for name in names:
        table.call("Ann", name, "B")
    assert [entry["card"] for entry in table.view["entries"]] == names


def test_unknown_is_not_illegal_and_an_accepted_name_is_used_up(table):
    call = table.call("Ann", "Brand New Card", "G")
    assert (call.verdict, call.card, call.penalty, table.ledger) == ("unknown-card", None, 0, [])
    table.do("record-anyway", entry=call.entry)
    assert table.ledger == [("Ann", "Brand New Card")]
    assert table.call("Ann", "brand-new card").verdict == "already-called"


def test_a_name_stays_used_up_when_a_newer_list_learns_it(sit, starter, small):
    tank = sit("tank", starter)
    tank.call("Ann", "Night Anvil")
    tank.cards = small
    assert tank.call("Bo", "Day Smith").verdict == "already-called"


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("aether seance", "Æther Séance"),
        ("ÆTHERSÉANCE", "Æther Séance"),
        ("Executioner’s  capsule", "Executioner's Capsule"),
        (" man o war\n", "Man-o'-War"),
    ],
)
def test_spelling_is_not_the_skill(table, typed, card):
    call = table.call("Ann", typed)
    assert (call.verdict, call.card, call.message) == ("legal", card, f"Ann calls {card}.")


@pytest.mark.parametrize("typed", ["Gravecrawer", "Gravecrawller", "Gravecarwler", "Gravecrawlwr"])
def test_a_small_typo_is_mended_and_shown(table, typed):
    assert table.call("Ann", typed).message == f"“{typed}” read as Gravecrawler. Ann calls Gravecrawler."


def test_a_mended_printed_name_is_shown_too(table):
    assert table.call("Ann", "Duress", "Disfigre").message == "“Disfigre” read as Disfigure. Ann calls Duress."


def test_a_typo_close_to_two_cards_is_not_mended_and_names_neither(table):
    call = table.call("Ann", "Marsh Load")
    assert call.verdict == "unknown-card"
    assert "Toad" not in repr(call) and "Road" not in repr(call)


def test_the_starter_list_mends_nothing_and_records_unknown_names_at_once(sit, starter):
    tank = sit("tank", starter)
    call = tank.call("Ann", "Gravecrawer", "B")
    assert (call.verdict, call.recorded, call.warnings) == ("unknown-card", True, ["Not checked."])
    assert tank.call("Bo", "Gravecrawer").verdict == "already-called"
    assert tank.call("Bo", "Nonesuch", "nonesuch").verdict == "as-itself"
    assert tank.ledger == [("Ann", "Gravecrawer")]


@pytest.mark.parametrize(
    ("face", "cost", "other"),
    [
        ("Ice", "1U", "Fire"),
        ("Stomp", "1R", "Bonecrusher Giant"),
        ("Bonecrusher Giant", "2R", "Stomp"),
        ("Night Anvil", "3B", "Day Smith"),
        ("Meek Novice", "W", "Meek Novice // Mighty Abbot"),
        ("Left Twin", "2W", "Left Twin"),
        ("Keen Scholar", "2U", "Keen Scholar // Pop Quiz Time"),
    ],
)
def test_calling_the_face_that_is_cast_uses_up_the_whole_card(table, face, cost, other):
    call = table.call("Ann", face, cost)
    assert (call.verdict, call.card) == ("legal", face)
    assert table.call("Ann", other).verdict == "already-called"


def test_a_split_card_called_whole_is_the_half_that_suits_the_cost(table):
    assert table.call("Ann", "Fire // Ice", "1U").card == "Ice"


@pytest.mark.parametrize(
    "name",
    [
        *("Insectile Aberration", "Mighty Abbot", "Joined Twins", "Pop Quiz Time", "Lead"),
        *("Wasteland", "Forest", "Kazandu Valley", "Slow Vision"),
    ],
)
def test_a_face_that_no_hand_can_cast_is_not_castable(table, name):
    assert table.call("Ann", name).verdict == "not-castable"


def test_a_physical_card_with_two_castable_faces_offers_either_cost(table):
    assert table.call("Ann", "Incinerate", "Fire // Ice").verdict == "legal"
    assert table.call("Ann", "Negate", "Fire").verdict == "legal"
    assert table.call("Ann", "Shock", "Ice").message == "Shock costs {R}, not {1}{R} or {1}{U}."
    assert table.call("Ann", "Giant Spider", "Destined").verdict == "wrong-cost"


def test_the_other_half_of_the_physical_card_is_still_itself(tank):
    assert tank.call("Ann", "Ice", "Fire").verdict == "as-itself"


def test_a_cards_own_name_wins_over_another_cards_face(table):
    assert table.call("Ann", "Bolt Scholar").verdict == "legal"
    call = table.call("Ann", "Lightning Bolt", "R")
    assert (call.verdict, table.view["shown"]["name"]) == ("legal", "Lightning Bolt")


def test_a_card_that_no_format_knows_is_banned_in_pangea_and_warned_of_elsewhere(pangea, tank, mckeown):
    assert pangea.call("Ann", "Rubber Chicken", "G").verdict == "banned"
    for table in (tank, mckeown):
        call = table.call("Ann", "Rubber Chicken", "G")
        assert call.verdict == "legal"
        assert call.warnings == ["No tournament format knows this card: the table decides."]


def test_a_typo_is_never_mended_into_a_card_that_no_format_knows(table):
    assert table.call("Ann", "Rubber Chickn").verdict == "unknown-card"


@pytest.mark.parametrize(
    ("player", "name", "cause"),
    [("Cy", "Shock", "not at this table"), (None, "Shock", "Say which player"), ("Ann", " ?! ", "Type the name")],
)
def test_a_call_needs_a_seated_player_and_a_name(table, player, name, cause):
    with pytest.raises(BadInput, match=cause):
        table.call(player, name)


def list_with(starter, name, cost, **facts):
    card = Card(name=name, faces=(Face(name=name, mana_cost=cost, type_line="Enchantment"),), **facts)
    return list_in_memory([*starter, card], ListInfo(source="Scryfall", date="2019-09-20"))


def test_a_colour_is_a_cost_and_no_slip_in_a_name(sit, starter):
    pangea = sit("pangea", list_with(starter, "Greed", "{3}{B}"))
    call = pangea.call("Ann", "Giant Growth", "green")
    assert (call.verdict, call.physical, call.cost_checked) == ("legal", "{G}", True)
    assert call.message.startswith("“green” read as {G}.")
    assert pangea.call("Ann", "Counterspell", "Blue, blue").physical == "{U}{U}"
    assert pangea.call("Bo", "Giant Growth", "Greed").verdict == "wrong-cost"


@pytest.mark.parametrize(("typed", "near"), [("two green", "Two Greed"), ("three", "Threw"), ("instant", "Instand")])
def test_a_description_is_never_mended_into_a_card(sit, starter, typed, near):
    call = sit("pangea", list_with(starter, near, "{3}{B}")).call("Ann", "Giant Growth", typed)
    assert (call.verdict, call.cost_checked) == ("legal", False)


@pytest.mark.parametrize("typed", ["B/", "/P", "/", "W/W", "U1U2", "b//g"])
def test_half_a_symbol_from_the_pad_is_bad_input(table, typed):
    with pytest.raises(BadInput, match="not a mana cost"):
        table.call("Ann", "Duress", typed)


def test_a_land_called_as_a_spell_is_told_the_way_out(pangea, tank, mckeown):
    for table, basic in ((pangea, "as a Pangea"), (tank, "land deck"), (mckeown, "as a Multi-Land")):
        call = table.call("Ann", "Forest")
        assert basic in call.message
        assert not call.may_name_land
        assert table.call("Ann", "Wasteland").may_name_land is (table is not pangea)


def test_a_card_newer_than_the_list_is_banned_with_no_penalty(sit, starter):
    nowhere = dict.fromkeys(Format, Status.NOT_LEGAL)
    cards = list_with(starter, "Coming Giant", "{2}{R}", statuses=nowhere, is_preview=True)
    call = sit("pangea", cards).call("Ann", "Coming Giant", "2R")
    assert (call.verdict, call.penalty) == ("banned", 0)
    assert "newer than the card list" in call.message
    assert "newer than the card list" in sit("tank", cards).call("Ann", "Coming Giant", "2R").warnings[0]
    banning = sit("pangea", cards, house='[pangea]\nban = ["Coming Giant"]')
    assert banning.call("Ann", "Coming Giant", "2R").penalty == 2
