"""A game in WebKit, the engine of every iPhone's browser."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.room import SURE_FINGER, give_up

_WATCH = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


@pytest.fixture
def webkit(tmp_path):
    """On a display of its own."""
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
    if not (driver and browser and shutil.which("Xvfb")):
        give_up("WebKit is missing. On Debian, install webkit2gtk-driver and xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as display:
        try:
            own = {"DISPLAY": f":{display.stdout.readline().strip()}", "GDK_BACKEND": "x11", "no_proxy": "*"}
            own |= {f"XDG_{part}_HOME": str(tmp_path / part) for part in ("CACHE", "CONFIG", "DATA")}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(browser)
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(driver, env=os.environ | own)
            with webdriver.WebKitGTK(options, service) as window:
                yield window
        finally:
            display.terminate()


class Player:
    def __init__(self, window):
        self.window = window
        self.wait = WebDriverWait(window, 15, 0.05, [StaleElementReferenceException]).until

    def find(self, selector, text=""):
        """Waits until it is shown."""

        def shown(window):
            return next((each for each in window.find_elements(By.CSS_SELECTOR, selector) if is_wanted(each)), None)

        def is_wanted(element):
            return text in element.get_property("textContent") and element.is_displayed()

        return self.wait(shown, f"No {selector} says {text!r}.")

    def tap(self, selector, text=""):
        self.find(selector, text).click()

    def enter(self, label, text):
        self.find(f'[aria-label="{label}"]').send_keys(text, Keys.ENTER)

    def check_page(self):
        overflow = "return [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]"
        assert self.window.execute_script(overflow) == [0, 0]
        assert self.window.execute_script("return faults") == []


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's WebKitGTK does that itself.
def test_a_game_of_pangea_on_a_phone_and_the_next_on_the_shared_screen(webkit, serve):
    served, ann = serve(), Player(webkit)
    code = served.create()
    webkit.set_window_size(390, 760)
    webkit.get(f"{served.url}/t/{code}")
    ann.tap("button", "Ann")
    ann.find("body[data-seat=Ann]")
    ann.wait(lambda window: window.execute_script("return document.readyState") == "complete")
    webkit.execute_script(_WATCH + SURE_FINGER)

    ann.enter("Card to call", "Serra Angel")
    ann.find("#latest", "✓ Legal")
    ann.find("#shown h2", "Serra Angel")
    ann.find("[name=from]").send_keys("B")
    ann.enter("Card to call", "Counterspell")
    ann.tap("#prompts button", "Ann loses 2 life")
    ann.find('[data-player="Ann"] b', "18")

    served.act(code, "call", player="Bo", name="War Mammoth")
    ann.find("#shown h2", "War Mammoth")
    ann.tap("nav button", "Board")
    ann.tap(".tile button", "War Mammoth")
    ann.tap("#dialog button", "Dies")
    ann.wait(lambda window: len(window.find_elements(By.CSS_SELECTOR, ".tile")) == 1)
    ann.tap('[aria-label="Bo loses 1 life"]')
    ann.find('[data-player="Bo"] b', "19")
    ann.tap('[data-player="Bo"]')
    ann.tap("#dialog summary", "More")
    ann.enter("Amount", "19")
    ann.tap("#prompts button", "End the game")
    ann.find("#prompts h2", "Ann wins")
    ann.check_page()

    webkit.set_window_size(1366, 768)
    webkit.get(f"{served.url}/t/{code}/screen")
    webkit.execute_script(_WATCH + SURE_FINGER)
    ann.tap("#prompts button", "Next game")
    ann.find('[data-player="Bo"] b', "20")
    ann.enter("Card to call", "Bo: Serra Angel")
    ann.find('[data-column="Bo"] .tile', "Serra Angel")
    ann.check_page()
