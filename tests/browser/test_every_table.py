"""What the pages do at any table."""

import pytest
from playwright.sync_api import expect

from kitgen.variants.catalogue import VARIANTS
from tests.browser.room import call, close, dialog, enter, life, menu, news, press, send, tap


@pytest.fixture
def table(room):
    here = room()
    code = here.served.create()
    return here, code, here.phone(code, "Ann")


def test_a_roll_shows_on_every_screen_and_cannot_be_taken_back_unseen(table):
    here, code, ann = table
    screen = here.screen(code)
    press(ann, "Dice")
    rolled = send(ann, "Other dice", "3d8+2")
    expect(news(screen).locator(".die")).to_have_text([str(face) for face in rolled["faces"]])
    expect(news(screen)).to_contain_text(str(rolled["total"]))
    expect(ann.locator(".faces b")).to_have_text(f"= {rolled['total']}")
    close(ann)
    tap(ann, "Undo", exact=False)
    menu(screen, "Log")
    expect(dialog(screen).locator("s")).to_have_text(rolled["message"])
    expect(dialog(screen)).to_contain_text("Undone by Ann")


def test_a_push_leaves_alone_what_a_player_is_typing(table):
    here, code, ann = table
    here.served.act(code, "call", player="Bo", name="Counterspell")
    menu(ann)
    ann.get_by_label("Card to call").fill("Lightn")
    ann.get_by_label("Card to look up").fill("Counter")
    here.served.act(code, "end")  # This changes the part of the page that holds the lookup's field.
    expect(ann.get_by_text("Search all cards")).to_be_visible()
    expect(ann.get_by_label("Card to call")).to_have_value("Lightn")
    expect(ann.get_by_label("Card to look up")).to_have_value("Counter")
    expect(ann.get_by_label("Card to look up")).to_be_focused()


def test_a_refused_action_says_why_and_keeps_what_was_typed(table):
    _, _, ann = table
    ann.get_by_label("Physical card").fill("1 1 U")
    enter(ann, "Card to call", "Counterspell")
    expect(ann.get_by_role("alert")).to_contain_text("is not a mana cost")
    expect(ann.get_by_label("Card to call")).to_have_value("Counterspell")


def test_call_box_verdict_life_and_undo_fit_a_phones_first_screen(table):
    _, _, ann = table
    call(ann, "Counterspell", "B")
    parts = [ann.get_by_label("Card to call"), news(ann), life(ann, "Bo")]
    for part in (*parts, ann.get_by_role("button", name="Undo")):
        expect(part).to_be_in_viewport(ratio=1)


_SMALL_TARGETS = """() => all("button, select, summary, a, input").filter((each) => {
    const box = (each.closest("label") || each).getBoundingClientRect();
    const zooms = each.matches("input, select") && parseFloat(getComputedStyle(each).fontSize) < 16;
    return each.checkVisibility() && (box.width < 43.5 || box.height < 43.5 || zooms);
}).map((each) => each.outerHTML)"""


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_tab_of_a_phone_has_big_targets_and_no_sideways_scroll_and_the_rules_are_at_hand(room, variant):
    here = room()
    code = here.served.create(variant, ["Ann", "W" * 24])
    phone, screen = here.phone(code, "Ann"), here.screen(code)
    phone.evaluate("all('details').forEach((part) => (part.open = true))")
    for opener in phone.locator("[data-shows]").all():
        opener.press("Enter")
        assert phone.evaluate(_SMALL_TARGETS) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
    for page in (phone, screen):
        press(page, "Rules")
        expect(page.get_by_role("dialog")).to_contain_text(VARIANTS[variant].sections[-1].title)


def test_the_qr_code_is_large_until_everyone_has_joined_and_then_one_tap_away(room):
    here = room()
    screen = here.set_up("Tank")
    code = screen.locator("img:visible[alt^=QR]")
    here.scan(screen, "Ann")
    assert min(code.bounding_box()[side] for side in ("width", "height")) > 300
    here.scan(screen, "Bo")
    expect(screen.get_by_role("heading", name="Scan to join")).to_be_hidden()
    expect(code).to_have_count(0)
    press(screen, "Join", exact=False)
    here.scan(screen, "Bo")


def test_a_mistake_on_the_hosts_page_keeps_the_names(room):
    host = room().host()
    expect(host.get_by_role("button", name="Download the full list")).to_be_visible()
    for number in (1, 2):
        host.get_by_label(f"Player {number}").fill("Ann")
    host.get_by_role("button", name="Start the game").click()
    expect(host.get_by_role("alert").last).to_contain_text("same name")
    expect(host.get_by_label("Player 2")).to_have_value("Ann")
