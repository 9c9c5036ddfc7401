"""The second tap of a double tap does nothing, away from the table too. The page's time moves only when told to."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, enter

pytestmark = pytest.mark.own_helper

_HOLD_TIME = "window.now = 0; performance.now = () => now;"


@pytest.fixture
def phone(room):
    """On Cy's page."""
    here = room()
    page = here.device(PHONE, may_slip=True)
    page.add_init_script(_HOLD_TIME)
    page.goto(f"{here.served.url}/practice")
    enter(page, "Your name", "Cy")
    expect(page.locator("#due")).to_be_visible()
    return page


def tap_calmly(control):
    """Returns where the finger was."""
    control.scroll_into_view_if_needed()
    control.page.evaluate("now += 1000")
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    control.page.touchscreen.tap(*spot)
    return spot


def is_taken(page, tap):
    """Whether the tap gets past the guard. It goes no further."""
    page.evaluate("""() => {
        window.taken = false;
        window.take = (event) => ((taken = true), event.preventDefault(), event.stopPropagation());
        document.addEventListener("click", take, true);
    }""")
    tap()
    return page.evaluate("document.removeEventListener('click', take, true), taken")


def test_a_double_tap_on_next_gives_no_card_up_and_a_slip_can_be_taken_back(phone):
    show_me, onward = (phone.get_by_role("button", name=name) for name in ("Show me", "Next"))
    asked = phone.locator("[name=card]")
    tap_calmly(phone.get_by_role("link", name="Name it"))
    first = asked.input_value()
    tap_calmly(show_me)
    assert not is_taken(phone, onward.tap)
    tap_calmly(onward)
    assert not is_taken(phone, show_me.tap)
    assert asked.input_value() != first

    tap_calmly(phone.get_by_role("button", name="Take back the last answer"))
    expect(phone.locator("#slip")).to_have_text("Your last answer is taken back.")
    expect(asked).to_have_value(first)
    tap_calmly(phone.get_by_role("link", name="Done"))
    expect(phone.locator("#due")).to_have_text("Nothing is due yet")


def test_a_page_that_has_just_opened_takes_no_tap_where_the_finger_was(phone):
    spot = tap_calmly(phone.get_by_role("link", name="Sprint"))
    phone.wait_for_url("**/sprint")
    assert not is_taken(phone, lambda: phone.touchscreen.tap(*spot))
    assert is_taken(phone, phone.get_by_role("link", name="Done").tap)
    phone.evaluate("now += 400")
    assert is_taken(phone, lambda: phone.touchscreen.tap(*spot))


def test_a_page_takes_no_tap_until_its_scripts_have_run(phone):
    held = []
    phone.route("**/practice.js", lambda route: held.append(route))
    with phone.expect_request("**/practice.js"):
        phone.reload(wait_until="commit")
    box = phone.get_by_role("link", name="Sprint").bounding_box()
    under_finger = "({x, y}) => document.elementFromPoint(x + 9, y + 9).tagName"
    assert phone.evaluate(under_finger, box) == "HTML"
    held[0].continue_()
    phone.wait_for_load_state()
    assert phone.evaluate(under_finger, box) == "A"
