"""Parts of a list that look like something else: a cell's end, a count, a card, a remark or a token."""

import pytest

from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput
from tests.decks.formats.test_formats import piles

ALELA, RETURN, SWORD = "Alela, Artful Provocateur", "Rakdos's Return", "Sword of Fire and Ice"
CUBE = {"Wrath of God": 1, "Grave Titan": 1, "Watery Grave": 1}
SKINNED = (
    '"Wrath of God","WHITE","SPELL","4",\n"Grave Titan","BLACK","CREATURE","6",\n"Watery Grave","NONE","LAND","0",'
)
MANABOX = (
    "Name,Set code,Set name,Collector number,Foil,Rarity,Quantity,ManaBox ID,Scryfall ID,Purchase price,Misprint,"
    "Altered,Condition,Language,Purchase price currency"
)


def read(text, cards):
    """The main deck and the warnings of a list that has no sideboard."""
    deck = read_deck(text.encode(), cards)
    assert not deck.sideboard
    return piles(deck)[0], " ".join(deck.warnings)


@pytest.mark.parametrize(
    ("text", "main"),
    [
        (
            "2 Rakdos&#39;s Return\n1 Sword of Fire &amp; Ice\n1 Minsc &amp; Boo, Timeless Heroes\n4 Opt",
            {RETURN: 2, SWORD: 1, "Minsc & Boo, Timeless Heroes": 1, "Opt": 4},
        ),
        ("2&nbsp;Rakdos&amp;#x27;s Return\n1 SWORD OF FIRE &AMP; ICE", {RETURN: 2, SWORD: 1}),
        ("Name;Count\nRakdos&apos;s Return;2\nSword of Fire &amp; Ice;3", {RETURN: 2, SWORD: 3}),
        ('Name,Count\n"Kongming, &quot;Sleeping Dragon&quot;",2', {'Kongming, "Sleeping Dragon"': 2}),
        ("Name,Count\nAlela&#44; Artful&#10;Provocateur,2", {ALELA: 2}),
        ("Name;Box;Count\nOpt;R&D;4", {"Opt": 4}),
    ],
)
def test_an_html_entity_is_its_sign_and_parts_no_cells(full, text, main):
    assert read(text, full) == (main, "")


@pytest.mark.parametrize(
    ("text", "main"),
    [
        (SKINNED, CUBE),
        (f"```csv\n{SKINNED}\n```", CUBE),
        ("Wrath of God,4\nGrave Titan,6\nWatery Grave,0", CUBE),
        ("4\tWrath of God\tWhite\n6\tGrave Titan\tBlack\n0\tWatery Grave\tLand", CUBE),
        ("Wrath of God,White,4\nFire // Ice,Gold,4\nOpt,Blue,1", {"Wrath of God": 1, "Fire // Ice": 1, "Opt": 1}),
    ],
)
def test_unlabelled_numbers_that_agree_with_the_costs_are_mana_values(full, text, main):
    cards, said = read(text, full)
    assert cards == main
    assert "read as mana values" in said


def test_mana_values_are_known_on_the_starter_list_and_under_an_unknown_heading(starter, full):
    assert read(SKINNED, starter)[0] == CUBE
    assert read("Name,CC\nWrath of God,4\nGrave Titan,6\nWatery Grave,0", full)[0] == CUBE


@pytest.mark.parametrize(
    "text",
    [
        "Wrath of God,4\nCounterspell,2",
        "4,Wrath of God,White\n2,Counterspell,Blue",
        "Name,Colour,Count\nWrath of God,White,4\nCounterspell,Blue,2",
    ],
)
def test_counts_that_equal_mana_values_by_chance_stay_counts(full, text):
    assert read(text, full) == ({"Wrath of God": 4, "Counterspell": 2}, "")


@pytest.mark.parametrize(
    "text",
    [
        f"COMMANDER: 1 {ALELA}\n4 Island\n\nDisplay Commander\n1 {ALELA} [foil]",
        f"// Display Commander\n1 {ALELA} *CMDR*\n\n1 {ALELA}\n4 Island",
        f"1 {ALELA}\n4 Island\nDisplay Commander: 1 {ALELA}",
        f'Name,Count,Board\n"{ALELA}",1,commander\nIsland,4,main\n"{ALELA}",1,displayCommander',
    ],
)
def test_a_display_commander_is_left_out_and_reported(full, text):
    cards, said = read(text, full)
    assert cards == {ALELA: 1, "Island": 4}
    assert "left out 1 card meant for display" in said


def test_an_oversized_printing_beside_a_name_is_still_played(full):
    assert read(f"1 {ALELA} (oversized)", full)[0] == {ALELA: 1}


def test_a_planar_deck_is_left_out(starter):
    assert read("4 Island\n\nPlanar Deck\n1 Naya", starter)[0] == {"Island": 4}


@pytest.mark.parametrize(
    "text",
    [
        "1 Morgul-Knife // Shadowspear",
        "1x Morgul-Knife / Shadowspear (LTC) 353",
        "Name,Qty\nMorgul-Knife//Shadowspear,1",
    ],
)
def test_a_nickname_before_a_name_gives_that_card_and_says_so(full, text):
    cards, said = read(text, full)
    assert cards == {"Shadowspear": 1}
    assert "as Shadowspear." in said


def test_a_remark_that_names_a_card_does_not_take_the_line(full, starter):
    assert read("4 Opt // Ponder", full)[0] == {"Opt": 4}
    assert "Sacrifice" not in read("4 Lightning Blot // Sacrifice", full)[0]
    assert read("4 Teapot Blast // burn", full)[0] == {"Teapot Blast // burn": 4}
    assert "Counterspell" not in read("4 Tale's End // Counterspell", starter)[0]


@pytest.mark.parametrize("text", ["1 Wear & Tear", "1x Wear &amp; Tear (DGM) 135", "Name,Qty\nWear and Tear,1"])
def test_an_ampersand_joins_the_halves_of_a_split_card(full, text):
    assert read(text, full)[0] == {"Wear // Tear": 1}


@pytest.mark.parametrize("card_list", ["full", "starter"])
@pytest.mark.parametrize(
    ("row", "kept"),
    [
        ("Sacred Cat,Token Creature - Zombie Cat,akh", {"Sacred Cat": 1}),
        ("Sacred Cat,Token Creature — Zombie Cat,Amonkhet", {"Sacred Cat": 1}),
        ("Sacred Cat,Token Creature - Zombie Cat,takh", {}),
        ("Sacred Cat,Token Creature - Zombie Cat,Amonkhet Tokens", {}),
        ("Sacred Cat,Token Creature - Zombie Cat,", {}),
        ("Zombie,Token Creature - Zombie,akh", {}),
        ("Zombie,Token,akh", {}),
    ],
)
def test_a_card_with_its_tokens_type_is_the_card_if_its_set_is_no_token_set(request, card_list, row, kept):
    cards = request.getfixturevalue(card_list)
    assert read(f"name,Type,Set\n{row}\nIsland,Land,akh", cards)[0] == kept | {"Island": 1}


@pytest.mark.parametrize(
    "text",
    [
        MANABOX,
        f"My binder\n{MANABOX}\n,,,\n",
        f"{MANABOX}\nTotal: 0",
        MANABOX.replace(",", "\t"),
        "Count,Name",
        "Name;Foil",
    ],
)
def test_a_header_with_no_rows_holds_no_cards(full, text):
    with pytest.raises(BadInput, match="holds no cards"):
        read(text, full)


def test_a_stray_header_under_a_list_takes_no_cards_away(full):
    assert read("4 Opt\n4 Zap\nCount,Name", full)[0] == {"Opt": 4, "Zap": 4}


def test_a_second_card_behind_slashes_is_reported_and_a_comment_is_not(full):
    deck = read_deck(b"1 Opt // Shock\n1 Duress // for the mirror\n1 Fire // Ice", full)
    assert [entry.name for entry in deck.main] == ["Opt", "Duress", "Fire // Ice"]
    assert deck.warnings == ("Line 1: the second name, “Shock”, is ignored. Give each card a line of its own.",)
