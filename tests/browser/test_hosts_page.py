"""Starting a table from the host's page."""

from playwright.sync_api import expect

from tests.browser.room import code_of


def count_tables(room):
    return len(room.served.http.get(f"{room.served.url}/api/tables").json()["tables"])


def start(page):
    for number, name in enumerate(("Ann", "Bo"), 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()


def send_and_stay(page):
    """As the first click of two does, whose answer the browser drops."""
    for number, name in enumerate(("Ann", "Bo"), 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.locator("#new-table").evaluate(
        "form => fetch(form.action, {method: 'POST', body: new URLSearchParams(new FormData(form))})"
    )


def test_a_double_click_makes_one_table_and_back_then_start_another(room):
    room = room()
    page = room.host()
    send_and_stay(page)
    start(page)
    assert count_tables(room) == 1
    page.go_back()
    start(page)
    assert count_tables(room) == 2


def test_the_next_table_needs_no_typing(room):
    room = room()
    room.served.create("pangea", ["Ann", "Bo"])
    room.served.create("tank", ["Cy", "<b>Dee", "Eve"])
    page = room.host()
    expect(page.get_by_role("radio", name="Tank")).to_be_checked()
    page.get_by_role("radio", name="REAL Magic").check()
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("REAL Magic")
    assert [each["name"] for each in room.served.table(code_of(page))["players"]] == ["Cy", "<b>Dee", "Eve"]


def test_a_form_that_back_brings_from_the_browsers_memory_makes_a_new_table(room):
    room = room()
    page = room.host()
    send_and_stay(page)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    start(page)
    assert count_tables(room) == 2
