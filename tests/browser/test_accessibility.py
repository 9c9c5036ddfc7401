"""axe-core finds no serious fault on any page, light or dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import LAPTOP, PHONE

_RUN = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(each => ["serious", "critical"].includes(each.impact))
    .flatMap(each => each.nodes.slice(0, 3).map(node => `${each.id}: ${node.html.slice(0, 150)}`))"""


@pytest.fixture
def audit(axe):
    def check(page):
        page.wait_for_load_state()
        page.evaluate(axe)
        page.evaluate("all('details').forEach(each => each.open = true)")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(_RUN) == [], f"{page.url}, {scheme}"

    return check


def audit_dialog(audit, page, opener):
    page.locator(f"[data-opens^={opener}]:visible").first.click()
    audit(page)
    page.keyboard.press("Escape")


def test_the_audit_sees_a_fault(room, audit):
    page = room().host()
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        audit(page)


def test_the_hosts_pages(room, audit):
    here = room()
    here.served.create()
    page = here.host()
    audit(page)
    page.get_by_role("link", name="Print").click()
    audit(page)
    page.get_by_label("Kit or piece").select_option("proxies")
    expect(page.get_by_role("link", name="Enlarge page 17")).to_be_visible()
    audit(page)


def test_the_pages_on_the_way_to_a_table(room, audit):
    here = room()
    code, phone = here.served.create(), here.device(PHONE)
    for path in ("/", f"/t/{code}", "/t/NOWHERE"):
        phone.goto(here.served.lan_url + path)
        audit(phone)
    screen = here.screen(code)
    audit(screen)
    for opener in ("connecting", "rules", "life"):
        audit_dialog(audit, screen, opener)


def test_mental_magic_in_play_and_afterwards(room, audit):
    here = room()
    code, act = here.served.create("tank", open_lookup=True), here.served.act
    for name in ("Serra Angel", "Jackal Pup", "Serra Angel"):
        act(code, "call", player="Ann", name=name)
    act(code, "roll", dice="2d6")
    screen, phone = here.screen(code), here.phone(code, "Bo")
    audit(screen)
    phone.get_by_text("Search all cards").click()
    phone.locator("#search").get_by_label("Name").fill("angel")
    phone.locator("#search").get_by_label("Name").press("Enter")
    expect(phone.locator(".results")).to_be_visible()
    phone.get_by_label("Pad of mana symbols").click()
    audit(phone)
    act(code, "end", winner="Ann")
    expect(screen.get_by_role("region", name="Result")).to_be_visible()
    audit(screen)
    screen.get_by_role("link", name="Ledger and ideas").click()
    audit(screen)


@pytest.mark.parametrize("kind", [PHONE, LAPTOP], ids=["phone", "screen"])
def test_real_magic_before_during_and_after_a_fight(room, audit, kind):
    here = room()
    code, act = here.served.create("real", real_dice=True), here.served.act
    for player, name in (("Ann", "Benalish Hero"), ("Bo", "Force of Nature"), ("Ann", "War Mammoth")):
        act(code, "creature", player=player, name=name)
    act(code, "attack", creature=1)
    act(code, "block", creature=2)
    act(code, "attack", creature=3)
    page = here.phone(code, "Bo") if kind is PHONE else here.screen(code)
    audit(page)
    act(code, "fight")
    expect(page.locator(".totals")).to_be_visible()
    audit(page)
    for total in (6, 7, 12, 1, 2):
        act(code, "rolled", total=total)
    expect(page.locator(".ask")).to_be_visible()
    audit(page)
    audit_dialog(audit, page, "record")


def test_trippin_with_a_stack(room, audit):
    here = room()
    code, act = here.served.create("trippin", count_hands=True, power=True), here.served.act
    act(code, "next-turn")
    screen = here.screen(code)
    audit(screen)
    act(code, "cast", player="Ann", trip="fast")
    act(code, "cast", player="Bo", name="Arcane Denial")
    audit(here.phone(code, "Bo"))
    audit(screen)
