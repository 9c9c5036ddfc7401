"""How many taps a card takes at an automatic table, on two phones and with no answer."""

import pytest
from playwright.sync_api import expect

from tests.browser.automatic import Game, hand, line, lit, player
from tests.browser.room import life, open_tile, tile


def at_tank(room, printed, lands):
    game = Game(room(), "tank", f"60 {printed}")
    game.draw_and_lay_lands(lands)
    return game, game.ann, game.bo


@pytest.mark.parametrize(
    ("printed", "called", "bos_life"),
    [("Shock", "Lightning Bolt", "20"), ("Savannah Lions", "Swords to Plowshares", "22")],
)
def test_removal_takes_three_taps(room, printed, called, bos_life):
    game, ann, bo = at_tank(room, printed, 1)
    game.bears(ann)
    game.bears(bo)
    game.call(ann, called)
    game.touch(lit(ann, "#lane-1"))
    expect(bo.locator(".stacked")).to_contain_text(called)
    expect(bo.locator("#lane-1 [data-aimed-at]")).to_contain_text("Bear")
    expect(bo.locator("#ties line")).to_have_count(1)
    game.tap(bo, "Pass")
    expect(ann.locator("#lane-1 .tile")).to_have_count(0)
    expect(life(ann, "Bo")).to_have_text(bos_life)
    assert game.taps == 3


def test_mulldrifter_takes_three_taps(room):
    game, ann, bo = at_tank(room, "Gryff Vanguard", 5)
    held = hand(ann).count()
    game.call(ann, "Mulldrifter")
    game.touch(lit(ann, "#options").filter(has_text="Cast"))
    game.tap(bo, "Pass")
    expect(tile(bo, "Mulldrifter")).to_be_visible()
    assert (hand(ann).count(), game.taps) == (held + 1, 3)


@pytest.mark.parametrize(
    ("printed", "called", "board"),
    [("Day of Judgment", "Wrath of God", []), ("Oblivion Ring", "Lingering Souls", ["Spirit ×2", "Bear"])],
)
def test_a_spell_with_no_choice_takes_two_taps(room, printed, called, board):
    game, ann, bo = at_tank(room, printed, 4)
    game.bears(bo)
    game.call(ann, called)
    game.tap(bo, "Pass")
    expect(ann.locator(".tile")).to_have_count(len(board))
    expect(ann.locator(".tile")).to_contain_text(board)
    assert game.taps == 2


def test_lilianas_first_ability_takes_three_taps(room):
    game, ann, bo = at_tank(room, "Vampire Nighthawk", 3)
    game.call(ann, "Liliana of the Veil")
    game.tap(bo, "Pass")
    held = hand(ann).count(), hand(bo).count()
    ann.evaluate("taps = 0")
    game.touch(open_tile(ann, "Liliana of the Veil").get_by_role("button", name="+1"))
    game.touch(hand(ann))
    game.touch(hand(bo))
    expect(tile(bo, "Liliana of the Veil").locator(".size")).to_have_text("4")
    assert (hand(ann).count() + 1, hand(bo).count() + 1, game.taps) == (*held, 3)


def test_brainstorm_takes_five_taps(room):
    game, ann, bo = at_tank(room, "Ponder", 1)
    held = hand(ann).count()
    game.call(ann, "Brainstorm")
    game.tap(bo, "Pass")
    expect(line(bo)).to_have_text("Waiting for Ann to choose.")
    hand(ann).first.click()
    expect(ann.locator("#usual")).to_have_text("Tap 1 more")
    hand(ann).last.click()
    game.tap(ann, "Done")
    assert (hand(ann).count(), game.taps) == (held, 5)


def test_fact_or_fiction_takes_three_taps_and_its_cards_lie_on_the_shared_screen(room):
    here = room()
    game = Game(here, "tank", "60 Deep Analysis")
    screen, ann, bo = here.screen(game.code), game.ann, game.bo
    game.draw_and_lay_lands(4)
    held = hand(ann).count()
    game.call(ann, "Fact or Fiction")
    game.tap(bo, "Pass")
    for page in (screen, ann):
        expect(page.locator("#revealed .small-card:visible")).to_have_count(5)
    for at in (0, 3):
        lit(bo, "#options").nth(at).click()
    game.tap(bo, "Done")
    game.touch(lit(ann, "#options").last)
    assert (hand(ann).count(), game.taps) == (held + 2, 3)


def test_a_trippin_spell_takes_one_tap_and_one_for_its_target(room):
    game = Game(room(), "trippin", "80 Zap")
    game.touch(hand(game.ann))
    game.touch(player(game.ann, "Bo"))
    game.tap(game.bo, "Pass")
    expect(life(game.ann, "Bo")).to_have_text("19")
    assert (hand(game.ann).count(), game.taps) == (10, 2)
