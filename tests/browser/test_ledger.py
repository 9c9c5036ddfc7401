"""The call box, the ledger and the search of Mental Magic stay true as a game goes on."""

from playwright.sync_api import expect

from tests.browser.room import call, ledger_names, menu, open_entry, open_search, press, tab, tap


def test_the_pad_deletes_whole_symbols_and_refused_calls_have_a_way_out(room):
    here = room()
    ann = here.phone(here.served.create("tank"), "Ann")
    physical = ann.get_by_label("Physical card")
    press(ann, "Pad", exact=False)
    for typed, left in (("1B/P", "1"), ("UW/U", "U"), ("B/", "B"), ("{1}{W/U}", "{1}"), ("UU", "U"), ("U", "")):
        physical.fill(typed)
        press(ann, "Delete the last symbol")
        expect(physical).to_have_value(left)

    call(ann, "Wasteland")
    named = tap(ann, "Name it as a land")
    assert (named["verdict"], named["how"]) == ("legal", "land")
    tab(ann, "Ledger")
    tap(open_entry(ann, "Not castable"), "Strike")
    expect(ann.locator(".ledger li").last).to_contain_text("Struck")


def test_the_filter_tells_a_cost_from_a_name(room):
    here = room()
    code = here.served.create("tank")
    for name in ("Brainstorm", "Duress", "Bloodghast", "Minsc & Boo, Timeless Heroes", "Grubby Paws"):
        here.served.act(code, "call", player="Ann", name=name)
    bo = here.phone(code, "Bo")
    tab(bo, "Ledger")
    for typed, shown in (
        ("B", ["Duress"]),
        ("bb", ["Bloodghast"]),
        ("B/B", []),
        ("storm", ["Brainstorm"]),
        ("grub", ["Grubby Paws"]),
        ("Minsc & Boo", ["Minsc & Boo, Timeless Heroes"]),
    ):
        bo.get_by_label("Filter the ledger").fill(typed)
        expect(ledger_names(bo)).to_have_text(shown)


def test_a_kept_reshuffle_leaves_later_calls_used_up(room):
    here = room()
    code = here.served.create("tank")
    ann = here.phone(code, "Ann")
    call(ann, "Duress")
    menu(ann, "Shuffle the graveyards in")
    kept = []
    ann.route("**/actions", lambda route: kept.append(route))
    with ann.expect_request("**/actions"):
        press(ann, "Reshuffle")
    here.served.act(code, "call", player="Bo", name="Shock")
    expect(ann.locator(".ledger li:not(.unused) b")).to_have_text(["Shock", "Duress"])
    kept[0].continue_()
    expect(ann.locator(".ledger li:not(.unused) b")).to_have_text(["Shock"])


def test_still_free_follows_the_ledger_on_every_page_shown(room):
    here = room()
    ann = here.scan(here.set_up("Tank", options=["Open lookup"]), "Ann")
    search = open_search(ann)
    search.get_by_label("Still free for").select_option("Ann")
    press(search, "Search")
    press(search, "More cards")
    names = search.locator("li b")
    expect(names).to_have_count(120)
    taken, following = names.all_inner_texts()[70:72]
    call(ann, taken)
    expect(names.nth(70)).to_have_text(following)
    expect(names).to_have_count(120)


def test_the_ideas_page_closes_when_the_next_fair_game_begins(room):
    here = room()
    code = here.served.create("pangea")
    here.served.act(code, "call", player="Ann", name="Duress")
    here.served.act(code, "end")
    ann = here.phone(code, "Ann")
    ann.get_by_role("link", name="Ledger and ideas").click()
    expect(ann.get_by_text("Ann could have called")).to_be_visible()
    here.served.act(code, "rematch")
    expect(ann.get_by_text("this page is closed")).to_be_visible()
    expect(ann.locator("main")).not_to_contain_text("Dark Ritual")
