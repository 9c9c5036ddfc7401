"""Phones through crashes, sleep and double taps, and what another site's page can reach."""

import signal
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from kitgen.variants.catalogue import VARIANTS
from tests.browser.room import PHONE, call, life, menu, press, sent

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def table(room):
    here = room()
    code = here.served.create()
    return here, code, here.phone(code, "Ann")


@pytest.mark.own_helper
def test_phones_carry_on_by_themselves_after_kill_9(table, home):
    here, code, ann = table
    screen = here.screen(code)
    call(ann, "Duress")
    here.served.stop(signal.SIGKILL)
    for page in (ann, screen):
        expect(page.locator("#connection")).to_contain_text("Offline")
    for _ in range(3):
        ann.get_by_role("button", name="Bo loses 1 life").tap()
    ann.get_by_label("Card to call").fill("Lightn")
    here.served.start()
    for page in (ann, screen):
        expect(life(page, "Bo")).to_have_text("17")
        expect(page.locator("#connection")).to_be_empty()
    expect(ann.get_by_label("Card to call")).to_have_value("Lightn")
    assert (call(ann, "Duress")["verdict"], here.served.table(code)["version"]) == ("already-called", 5)

    here.served.stop()
    with closing(sqlite3.connect(home / "tables.sqlite")) as db, db:
        db.execute("UPDATE events SET type = 'from-the-future' WHERE version = 2")
    here.served.start()
    expect(ann.locator("#connection")).to_contain_text("cannot be read")


def test_a_lost_answer_and_a_double_tap_each_count_once(table):
    here, code, ann = table
    assert ann.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    posts = []

    def lose_the_first_answer(route):
        posts.append(route.request.post_data)
        if len(posts) > 1:
            return route.continue_()
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        here.served.http.post(f"{here.served.url}/t/{code}/actions", data=posts[0], headers=form).raise_for_status()
        return route.abort()

    ann.route("**/actions", lose_the_first_answer)
    ann.get_by_role("button", name="Ann gains 1 life").tap()
    press(ann, "Dice")
    coin = ann.get_by_role("button", name="Coin", exact=True)
    coin.evaluate("(button) => (button.click(), button.click())")
    sent(ann)
    assert (len(posts), posts[0] == posts[1], here.served.table(code)["version"]) == (3, True, 2)
    expect(life(ann, "Ann")).to_have_text("21")
    assert coin.evaluate("(button) => getComputedStyle(button).touchAction") == "manipulation"


def test_hidden_tabs_hang_up_and_catch_up_on_their_return_and_a_reload_keeps_the_seat(table):
    here, code, ann = table
    tabs = [ann]
    for _ in range(7):  # A browser opens six connections to one address.
        tabs[-1].evaluate(SET_HIDDEN, True)
        tabs.append(ann.context.new_page())
        tabs[-1].goto(ann.url)
    call(tabs[-1], "Executioner’s Capsule")
    assert here.served.table(code)["ledger"] == [{"player": "Ann", "card": "Executioner's Capsule"}]
    assert ann.locator("body").get_attribute("data-version") == "0"
    ann.evaluate(SET_HIDDEN, False)
    expect(ann.locator("#ledger")).to_contain_text("Executioner's Capsule")
    ann.reload()
    menu(ann)
    expect(ann.get_by_role("link", name="Ann: change seat")).to_be_visible()


def test_a_stream_that_falls_silent_is_replaced_and_a_screen_is_kept_awake(room):
    here = room()
    code, screen = here.served.create(), here.device(PHONE)
    screen.clock.install()
    screen.add_init_script("navigator.wakeLock.request = async (kind) => (window.kept = kind)")
    screen.add_init_script("EventSource = class extends EventSource { stream = (window.source = this); }")
    screen.goto(f"{here.served.url}/t/{code}/screen")
    assert screen.evaluate("window.kept") == "screen"
    screen.evaluate("source.close()")  # As iOS does it: with no event.
    here.served.act(code, "life", player="Bo", change=-5)
    screen.clock.run_for(14_000)
    expect(life(screen, "Bo")).to_have_text("15")


def test_no_field_at_a_table_is_autocorrected(room):
    here = room()
    page = here.host()
    corrected = """() => all("input, textarea").filter((each) =>
        ["text", "search", "textarea"].includes(each.type) && each.getAttribute("autocorrect") !== "off"
    ).map((each) => each.outerHTML)"""
    for variant in VARIANTS:
        page.goto(f"{here.served.url}/t/{here.served.create(variant)}/screen")
        assert page.evaluate(corrected) == []


class OtherSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


def test_another_sites_page_in_the_hosts_browser_can_neither_read_nor_post(room):
    here = room()
    code, page = here.served.create(), here.host()
    tries = """async ([helper, code]) => {
        const worked = (promise) => promise.then(() => true, () => false);
        const loads = (thing) =>
            new Promise((yes, no) => Object.assign(thing, { onload: yes, onmessage: yes, onerror: no }));
        const post = (path, body) => worked(fetch(helper + path, { method: "POST", mode: "no-cors", body }));
        await post(`/api/tables/${code}/actions`, JSON.stringify({ id: "1", type: "coin" }));
        await post("/api/tables", JSON.stringify({ variant: "tank", players: ["Cy", "Di"] }));
        return Promise.all([
            fetch(`${helper}/api/tables`),
            loads(new EventSource(`${helper}/api/tables/${code}/events`)),
            loads(Object.assign(new Image(), { src: `${helper}/t/${code}/qr.svg` })),
        ].map(worked));
    }"""

    def versions():
        return [each["version"] for each in here.served.http.get(f"{here.served.url}/api/tables").json()["tables"]]

    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as site:
        threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        try:
            for name in ("other.test", "127.0.0.1"):
                page.goto(f"http://{name}:{site.server_port}/")
                assert page.evaluate(tries, [here.served.url, code]) == [False] * 3
                assert versions() == [0]
        finally:
            site.shutdown()
    # After DNS rebinding, the other site's own name leads to the helper.
    for path in ("/", "/api/tables", f"/t/{code}"):
        assert page.goto(f"http://other.test:{here.served.port}{path}").status == 403
    page.goto(here.served.url)
    assert page.evaluate(tries, [here.served.url, code]) == [True] * 3
    assert sorted(versions()) == [0, 1]
