"""Names as players type them: in the host's language, and again after an unknown one."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import call, tap
from tests.cards.invented import atomic, entry


def test_an_unknown_name_stays_in_the_box_with_its_cost(room, full_home):
    _, ann, _ = room().seat("Pangea")
    name, physical = ann.get_by_label("Card to call"), ann.get_by_label("Physical card")
    for typed in ("Jace", "Zzyzx Moth"):
        call(ann, typed, "1U")
        expect(name).to_have_value(typed)
        expect(physical).to_have_value("1U")
    tap(ann, "Record anyway")
    expect(name).to_have_value("")
    assert call(ann, "Bolt", "R")["card"] == "Lightning Bolt"
    expect(physical).to_have_value("")


@pytest.mark.own_helper
def test_the_host_chooses_a_language_that_the_list_holds(room, run, tmp_path):
    path = tmp_path / "AtomicCards.json"
    path.write_bytes(atomic(entry("Lamp Moth", foreignData=[{"language": "Spanish", "name": "Polilla"}])))
    assert run("cards", "import", path).exit_code == 0
    here = room()
    screen = here.host()
    screen.get_by_role("radio", name="Pangea").check()
    for number, name in enumerate(("Ann", "Bo"), 1):
        screen.get_by_label(f"Player {number}").fill(name)
    language = screen.get_by_role("combobox", name="Language of cards")
    expect(language.locator("option")).to_have_text(["English", "Spanish"])
    language.select_option(label="Spanish")
    screen.get_by_role("button", name="Start the game").click()
    expect(screen.get_by_role("heading", name="Scan to join")).to_be_visible()
    assert call(here.scan(screen, "Ann"), "Polilla")["card"] == "Lamp Moth"
