"""A game of REAL Magic and one of Trippin', on two phones and a shared screen."""

from playwright.sync_api import expect

from tests.browser.room import acted, life, tap


def add(page, name):
    page.get_by_label("Creature to add").fill(name)
    return acted(page, lambda: page.get_by_label("Creature to add").press("Enter"))


def creature(page, name):
    return page.locator(".creature .record", has_text=name)


def throw(page, *totals):
    for total in totals:
        tap(page.locator(".totals"), str(total))


def test_a_game_of_real_magic(room):
    screen, ann, bo = room().seat("REAL Magic")
    add(ann, "Benalish Hero")
    add(bo, "Force of Nature")

    tap(ann, "Benalish Hero attacks Bo")
    tap(bo, "Force of Nature blocks Benalish Hero")
    expect(screen.locator(".chance")).to_have_text(["kills 3%", "kills 41%"])
    tap(ann, "Real dice")
    expect(screen.get_by_role("region", name="Combat")).to_contain_text("Roll d6: Benalish Hero needs 4+ to hit")
    throw(ann, 5, 8, 12)
    throw(bo, 2)
    steps = screen.locator(".steps li")
    expect(steps).to_contain_text(["Hits", "Penetrates", "Critical!", "Misses", "dies", "18 experience and 4 levels"])
    tap(ann, "Trample")
    expect(creature(bo, "Benalish Hero")).to_contain_text("5/5/2")

    creature(ann, "Benalish Hero").click()
    ann.get_by_role("dialog").get_by_label("Artifact").fill("Sol Ring")
    tap(ann.get_by_role("dialog"), "Equip")
    creature(ann, "Benalish Hero").click()
    tap(ann, "Quest against Bo")
    tap(screen, "End turn")
    won = tap(ann, "Odd")["won"]
    tap(bo, "Spies in camp", exact=False)
    expect(screen.get_by_role("region", name=f"{'Bo' if won else 'Ann'}'s creatures")).to_contain_text("Spies in camp")

    tap(bo, "Bo hides a creature")
    bo.get_by_label("Creature to add").fill("Moth of Nowhere")
    bo.get_by_label("Creature to add").press("Enter")
    expect(bo.get_by_role("alert")).to_contain_text("give its power and toughness")
    form = bo.get_by_role("form", name="Add a creature")
    form.get_by_label("Power").fill("1")
    form.get_by_label("Toughness").fill("1")
    form.get_by_label("It was hidden").check()
    tap(form, "Add")
    creature(screen, "Moth of Nowhere").click()
    record = screen.get_by_role("dialog")
    record.get_by_text("Edit the record").click()
    record.get_by_role("form", name="Edit the record").get_by_label("Power").fill("3")
    tap(record, "Save")
    expect(creature(ann, "Moth of Nowhere")).to_contain_text("3/1/2")
    tap(ann, "Undo")
    expect(creature(bo, "Moth of Nowhere")).to_contain_text("1/1/2")

    add(ann, "War Mammoth")
    tap(ann, "Benalish Hero attacks Bo")
    tap(ann, "War Mammoth attacks Bo")
    bo.get_by_role("button", name="Moth of Nowhere blocks…").click()
    tap(bo, "Moth of Nowhere blocks Benalish Hero")
    paid = tap(bo, "Bribe War Mammoth")["total"]
    lost = tap(screen.get_by_role("region", name="Combat"), "Roll")["life_lost"].get("Bo", 0)
    expect(life(ann, "Bo")).to_have_text(str(60 - paid - lost))

    ann.get_by_role("button", name=f"Bo {60 - paid - lost}").click()
    ann.get_by_role("dialog").get_by_label("Amount").fill("60")
    tap(ann, "Lose")
    tap(bo, "End the game")
    expect(screen.get_by_role("region", name="Result")).to_contain_text("Ann wins")


def test_a_game_of_trippin(room):
    screen, ann, bo = room().seat("Trippin", options=["Guilt Trip", "Ego Trip"])
    expect(screen.locator(".walk")).to_contain_text("Ann 10, Bo 10")
    expect(screen.locator(".in-force")).to_contain_text("Guilt Trip")
    tap(ann, "Ann holds one reminder more")
    tap(bo, "Bo holds one reminder more")
    tap(ann, "Next turn")
    walk = screen.locator(".walk li")
    expect(walk).to_contain_text(["Ann discards", "Ann returns 1", "Bo returns 1", "Bo draws only if Ann holds"])

    bo.get_by_text("Hands and turns").click()
    tap(bo, "Count hands")
    expect(bo.get_by_label("Whose hand")).to_have_value("Bo")
    bo.get_by_label("Whose hand").select_option("Ann")
    bo.get_by_label("Cards in hand").fill("2")
    tap(bo, "Set")
    tap(ann, "Cast a fasttrip")
    bo.get_by_label("Spell to cast").fill("arcane denial")
    assert acted(bo, lambda: bo.get_by_label("Spell to cast").press("Enter"))["trip"] == "slow"
    tap(ann, "Cast a slowtrip")
    expect(screen.locator(".spell b")).to_have_text(["Ann's slowtrip", "Bo's Arcane Denial", "Ann's fasttrip"])
    tap(bo, "Ann's slowtrip fizzles")
    expect(screen.get_by_role("region", name="Result")).to_have_count(0)
    tap(screen, "Resolve")
    expect(ann.locator(".counter b")).to_have_text(["0", "2", "9", "1"])
    expect(bo.get_by_role("region", name="Result")).to_contain_text("Bo wins: Ann holds only reminders")
    tap(bo, "End the game")
    tap(ann, "Rematch")
    expect(screen.locator(".walk")).to_contain_text("Starting hands")
