"""Whole games of the three kinds of Mental Magic, on two phones and a shared screen."""

from playwright.sync_api import expect

from tests.browser.room import acted, call, life, tap


def verdict(page):
    return page.get_by_role("region", name="Verdict")


def row(page, name):
    return page.locator(".ledger li", has_text=name).first


def names_in_ledger(page):
    return page.locator(".ledger li:visible b")


def end_game(page, result):
    page.get_by_text("End the game").click()
    tap(page, result)
    expect(page.get_by_role("region", name="Result")).to_be_in_viewport()


def look_up(page, name):
    page.get_by_label("Card to look up").fill(name)
    page.get_by_label("Card to look up").press("Enter")


def test_two_phones_scan_in_and_play_the_pangea_examples(room, full_home):
    screen, ann, bo = room().seat("Pangea")

    call(ann, "Gravecrawler", "Executioner’s Capsule")
    for page in (screen, ann, bo):
        expect(verdict(page)).to_contain_text("✓ Legal")
    expect(screen.locator(".card h2")).to_have_text("Gravecrawler")

    call(ann, "gravecrawler", "B")
    expect(verdict(bo)).to_contain_text("✕ Already called")
    assert call(bo, "Gravecrawler")["verdict"] == "legal"

    call(ann, "Bloodghast", "B")
    expect(verdict(screen)).to_contain_text("✕ Wrong cost")
    tap(ann, "Ann loses 2 life")
    expect(life(bo, "Ann")).to_have_text("18")

    call(bo, "Exploration", "G")
    expect(verdict(ann)).to_contain_text("✕ Banned")


def test_a_pangea_match_with_corrections_the_deck_swap_and_the_ledger_afterwards(room, full_home):
    screen, ann, bo = room().seat("Pangea")
    ann.get_by_label("Pad of mana symbols").click()
    for symbol in ("{1}", "{G}"):
        ann.locator("#pad").get_by_role("button", name=symbol).click()
    assert call(ann, "Tarmogoyf")["cost_checked"]
    expect(screen.locator(".permanents")).to_contain_text("*/1+*")
    call(bo, "Think Twice", how="As printed")
    expect(screen.locator(".ledger > div", has_text="Bo").locator("li")).to_have_count(1)
    expect(bo.get_by_label("How it is played")).to_have_value("call")

    call(bo, "Counterspel")
    expect(verdict(ann)).to_contain_text("read as Counterspell")
    tap(row(ann, "Counterspell"), "Miscall")
    tap(row(bo, "Counterspell"), "−2 life")
    call(ann, "A Card From Next Year")
    tap(verdict(ann), "Record anyway")
    tap(row(screen, "Think Twice"), "Strike")
    tap(screen, "Tarmogoyf leaves play")
    expect(screen.locator(".permanents")).not_to_contain_text("Tarmogoyf")

    look_up(bo, "Black Lotus")
    expect(bo.get_by_role("alert")).to_contain_text("only cards that were named")
    acted(bo, lambda: look_up(bo, "Tarmogoyf"))
    expect(screen.locator(".card h2")).to_have_text("Tarmogoyf")
    expect(verdict(screen)).to_have_count(0)

    ann.get_by_role("button", name="Bo 18").click()
    ann.get_by_role("dialog").get_by_label("Amount").fill("18")
    tap(ann, "Lose")
    expect(screen.get_by_role("region", name="Result")).to_contain_text("Ann wins")
    tap(screen, "End the game")
    expect(bo.get_by_role("region", name="Result")).to_contain_text("Swap decks")

    ann.get_by_role("link", name="Ledger and ideas").click()
    expect(ann.get_by_role("row", name="Counterspell")).to_contain_text("Miscall")
    expect(ann.locator("section", has_text="Ann could have called").locator("summary")).to_have_count(5)
    ann.get_by_role("button", name="Back to the table").click()

    tap(bo, "Next game")
    expect(life(ann, "Bo")).to_have_text("20")
    assert call(ann, "Tarmogoyf")["verdict"] == "legal"
    end_game(ann, "Ann wins")
    expect(screen.get_by_role("region", name="Result")).to_contain_text("Ann wins the match")


def test_a_game_of_tank_with_a_named_land_and_a_reshuffle(room, full_home):
    screen, ann, bo = room().seat("Tank")
    assert call(ann, "Raging Goblin", "Raging Goblin")["verdict"] == "as-itself"
    call(ann, "Jackal Pup", "Raging Goblin")
    call(bo, "Serra Angel")
    assert call(bo, "Jackal Pup")["verdict"] == "already-called"
    call(bo, "Wasteland", how="Land")
    call(ann, "Vampiric Tutor", "Dark Ritual")
    expect(verdict(screen)).to_contain_text("printed type (instant)")
    call(bo, "Stone Rain")
    expect(verdict(ann)).to_contain_text("named nonbasics")

    ann.get_by_text("Shuffle the graveyards in").click()
    ann.get_by_role("button", name="Untick all").click()
    ann.get_by_role("checkbox", name="Serra Angel").check()
    tap(ann, "Reshuffle")
    assert call(bo, "Jackal Pup")["verdict"] == "legal"
    assert call(ann, "Serra Angel")["verdict"] == "already-called"

    end_game(screen, "Bo wins")
    tap(ann, "Rematch")
    expect(names_in_ledger(bo)).to_have_count(0)


def test_a_game_of_mckeown_with_lands_the_graveyard_and_open_lookup(room, full_home):
    screen, ann, bo = room().seat("McKeown", options=["Open lookup"])
    assert call(ann, "Demonic Tutor", "1B")["verdict"] == "banned"
    call(ann, "Strip Mine", how="Land")
    assert call(bo, "Strip Mine", how="Land")["verdict"] == "already-called"
    bo.get_by_label("How it is played").select_option(label="Returning")
    bo.get_by_label("Printed type").select_option("Creature")
    call(bo, "Terror", "1B")
    expect(verdict(screen)).to_contain_text("✕ Wrong type")
    screen.get_by_role("radio", name="Bo").check()
    assert call(screen, "Ashen Ghoul", "3B", how="Returning")["player"] == "Bo"
    expect(screen.get_by_role("radio", name="Bo")).to_be_checked()

    ann.get_by_text("Search all cards").click()
    search = ann.locator("#search")
    search.get_by_role("button", name="Search", exact=True).click()
    search.get_by_role("button", name="More cards").click()
    expect(search.get_by_role("listitem")).to_have_count(120)
    search.get_by_label("Name").fill("ghoul")
    search.get_by_label("Cost").fill("3b")
    search.get_by_role("button", name="Search", exact=True).click()
    expect(search).to_contain_text("Ashen Ghoul")
    search.get_by_label("Still free for").select_option("Ann")
    search.get_by_role("button", name="Search", exact=True).click()
    expect(search).not_to_contain_text("Ashen Ghoul")
    shown = tap(search, "on the shared screen", exact=False)["card"]
    expect(screen.locator(".card h2")).to_have_text(shown)

    end_game(bo, "Ann wins")
    expect(screen.get_by_role("region", name="Result")).to_contain_text("Ann wins")


def test_a_ledger_of_200_names_can_be_filtered_and_sorted(room, starter):
    here = room()
    code = here.served.create("tank")
    faces = [card.front for card in starter if card.can_cast(card.front)][::3][:200]
    for face in faces:
        here.served.act(code, "call", player="Ann", name=face.name)
    phone = here.phone(code, "Bo")
    expect(names_in_ledger(phone)).to_have_text([face.name for face in reversed(faces)])

    phone.get_by_label("Sort the ledger").select_option("Cost")
    by_name = {face.name: face for face in faces}
    values = [by_name[name].cost.value for name in names_in_ledger(phone).all_inner_texts()]
    assert values == sorted(values)

    phone.get_by_label("Sort the ledger").select_option("Name")
    phone.get_by_label("Filter the ledger").fill("u1u")
    wanted = {face.name for face in faces if face.mana_cost == "{1}{U}{U}"}
    assert set(names_in_ledger(phone).all_inner_texts()) == wanted != set()

    phone.get_by_label("Filter the ledger").fill("zzz")
    for name in ("Zzz B", "Zzz A", "Zzz C"):
        here.served.act(code, "call", player="Ann", name=name)
    expect(names_in_ledger(phone)).to_have_text(["Zzz A", "Zzz B", "Zzz C"])


def test_a_crowded_screen_keeps_every_players_column_and_the_permanents_in_sight(room, starter):
    here, players = room(), ["Ann", "Bo", "Cy", "Dee", "Eve"]
    code = here.served.create("pangea", players)
    for place, card in enumerate([card for card in starter if card.front.is_creature][:30]):
        here.served.act(code, "call", player=players[place % 5], name=card.front.name)
    screen, phone = here.screen(code), here.phone(code, "Dee")
    for player in players:
        expect(screen.locator(".ledger h3", has_text=player)).to_be_in_viewport(ratio=1)
    for part in (".ledger", ".in-play", ".card"):
        expect(screen.locator(part)).to_be_in_viewport(ratio=0.99)
    tops = {player: phone.locator(".ledger h3", has_text=player).bounding_box()["y"] for player in players}
    assert min(tops, key=tops.get) == "Dee"
