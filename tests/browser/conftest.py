"""A real Chromium, and a room with a shared screen and phones."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.room import Room, give_up
from tests.served import LAN_NAME, ROOT, Served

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


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        give_up("Chromium is not on PATH. Install it, or set CHROMIUM to its path.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def _shared_helper(tmp_path_factory):
    served = Served(tmp_path_factory.mktemp("helper"))
    yield served
    served.stop()


@pytest.fixture
def room(request, browser, serve, _shared_helper):
    """`room()` gives a helper with no tables. A script error, a breach of the content policy or a traceback fails.

    Tests share one helper. One that stores more than tables, or reads the data folder, is marked `own_helper`.
    """
    is_own = request.node.get_closest_marker("own_helper") or "full_home" in request.fixturenames
    rooms = []

    def enter(*options):
        rooms.append(Room(browser, serve(*options) if is_own or options else _shared_helper.emptied()))
        return rooms[-1]

    yield enter
    for each in rooms:
        each.close()
    assert not [fault for each in rooms for fault in each.faults]
    _shared_helper.errors()
