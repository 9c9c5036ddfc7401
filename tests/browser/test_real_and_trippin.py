"""A game of REAL Magic and one of Trippin', on two phones and a shared screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import (
    acted,
    close,
    dialog,
    enter,
    life,
    menu,
    open_player,
    open_tile,
    press,
    prompts,
    send,
    tap,
    tile,
    type_amount,
    unfold,
)


def add(page, name):
    return send(page, "Card to play", name)


def pick(page, name):
    """The tap on a tile that completes an action."""
    return acted(page, lambda: tile(page, name).click())


def throw(page, *totals):
    for total in totals:
        tap(prompts(page), str(total))


def lane_head(screen, name):
    return screen.locator(f'[data-player="{name}"]')


def test_a_game_of_real_magic(room):
    screen, ann, bo = room().seat("REAL Magic")
    add(ann, "Benalish Hero")
    add(bo, "Force of Nature")

    tap(open_tile(ann, "Benalish Hero"), "Attack Bo")
    tap(open_tile(bo, "Force of Nature"), "Block Benalish Hero")
    expect(screen.locator(".chance")).to_have_text(["kills 3%", "kills 41%"])
    tap(ann, "Use real dice")
    expect(prompts(screen)).to_contain_text("Roll d6: Benalish Hero needs 4+ to hit")
    throw(ann, 5, 8, 12)
    expect(prompts(bo)).to_contain_text("Force of Nature needs")
    throw(bo, 2)
    steps = screen.get_by_role("list", name="Combat").get_by_role("paragraph")
    expect(steps).to_contain_text(["Hits", "Penetrates", "Critical!", "Misses", "dies", "18 experience and 4 levels"])
    tap(ann, "Trample")
    expect(tile(bo, "Benalish Hero")).to_contain_text("5/5/2")

    unfold(open_tile(ann, "Benalish Hero"))
    dialog(ann).get_by_label("Artifact", exact=True).fill("Sol Ring")
    tap(dialog(ann), "Equip")
    tap(open_tile(ann, "Benalish Hero"), "Quest against Bo")
    tap(screen, "End turn")
    won = tap(ann, "Odd")["won"]
    tap(bo, "Spies in camp", exact=False)
    expect(lane_head(screen, "Bo" if won else "Ann")).to_contain_text("Spies in camp")

    tap(open_player(bo, "Bo"), "Hide a creature")
    expect(lane_head(screen, "Bo")).to_contain_text("1 hidden")
    enter(bo, "Card to play", "Moth of Nowhere")
    expect(bo.get_by_role("alert")).to_contain_text("give its power and toughness")
    by_hand = bo.get_by_role("region", name="By hand")
    by_hand.get_by_label("Power").fill("1")
    by_hand.get_by_label("Toughness").fill("1")
    by_hand.get_by_label("It was hidden").check()
    tap(bo.get_by_role("form", name="Play a card"), "Play")
    expect(lane_head(screen, "Bo")).not_to_contain_text("hidden")
    unfold(open_tile(screen, "Moth of Nowhere"))
    unfold(dialog(screen), "Edit the record")
    screen.get_by_role("form", name="Edit the record").get_by_label("Power").fill("3")
    tap(screen, "Save")
    expect(tile(ann, "Moth of Nowhere")).to_contain_text("3/1/2")
    tap(ann, "Undo", exact=False)
    expect(tile(bo, "Moth of Nowhere")).to_contain_text("1/1/2")

    add(ann, "War Mammoth")
    press(ann, "Attack")
    pick(ann, "Benalish Hero")
    pick(ann, "War Mammoth")
    press(bo, "Block")
    expect(tile(bo, "War Mammoth")).to_contain_text("attacks Bo")
    tile(bo, "Moth of Nowhere").click()
    pick(bo, "Benalish Hero")
    expect(tile(screen, "Moth of Nowhere")).to_contain_text("blocks Benalish Hero")
    press(bo, "Done")
    paid = tap(bo, "Bribe War Mammoth")["total"]
    lost = tap(screen, "Roll")["life_lost"].get("Bo", 0)
    expect(life(ann, "Bo")).to_have_text(str(60 - paid - lost))

    type_amount(ann, "Bo", 60)
    tap(ann, "Lose")
    tap(bo, "End the game")
    expect(screen.get_by_role("heading", name="Ann wins")).to_be_visible()


def test_a_game_of_trippin(room):
    screen, ann, bo = room().seat("Trippin", options=["Guilt Trip", "Ego Trip"])
    expect(screen.locator(".walk")).to_contain_text("Ann 10, Bo 10")
    menu(screen)
    expect(screen.get_by_role("dialog")).to_contain_text("Guilt Trip")
    close(screen)
    tap(ann, "Ann: reminders, one more")
    tap(bo, "Bo: reminders, one more")
    tap(ann, "End turn")
    walk = screen.locator(".walk li")
    expect(walk).to_contain_text(["Ann discards", "Ann returns 1", "Bo returns 1", "Bo draws only if Ann holds"])

    unfold(open_player(bo, "Bo"))
    tap(bo, "Count hands")
    unfold(open_player(bo, "Ann"))
    send(bo, "Cards in hand", "2")
    tap(ann, "cast a fasttrip", exact=False)
    assert send(bo, "Spell to cast", "arcane denial")["trip"] == "slow"
    tap(ann, "cast a slowtrip", exact=False)
    expect(screen.locator(".waiting b")).to_have_text(["Ann's slowtrip", "Bo's Arcane Denial", "Ann's fasttrip"])
    expect(bo.locator(".waiting")).to_have_count(3)
    tap(bo, "Fizzle")
    expect(screen.locator(".waiting")).to_have_count(2)
    expect(prompts(screen)).not_to_contain_text("wins")
    tap(screen, "Resolve")
    expect(ann.locator("#hands .stepper b")).to_have_text(["0", "2", "9", "1"])
    expect(prompts(bo)).to_contain_text("Bo wins: Ann holds only reminders")
    tap(bo, "End the game")
    tap(ann, "Rematch")
    expect(screen.locator(".walk")).to_contain_text("Starting hands")


@pytest.mark.parametrize(("title", "lands_in"), [("REAL Magic", ".tile"), ("Trippin", ".waiting")])
def test_a_pasted_deck_is_played_by_tapping(room, title, lands_in):
    here = room()
    screen = here.host()
    screen.get_by_role("radio", name=title).check()
    screen.get_by_text("Decks", exact=True).click()
    screen.get_by_label("Where the decks come from").select_option(label="Our own lists")
    for number, (name, card) in enumerate((("Ann", "War Mammoth"), ("Bo", "Serra Angel")), 1):
        screen.get_by_label(f"Player {number}").fill(name)
        screen.get_by_label(f"Decklist {number}").fill(f"30 {card}\n30 Forest")
    screen.get_by_role("button", name="Start the game").click()
    expect(screen.get_by_role("heading", name="Scan to join")).to_be_visible()
    bo = here.scan(screen, "Bo")

    press(bo, "Deck")
    expect(dialog(bo).get_by_role("listitem")).to_contain_text(["Serra Angel"])
    expect(dialog(bo).get_by_role("listitem")).to_have_count(1)
    assert tap(dialog(bo), "Serra Angel", exact=False)["player"] == "Bo"
    expect(dialog(bo)).to_be_hidden()
    expect(screen.locator(lands_in)).to_contain_text("Serra Angel")

    press(screen, "Deck")
    press(dialog(screen), "Ann")
    assert tap(dialog(screen), "War Mammoth", exact=False)["player"] == "Ann"


def test_a_bite_takes_a_tap_on_its_target_which_does_not_strike_back(room):
    screen, ann, bo = room().seat("REAL Magic")
    add(ann, "Force of Nature")
    add(bo, "Benalish Hero")
    press(open_tile(ann, "Force of Nature"), "Bite")
    expect(ann.locator("[data-pickable]")).to_have_count(1)
    assert pick(ann, "Benalish Hero")["type"] == "duel"
    story = screen.get_by_role("list", name="Combat")
    expect(story).to_contain_text("Force of Nature")
    expect(story).not_to_contain_text("Benalish Hero needs")
