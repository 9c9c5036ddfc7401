"""Lists that could be read in two ways: each is read the likelier way, and says so."""

import pytest

from kitgen.decks.reading import read_deck
from tests.decks.formats.test_formats import piles

BOLT, SPIKE = "Lightning Bolt", "Lava Spike"
MAYBE = "1x Opt (xln) 65 [Maybeboard{noDeck}{noPrice}]"
# The text, with " / " for a line break; the main deck; the sideboard; a part of each warning.
CASES = [
    (f"4x Shock / {MAYBE} / 4x Duress", {"Shock": 4, "Duress": 4}, {}, ["Line 2: left out"]),
    ("4 Shock / 1 Opt (maybe) / 4 Duress", {"Shock": 4, "Duress": 4}, {}, ["Line 2: left out"]),
    (f"40 Island / {MAYBE} /  / 4 Duress", {"Island": 40}, {"Duress": 4}, ["Line 2: left out"]),
    (f"4 Shock /  / 4 Zap /  / {MAYBE} /  / 4 Duress", {"Shock": 4, "Zap": 4, "Duress": 4}, {}, ["Line 5: left out"]),
    ("Burn / 4 Lightning Bolt / 4 Lava Spike", {BOLT: 4, SPIKE: 4}, {}, ["For a card write “1 Burn”"]),
    ("Sacrifice / 4 Opt / Reanimate / 4 Zap / Flash / 4 Shock", {"Opt": 4, "Zap": 4, "Shock": 4}, {}, ["heading"] * 3),
    ("4 Opt / Burn (8) / 4 Zap / 4 Shock", {"Opt": 4, "Zap": 4, "Shock": 4}, {}, ["“Burn (8)” is not read"]),
    ("4 Opt / Sol Ring / 4 Zap", {"Opt": 4, "Sol Ring": 1, "Zap": 4}, {}, ["read as one card"]),
    ("Ponder / 4 Opt / 4 Zap / Duress", {"Ponder": 1, "Opt": 4, "Zap": 4, "Duress": 1}, {}, ["read as one card"]),
    (
        "Name,Count,Sideboard / Lightning Bolt,4,0 / Pyroblast,1,3",
        {BOLT: 4, "Pyroblast": 1},
        {"Pyroblast": 3},
        ["extra"],
    ),
    ("Name,Qty,Side / Opt,4,1 / Zap,,3", {"Opt": 4}, {"Opt": 1, "Zap": 3}, ["under “Side” are read as extra"]),
    ("Name,Qty,Side / Opt,4,0 / Zap,3,1", {"Opt": 4}, {"Zap": 3}, ["a 1 under “Side” is read as yes"]),
    ("Name,Qty,Side / Opt,4,later", {"Opt": 4}, {}, ["“later” under “Side” is ignored"]),
    ("Name,Main,Side,Maybe / Opt,2,1,3", {"Opt": 2}, {"Opt": 1}, ["left out 3 cards"]),
    ("Lightning Bolt,M10,146 / Opt,XLN,65", {BOLT: 1, "Opt": 1}, {}, ["column 3 is read as collector numbers"]),
    ("Lightning Bolt,M10,4 / Opt,XLN,2", {BOLT: 4, "Opt": 2}, {}, ["column 3 is read as the number of copies"]),
    ("Counterspell 267", {"Counterspell": 1}, {}, ["267 is read as a collector number"]),
    ("Opt,65 / Island,264", {"Opt": 1, "Island": 1}, {}, ["collector number"] * 2),
    ("Opt 12 / Zap 4 / Island 24", {"Opt": 12, "Zap": 4, "Island": 24}, {}, ["read as 12 copies of Opt"]),
    ("Name,Set / Opt: 65,XLN", {"Opt": 65}, {}, ["read as 65 copies of Opt"]),
    ("1 Copy Artifact / 1 copy of Opt", {"Copy Artifact": 1, "Opt": 1}, {}, []),
    ("2024 Cube / 1 Opt", {"Opt": 1}, {}, ["“2024 Cube” is read as a title"]),
    ("360 Card Cube / 1 Opt / 2019 Burn", {"Opt": 1}, {}, ["title"] * 2),
    ("4 Opt / 4 Duress (sideboard) / 2 Pyroblast (SB)", {"Opt": 4}, {"Duress": 4, "Pyroblast": 2}, []),
    ("4 Duress - SB / 1 Duress [SB] / Duress x2, side / 1 Duress (M19) 94 SB", {}, {"Duress": 8}, []),
    ("4 Opt / 2 Ponder (maybe) / 1 Zap (cut)", {"Opt": 4}, {}, ["left out 3 cards"]),
    ("Terror (2 copies) / 3 copies of Opt / Zap (x2)", {"Terror": 2, "Opt": 3, "Zap": 2}, {}, []),
    ("4 Duress (2 in the side) / 1 Opt - for now", {"Duress": 4, "Opt": 1}, {}, ["“2 in the side”", "“for now”"]),
    ("1 Cut // Ribbons / 1 Siege-Gang Commander", {"Cut // Ribbons": 1, "Siege-Gang Commander": 1}, {}, []),
    ("Name,Qty / Opt,4 / Duress (SB),2", {"Opt": 4}, {"Duress": 2}, []),
    ("Name,Qty,Board / Opt,4,M / Duress,2,S / Zap,1,cut", {"Opt": 4}, {"Duress": 2}, ["Line 4: left out"]),
    ("Name,Board / Opt,box / Zap,box", {"Opt": 1, "Zap": 1}, {}, ["“box” under “Board” names no board"]),
    ("4,Opt,main / 2,Duress,side", {"Opt": 4}, {"Duress": 2}, []),
    ("Name,Qty,Note / Duress,2,sideboard", {"Duress": 2}, {}, ["“Note” says “sideboard”"]),
    ("Name,Qty,Foil Qty / Lightning Bolt,2,2", {BOLT: 4}, {}, ["under “Foil Qty” are read as extra"]),
    ("Name,Total Qty,Reg Qty,Foil Qty / Opt,3,1,2", {"Opt": 3}, {}, []),
    ("Name,Qty,Spare Qty / Opt,2,2", {"Opt": 2}, {}, ["under “Spare Qty” are not counted"]),
    ("Binder Type,Name,Quantity / binder,Opt,2 / list,Zap,1", {"Opt": 2}, {}, ["not owned"]),
    ("Lightning Blot", {"Lightning Blot": 1}, {}, ["Did you mean Lightning Blow or Lightning Bolt?"]),
    ("2 Goblin", {}, {}, ["read as 2 tokens"]),
    ("4 1U / 2 GG", {"{1}{U}": 4, "{G}{G}": 2}, {}, ["as the cost {1}{U}", "as the cost {G}{G}"]),
    ("3-4 Swords to Plowshares", {"Swords to Plowshares": 4}, {}, ["“3-4” is read as 4"]),
    ("4Swords to Plowshares", {"4Swords to Plowshares": 1}, {}, ["Did you mean Swords to Plowshares?"]),
]


@pytest.mark.parametrize(("text", "main", "sideboard", "said"), CASES, ids=[case[0] for case in CASES])
def test_nothing_is_dropped_or_reread_in_silence(full, text, main, sideboard, said):
    deck = read_deck(text.replace(" / ", "\n").encode(), full)
    assert piles(deck) == (main, sideboard)
    assert len(deck.warnings) == len(said), deck.warnings
    for part, warning in zip(said, deck.warnings, strict=True):
        assert part in warning
