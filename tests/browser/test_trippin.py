"""Trippin's questions about hands, on two phones and a shared screen."""

from playwright.sync_api import expect

from tests.browser.room import open_player, prompts, send, tap, unfold


def test_a_win_waits_for_the_tables_answer(room):
    screen, ann, bo = room().seat("Trippin", options=["Count hands"])
    counts = ann.locator("#hands .stepper b")
    unfold(open_player(bo, "Bo"))
    send(bo, "Cards in hand", "1")
    expect(counts).to_have_text(["10", "0", "1", "0"])

    tap(bo, "Bo: cards, one fewer")
    expect(prompts(screen)).to_contain_text("Was Bo's last card a slowtrip")
    expect(prompts(screen)).not_to_contain_text("End the game")
    tap(ann, "Yes, take a reminder")

    send(ann, "Spell to cast", "Repulse")
    tap(ann, "Resolve")
    tap(ann, "Bo got one more card")
    expect(counts).to_have_text(["10", "0", "1", "1"])
    expect(screen.locator('[data-player="Bo"]')).to_contain_text("1 card 1 reminder")
    expect(prompts(screen).get_by_role("listitem")).to_have_count(0)

    unfold(open_player(bo, "Bo"))
    tap(bo, "Stop counting hands")
    expect(bo.get_by_role("button", name="Bo: cards, one fewer")).to_have_count(0)
