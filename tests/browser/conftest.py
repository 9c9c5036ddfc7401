"""A real Chromium, and a room with a shared screen and phones."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.room import Room, give_up
from tests.served import LAN_NAME, ROOT

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = [
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP other.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def axe():
    """axe-core's script."""
    script = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        give_up("axe-core is missing. Run `npm install` in the checkout.")
    return script.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        give_up("Chromium is not on PATH. Install it, or set CHROMIUM to its path.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def room(browser, serve):
    """`room()` starts a helper. A script error or a breach of the content policy on any page fails the test."""
    rooms = []

    def enter(*options):
        rooms.append(Room(browser, serve(*options)))
        return rooms[-1]

    yield enter
    for each in rooms:
        each.close()
        assert not each.faults
