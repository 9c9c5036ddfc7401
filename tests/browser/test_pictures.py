"""A shown card's picture and rulings."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from kitgen.cards.pictures.picture import HOST, Side, read_picture
from kitgen.cards.pictures.picture_cache import PictureCache
from tests.browser.room import call, close, press
from tests.browser.test_accessibility import audit, view  # noqa: F401
from tests.cards.invented import card, lines

pytestmark = pytest.mark.own_helper


@pytest.fixture
def here(room, run, home, tmp_path):
    """The helper is offline, and has the Moth's picture on disk."""
    side, drawn = Side("Moth", 0, f"{HOST}/moth"), io.BytesIO()
    moth = card("Moth", oracle_id="m", oracle_text="It flutters.", image_uris={"display": side.address})
    ruling = {"object": "ruling", "oracle_id": "m", "published_at": "2024-02-01", "comment": "<b>It likes lamps."}
    for data in (lines(moth, card("Wasp", image_uris={"display": f"{HOST}/wasp"})), lines(ruling)):
        (tmp_path / "file").write_bytes(data)
        assert run("cards", "import", tmp_path / "file").exit_code == 0
    Image.new("RGB", (488, 680), "red").save(drawn, "WEBP")
    PictureCache(home / "pictures").keep(side, read_picture(drawn.getvalue()))
    return room()


def picture(within):
    return within.get_by_role("img", name="Picture of Moth")


def test_the_text_does_not_wait_for_the_picture_nor_move_when_it_comes(here, view):  # noqa: F811
    page, held = view(here, here.served.create()), []
    page.route("**/picture?*", lambda route: held.append(route))
    with page.expect_request("**/picture?*"):
        call(page, "Moth")
    text = page.get_by_text("It flutters.")
    expect(text).to_be_in_viewport(ratio=1)
    expect(picture(page)).to_be_hidden()
    before = text.bounding_box()
    held[0].continue_()
    expect(picture(page)).to_be_in_viewport()
    assert text.bounding_box() == before

    call(page, "Wasp")
    expect(page.get_by_alt_text("Picture of")).to_have_count(0)


def test_a_tap_enlarges_the_picture_and_another_opens_the_rulings(here, view, audit):  # noqa: F811
    page = view(here, here.served.create())
    call(page, "Moth")
    small = picture(page).bounding_box()
    page.get_by_role("button", name="Picture of Moth").click()
    large = picture(page.get_by_role("dialog"))
    expect(large).to_be_in_viewport(ratio=1)
    assert large.bounding_box()["height"] > small["height"]
    audit(page)
    close(page)
    press(page, "Rulings")
    expect(page.get_by_role("dialog", name="Rulings: Moth")).to_contain_text("<b>It likes lamps.")
    audit(page)
