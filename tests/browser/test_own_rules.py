"""A group writes its own rules in the browser, and plays by them."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, call
from tests.browser.test_accessibility import audit  # noqa: F401

pytestmark = pytest.mark.own_helper


def new_kind(page):
    page.get_by_role("link", name="Your own rules").click()
    page.get_by_role("button", name="Make a kind").click()
    return page.get_by_role("region", name="Rules page")


def test_from_the_empty_form_to_a_call_that_the_new_kind_judges(room):
    page = room().host()
    rules = new_kind(page)
    page.get_by_label("Title").fill("Friday Magic")
    page.get_by_label("Banned cards").fill("Serra Angel")
    expect(rules).to_contain_text("Serra Angel")
    page.get_by_label("Starting life").fill("lots")
    expect(page.locator("#life-mistake")).to_have_text("Type a whole number.")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert").filter(has_text="Not saved")).to_be_visible()
    expect(page.get_by_label("Starting life")).to_be_focused()
    page.get_by_label("Starting life").fill("25")
    page.get_by_role("button", name="Save").dblclick()
    expect(page.locator(".own-kinds > li")).to_have_count(1)
    page.get_by_role("link", name="Play Friday Magic").first.click()
    for number, name in enumerate(("Ann", "Bo"), 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    assert call(page, "Serra Angel")["verdict"] == "banned"


def test_a_kind_is_printed_downloaded_deleted_and_opened_again(room):
    page = room().host()
    rules = new_kind(page)
    page.get_by_label("Title").fill("Friday Magic")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Print the kit of Friday Magic").first.click()
    expect(page.get_by_label("Kit or piece").locator(":checked")).to_contain_text("Friday Magic")
    expect(page.get_by_role("link", name="Enlarge page 1", exact=True)).to_be_visible()
    page.get_by_role("link", name="Your own rules").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download Friday Magic").click()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Delete Friday Magic").click()
    expect(page.locator(".own-kinds")).to_have_count(0)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(download.value.path())
    expect(rules).to_contain_text("Friday Magic")


def test_every_page_fits_a_phone_and_passes_the_audit(room, audit):  # noqa: F811
    here = room()
    page = here.device(PHONE)

    def check():
        audit(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    page.goto(here.served.url)
    rules = new_kind(page)
    page.get_by_label("Notes").fill("Morph does nothing.")
    expect(rules.locator("mark")).to_contain_text("Morph")
    page.get_by_role("button", name="See the rules").click()
    expect(rules.locator("mark")).to_be_in_viewport()
    check()
    page.get_by_role("button", name="Back to the form").click()
    expect(page.get_by_label("Notes")).to_be_in_viewport()
    page.get_by_label("Title").fill("Friday Magic")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#saved")).to_be_visible()
    check()
    page.get_by_role("link", name="House rules for REAL").click()
    expect(page.get_by_label("Striker 3, Target 1")).to_have_value("2")
    check()
