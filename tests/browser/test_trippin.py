"""Trippin's questions about hands, on two phones and a shared screen."""

from playwright.sync_api import expect

from tests.browser.room import acted, tap


def test_a_win_waits_for_the_tables_answer(room):
    screen, ann, bo = room().seat("Trippin", options=["Count hands"])
    result = screen.get_by_role("region", name="Result")
    bo.get_by_text("Hands and turns").click()
    bo.get_by_label("Cards in hand").fill("1")
    tap(bo, "Set")
    expect(screen.locator(".counter b")).to_have_text(["10", "0", "1", "0"])

    tap(bo, "Bo holds one card fewer")
    expect(screen.get_by_role("region", name="Question")).to_contain_text("Was Bo's last card a slowtrip")
    expect(result).to_have_count(0)
    tap(ann, "Yes, take a reminder")

    ann.get_by_label("Spell to cast").fill("Repulse")
    acted(ann, lambda: ann.get_by_label("Spell to cast").press("Enter"))
    tap(ann, "Resolve")
    tap(ann, "Bo got one more card")
    expect(screen.locator(".counter b")).to_have_text(["10", "0", "1", "1"])
    expect(screen.get_by_role("region", name="Question")).to_have_count(0)

    tap(bo, "Stop counting hands")
    expect(bo.get_by_label("Cards in hand")).to_be_hidden()
