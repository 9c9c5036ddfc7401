"""One small deck as each program writes it, and the parts of a list that are not its main deck."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.decks.reading import read_deck
from kitgen.messages.errors import BadInput

DECK = ({"Lightning Bolt": 4, "Island": 36}, {"Duress": 2})
FORMATS = {
    "mtgo": "4 Lightning Bolt\n36 Island\n\n2 Duress\n",
    "double-spaced": "4 Lightning Bolt\n\n36 Island\n\n\n\n2 Duress\n",
    "arena": "About\nName Bolts\n\nDeck\n4 Lightning Bolt (STA) 42\n36 Island (DAR) 254\n\nSideboard\n"
    "2 Duress (M19) 94",
    "moxfield": "4 Lightning Bolt (PLST) M10-146 *F* #!Burn #To buy\n36 Island (UNF) 236★\n\nSIDEBOARD:\n2 Duress *E*",
    "archidekt": "2x Duress (m19) 94 [Sideboard{noDeck}]\n4x Lightning Bolt (m10) 146 *F* [Burn,Maybeboard{noDeck}]\n"
    "36x Island (unf) 236 [Land] ^Have,#37d67a^",
    "archidekt-headings": "Sideboard\n2x Duress (m19) 94 [Sideboard]\n\nTokens\n4x Lightning Bolt (m10) 146 [Tokens]\n"
    "\nMaybeboard\n36x Island (unf) 236 [Maybeboard]",
    "sorted-headings": "Land\n36x Island\n\nSideboard\n2x Duress\n\nSorcery\n4x Lightning Bolt",
    "deckstats": "//NAME: Bolts\n//Main\n4 [M10#146] Lightning Bolt # !Foil\n\n//Mana\n36 Island\n\nSB: 2 [M19] Duress",
    "tappedout": "Instant (4)\n4x Lightning Bolt (M10) *f*\n\nLand (36)\n36x Island\n\nSideboard (2)\n\n"
    "Sorcery (2)\n2x Duress",
    "mtggoldfish": "4 Lightning Bolt <borderless> [2X2] (F)\n36 Island <254> [DAR]\n\n2 Duress [M19]",
    "workstation": "// NAME : Bolts\n    4 [M10] Lightning Bolt\n    36 [] Island (2)\nSB:  2 [US] Duress",
    "apprentice": "// Spells\n        4 Lightning Bolt\n// Lands\n        36 Island\nSB:  2 Duress",
    "xmage": "NAME:Bolts\n4 [M10:146] Lightning Bolt\n36 [XLN:264] Island\nSB: 2 [M19:94] Duress\n"
    "LAYOUT MAIN:(1,1)|([M10:146])",
    "forge": "[metadata]\nName=Bolts\nDeck Type=constructed\n[Avatar]\n[Main]\n4 Lightning Bolt+|M10\n36 Island|XLN|2\n"
    "[Sideboard]\n2 Duress|M19\n[Planes]\n",
    "cockatrice": '<?xml version="1.0" encoding="UTF-8"?>\n<cockatrice_deck version="1"><zone name="main">\n'
    '<card number="4" name="Lightning Bolt"/><card number="36" name="Island"/></zone>\n'
    '<zone name="side"><card number="2" name="Duress"/></zone></cockatrice_deck>',
    "dek": '<Deck>\n<Cards Quantity="4" Sideboard="false" Name="Lightning Bolt"/>\n'
    '<Cards Quantity="2" Sideboard="true" Name="Duress"/>\n<Cards Quantity="36" Name="Island"/></Deck>',
    "mtgo-csv": 'Card Name,Quantity,ID #,Sideboarded\n"Lightning Bolt",4,7,No\nIsland,36,8,No\nDuress,2,9,Yes',
    "tappedout-csv": "Board,Qty,Name,Printing\nmain,4,Lightning Bolt,M10\nside,2,Duress,\nmain,36,Island,",
    "counts-last": "- Lightning Bolt x4\n- Island (36)\nSideboard\n- Duress: 2",
    "pasted": "Lightning Bolt\t4\nIsland\t36\nSideboard\t\nDuress\t2",
    "pasted-wide": "4\tLightning Bolt\tInstant\n36\tIsland\tLand\nSideboard\n2\tDuress\tSorcery",
    "two-counts": "sep=;\nCard;Main;Side\nLightning Bolt;4,0;\nIsland;36;0\nDuress;;2",
    "markdown": "| Card | Qty | Board |\n|---|---|---|\n| Lightning Bolt | 4 | |\n| Island | 36 | |\n"
    "| Duress | 2 | side |",
}
COLLECTIONS = {
    "cubecobra": "name,CMC,Type,maybeboard\nDuress,1,Sorcery,false\nIsland,0,Land,true\nDuress,1,Sorcery,false",
    "cubecobra-boards": "name,board,maybeboard\nDuress,mainboard,false\nIsland,basics,false\nDuress,mainboard,false",
    "deckbox": "Count,Tradelist Count,Name,Edition\n2,1,Duress,Ixalan\n1,0,Clue,Extras: Ixalan",
    "manabox": "Name,Set code,Set name,Quantity\nDuress,XLN,Ixalan,2\nClue,TXLN,Ixalan Tokens,1",
    "moxfield": '"Count","Tradelist Count","Name","Edition"\n"2","0","Duress","xln"\n"1","0","Clue","tmh2"',
    "own": 'Cards,,\n,,\nHow many,Card,Note\n2,Duress,"in the\nred box"\n2,Total,',
    "numbered": ",Name\n1,Duress\n2,Duress",
}


def piles(deck):
    return tuple({entry.name: entry.count for entry in pile} for pile in (deck.main, deck.sideboard))


@pytest.mark.parametrize("program", FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_each_program_gives_the_same_deck(starter, program, encoding):
    deck = read_deck(FORMATS[program].encode(encoding), starter)
    assert (piles(deck), deck.warnings) == (DECK, ())


@pytest.mark.parametrize("program", COLLECTIONS)
def test_a_table_gives_its_cards_and_reports_the_rest(starter, program):
    deck = read_deck(COLLECTIONS[program].encode(), starter)
    assert piles(deck) == ({"Duress": 2}, {})
    assert deck.warnings[0].startswith("Line ")


@pytest.mark.parametrize(
    ("text", "main", "sideboard", "said"),
    [
        ("Commander\n1 Duress\n\n9 Island", {"Duress": 1, "Island": 9}, {}, ""),
        ("9 Island\nSB: 1 Duress # !Commander", {"Duress": 1, "Island": 9}, {}, ""),
        ("99 Island\n\n1 Duress", {"Duress": 1, "Island": 99}, {}, "Line 3: what follows the blank line"),
        ("99 Island\nSIDEBOARD:\n2 Swamp\n\n1 Duress", {"Duress": 1, "Island": 99}, {"Swamp": 2}, "the commander"),
        ("Companion\n1 Duress\n\nDeck\n9 Island", {"Island": 9}, {"Duress": 1}, ""),
        ("Companion\n1 Duress\n\n9 Island\n\nSideboard\n1 Duress", {"Island": 9}, {"Duress": 1}, ""),
        ("9 Island\nMaybeboard\n1 Duress\n2 Swamp", {"Island": 9}, {}, "Lines 3–4: left out 3 cards"),
        ("1x Duress [Cut{noDeck}]\n9x Island [Maybeboard]", {"Island": 9}, {}, "Line 1: left out 1 card"),
        ("//Tokens\n1 Duress\n2 Clue", {"Duress": 1}, {}, "Line 3: read as 2 tokens, outside the deck"),
        ("[Main]\n9 Island\n[Planes]\n1 Naya", {"Island": 9}, {}, "Line 4: left out 1 card played from outside"),
        ("9 Island\n\n16 Swamp", {"Island": 9, "Swamp": 16}, {}, ""),
        ("9 Island\n\nLands\n2 Swamp", {"Island": 9, "Swamp": 2}, {}, ""),
        ("9 Island\n\n2 Swamp", {"Island": 9}, {"Swamp": 2}, "Line 3: the blank line above starts a sideboard"),
        ("29 Island\n1 Island\n\n30 Swamp\n\n15 Swamp", {"Island": 30, "Swamp": 45}, {}, "write “Sideboard”"),
        ("My tank\n9 Island", {"Island": 9}, {}, "Line 1: “My tank” is not read as a card"),
        ("Name,Count\nIsland,", {"Island": 1}, {}, "Line 2: “Island” has no count"),
        ("#,Name\n4,Island\n2,Swamp", {"Island": 4, "Swamp": 2}, {}, "“#” is read as the number of copies"),
        ("Count,Name\n2,Teapot, the Bold", {"Teapot, the Bold": 2}, {}, "Line 2: “Teapot, the Bold” is not in"),
        ("Cost,Count\n1U,4", {"{1}{U}": 4}, {}, ""),
        ("\x1b[32m9 Island\x1b[0m", {"Island": 9}, {}, ""),
    ],
)
def test_each_card_goes_where_a_player_expects(starter, text, main, sideboard, said):
    deck = read_deck(text.encode(), starter)
    assert piles(deck) == (main, sideboard)
    assert [said in warning for warning in deck.warnings] == [True] * bool(said)


@st.composite
def damaged(draw):
    data = draw(st.sampled_from([*FORMATS.values(), *COLLECTIONS.values()])).encode()
    scraps = st.binary(max_size=4) | st.text('\n\t",;|[]{}()<>#/*&0x²', max_size=4).map(str.encode)
    for start, cut, scrap in draw(
        st.lists(st.tuples(st.integers(0, len(data)), st.integers(0, 9), scraps), max_size=6)
    ):
        data = data[:start] + scrap + data[start + cut :]
    return data


@settings(max_examples=400)
@given(data=damaged() | st.binary(max_size=200) | st.text(max_size=60).map(str.encode))
def test_any_bytes_give_a_deck_or_a_message(starter, data):
    try:
        deck = read_deck(data, starter)
    except BadInput as error:
        assert str(error).endswith(".")
    else:
        assert deck.main or deck.sideboard or deck.tokens
        assert all(entry.count > 0 and entry.name for entry in (*deck.main, *deck.sideboard, *deck.tokens))
