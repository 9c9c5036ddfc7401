"""A browser has six connections to the helper, however many of its windows show a table."""

from playwright.sync_api import expect

from tests.browser.room import enter, life


def test_eight_visible_screens_in_one_browser_all_take_actions_and_follow_their_tables(room):
    here = room()
    codes = [here.served.create(), here.served.create("tank")]
    screens = [here.screen(codes[0])]
    for number in range(1, 8):
        screens.append(screens[0].context.new_page())
        screens[-1].goto(f"{here.served.url}/t/{codes[number % 2]}/screen")
    assert not any(screen.evaluate("document.hidden") for screen in screens)
    for screen in screens:
        enter(screen, "Card to call", "bo -1")
    for screen in screens:
        expect(life(screen, "Bo")).to_have_text("16")
        expect(screen.locator("#connection")).to_be_empty()
