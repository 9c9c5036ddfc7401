"""A search ends in a shuffle, and no look outlasts its turn."""

import pytest

from kitgen.game.refusals import NotNow, NotYours

STACK = "20 Shock\n20 Duress\n20 Grizzly Bears\n20 Counterspell"


@pytest.fixture
def utopia(sit):
    return sit("utopia", cardless=True, decks=[STACK])


def search(table, player="Ann", owner="Ann"):
    if player != owner:
        table.do("look", player, of=owner)
    table.do("look", player) if player == owner else table.do("reveal", owner, zone="library", to=player)
    return table.seen("library", owner, by=player)


def order(table, player="Ann"):
    table.do("mill", player, count=40)
    return table.names("graveyard", player)[::-1]


@pytest.mark.parametrize(
    ("kind", "player", "keys"),
    [("end-turn", "Ann", {}), ("draw", "Bo", {}), ("mill", "Bo", {}), ("look", "Bo", {"count": 2})],
)
def test_a_search_is_shuffled_before_its_order_can_matter(utopia, kind, player, keys):
    first, *rest = search(utopia)
    utopia.do("move", "Ann", card_id=first.card_id, to="hand")
    assert "shuffled" in utopia.do(kind, player, **keys).message
    assert utopia.names("library", "Ann") == []
    names = [card.facts.name for card in rest]
    assert order(utopia) not in (names[:40], names[1:41])


def test_what_was_seen_of_a_library_is_forgotten_with_the_turn_but_keeps_its_order(utopia):
    utopia.do("look", "Ann", count=40)
    names = utopia.names("library", "Ann")
    utopia.do("reveal", "Ann", zone="library", count=1)
    utopia.do("end-turn", "Ann")
    assert utopia.names("library", "Ann") == utopia.names("library", "Bo") == []
    assert order(utopia) == names


@pytest.mark.parametrize("in_one_tap", [True, False])
def test_a_tutors_card_is_on_top_after_the_shuffle(utopia, in_one_tap):
    found = search(utopia)[30]
    if not in_one_tap:
        utopia.do("move", "Ann", card_id=found.card_id, to="library")
    utopia.do("shuffle", "Ann", card_id=found.card_id if in_one_tap else None)
    assert [(card.facts, card.position) for card in utopia.seen("library", "Ann")] == [(found.facts, 0)]
    assert utopia.names("library", "Bo") == []
    with pytest.raises(NotNow, match="search"):
        utopia.do("shuffle", "Ann", card_id=found.card_id)


def test_only_a_searcher_shuffles_anothers_library(sit):
    table = sit("pangea", cardless=True, decks=[STACK, STACK])
    with pytest.raises(NotYours):
        table.do("shuffle", "Ann", of="Bo")
    assert len(search(table, "Ann", "Bo")) == 73
    table.do("shuffle", "Ann", of="Bo")
    assert table.names("library", "Bo", by="Ann") == []


def test_any_card_in_the_land_deck_is_played_as_its_land_and_stays_hidden(sit):
    table = sit("tank", cardless=True, decks=["60 Shock"])
    table.do("move", "Ann", card_id=table.held("Ann"), to="land-deck")
    assert [table.do("play-land", "Bo").message.partition(".")[0] for _ in range(2)] == [
        "Bo plays a land: Tank Land"
    ] * 2
    assert "Shock" not in table.names("board", by="Ann")


@pytest.mark.parametrize(("variant", "options", "held"), [("pangea", {}, 7), ("trippin", {"long": True}, 8)])
def test_the_second_player_may_mulligan_after_the_first_turn(sit, variant, options, held):
    table = sit(variant, cardless=True, decks=[STACK], **options)
    table.do("end-turn", "Ann")
    table.do("mulligan", "Bo")
    assert table.count("hand", "Bo") == held
    table.do("keep", "Bo")
    for player in ("Ann", "Bo"):
        with pytest.raises(NotNow, match="has kept"):
            table.do("mulligan", player)


@pytest.fixture(params=["pangea", "utopia", "mckeown", "real", "trippin"])
def dealt(request, sit):
    """Each variant that has mulligans."""
    return sit(request.param, cardless=True, decks=[STACK])


def test_keep_is_offered_once_and_ends_that_players_mulligans(dealt):
    dealt.make(dealt.moves("keep", "Ann")["Keep"], "Ann")
    assert dealt.moves("keep", "Ann") == dealt.moves("mulligan", "Ann") == {}
    with pytest.raises(NotNow, match="has kept"):
        dealt.do("mulligan", "Ann")
    with pytest.raises(NotYours):
        dealt.do("keep", "Bo", seat="Ann")
    assert "takes a mulligan" in dealt.make(dealt.moves("mulligan", "Bo")["Mulligan"], "Bo").message


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("reveal", {}),
        ("reveal", {"card_id": True}),
        ("discard-at-random", {}),
        ("mill", {}),
        *(("move", {"card_id": True, "to": zone}) for zone in ("graveyard", "exile", "library", "board")),
    ],
)
def test_no_mulligan_follows_the_use_of_a_card(dealt, kind, keys):
    dealt.do(kind, "Bo", **keys | ({"card_id": dealt.held("Bo")} if "card_id" in keys else {}))
    assert dealt.moves("mulligan", "Bo") == {}
    with pytest.raises(NotNow, match="has kept"):
        dealt.do("mulligan", "Bo")


def test_a_search_in_trippin_is_one_players_and_ends_before_a_spell_draws(sit):
    table = sit("trippin", cardless=True, decks=[f"{STACK}\n20 Wall of Omens"])
    wall, found = table.held("Bo", "Wall of Omens"), search(table)
    assert (len(found), table.names("library", by="Bo")) == (table.count("library"), [])
    table.do("move", "Ann", card_id=found[0].card_id, to="hand")
    table.do("cast", "Bo", card_id=wall)
    assert "shuffled" in table.do("resolve").message
    assert (table.count("hand", "Ann"), table.names("library", by="Ann")) == (11, [])
    assert order(table) != [card.facts.name for card in found[2:42]]


@pytest.mark.parametrize("undone", ["the search", "its shuffle", "both"])
def test_an_undo_brings_back_no_order_that_a_searcher_saw(dealt, undone):
    seen = [card.facts.name for card in search(dealt)]
    if undone != "the search":
        dealt.do("shuffle", "Ann")
    for _ in range(2 if undone == "both" else 1):
        target = dealt.game.undoable
        assert [dealt.do("undo", player, target=target).type for player in ("Ann", "Bo")] == ["undo-asked", "undo"]
    dealt.do("look", "Ann", count=25)
    assert len(top := dealt.names("library", "Ann")) == 25
    assert top != seen[:25]


def test_keeping_does_not_settle_who_goes_first(utopia):
    utopia.do("keep", "Ann")
    assert utopia.do("whose-turn", "Bo").message == "Bo goes first."


def test_a_no_to_an_undo_ends_the_request(utopia):
    utopia.do("draw", "Ann")
    utopia.do("undo", "Ann", target=1)
    assert utopia.do("decline", "Bo", target=1).message == "Bo says no to Ann's undo."
    assert (utopia.game.undo_asked, utopia.game.undoable) == (None, 1)
    with pytest.raises(NotNow, match="Nobody"):
        utopia.do("decline", "Bo", target=1)
