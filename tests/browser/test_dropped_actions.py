"""An action that does not count is named on the phone that made it, until its player has seen that."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import call, close, dialog, enter, life, menu, press, tap, type_amount


def dropped(page):
    return page.locator("#dropped").get_by_role("listitem")


def next_game(served, code):
    served.act(code, "end", winner="Bo")
    served.act(code, "rematch")


def test_taps_kept_from_one_game_stay_out_of_the_next_and_are_listed_until_seen(room):
    here = room()
    code = here.served.create()
    ann = here.phone(code, "Ann")
    ann.clock.install()
    ann.route("**/actions", lambda route: route.abort())
    for _ in range(3):
        ann.get_by_role("button", name="Bo loses 1 life").tap()
    enter(ann, "Card to call", "<b>Duress")
    type_amount(ann, "Bo", 7)
    press(dialog(ann), "Lose")
    close(ann)
    menu(ann, "End the game")
    press(dialog(ann), "Ann wins")
    next_game(here.served, code)
    expect(ann.locator("body")).to_have_attribute("data-version", "2")
    ann.unroute("**/actions")

    lost = ["Bo loses 1 life (3 times)", "Call a card: <b>Duress", "Bo's life: Lose 7", "End the game: Ann wins"]
    expect(dropped(ann)).to_have_text(lost)
    expect(ann.locator("#dropped")).to_contain_text("meant for another game")
    expect(ann.get_by_label("Card to call")).to_be_empty()
    assert here.served.table(code)["version"] == 2
    ann.clock.run_for(10_000)
    tap(ann, "End turn")
    ann.reload()
    expect(dropped(ann)).to_have_text(lost)
    press(ann, "Got it")
    ann.reload()
    expect(ann.locator("#dropped")).to_be_hidden()
    assert call(ann, "Duress")["verdict"] == "legal"


def test_a_tap_on_a_page_that_still_shows_the_last_game_is_listed(room):
    here = room()
    code = here.served.create()
    ann = here.phone(code, "Ann")
    ann.evaluate("dispatchEvent(new Event('pagehide'))")
    next_game(here.served, code)
    ann.get_by_role("button", name="Bo loses 1 life").tap()
    expect(dropped(ann)).to_have_text(["Bo loses 1 life"])
    assert here.served.table(code)["version"] == 2


def test_a_kept_tap_outlasts_its_page(room):
    here = room()
    code = here.served.create()
    ann = here.phone(code, "Ann")
    ann.route("**/actions", lambda route: route.abort())
    with ann.expect_request("**/actions"):
        ann.get_by_role("button", name="Bo loses 1 life").tap()
    ann.goto(f"{ann.url}?seats")
    ann.unroute("**/actions")
    ann.get_by_role("button", name="Ann", exact=True).tap()
    expect(life(ann, "Bo")).to_have_text("19")
    assert here.served.table(code)["version"] == 1


@pytest.mark.own_helper
def test_the_pages_of_a_deleted_table_name_what_was_lost_and_lead_to_another(room):
    here = room()
    code, other = here.served.create(), here.served.create("tank")
    ann, screen = here.phone(code, "Ann"), here.screen(code)
    ann.route("**/actions", lambda route: route.abort())
    ann.get_by_role("button", name="Bo loses 1 life").tap()
    menu(ann, "Rules")
    here.served.http.delete(f"{here.served.url}/api/tables/{code}")
    expect(dropped(ann)).to_have_text(["Bo loses 1 life"])
    press(ann, "Got it")
    for page in (ann, screen):
        expect(page.get_by_role("heading", name="This table is gone")).to_be_visible()
        expect(life(page, "Bo")).to_be_hidden()
        page.get_by_role("link", name="Go to another table").click()
    expect(screen.get_by_role("button", name="Start the game")).to_be_visible()
    ann.get_by_role("textbox").fill(other)
    ann.get_by_role("textbox").press("Enter")
    expect(ann.get_by_role("heading", name="Tap your name")).to_be_visible()
