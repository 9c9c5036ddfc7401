"""A form shows the present state, keeps what is being typed, and sends only what was changed."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.room import call, close, dialog, enter, menu, open_tile, press, sent, tap, tile, unfold


class Record:
    """War Mammoth's record, on Ann's phone."""

    def __init__(self, here):
        self.served, self.code = here.served, here.served.create("real")
        self.served.act(self.code, "creature", player="Ann", name="War Mammoth")
        self.page = here.phone(self.code, "Ann")
        self.form = self.page.get_by_role("form", name="Edit the record")

    def open(self):
        unfold(open_tile(self.page, "War Mammoth"))
        unfold(dialog(self.page), "Edit the record")

    def field(self, name):
        return self.form.locator(f'[name="{name}"]')

    def edit_elsewhere(self, **changes):
        version = self.served.act(self.code, "edit", creature=1, **changes)["version"]
        expect(self.page.locator("body")).to_have_attribute("data-version", str(version))

    def save(self):
        """The fields that were sent, bar those of every action."""
        with self.page.expect_request("**/actions") as sent:
            tap(self.form, "Save")
        fields = parse_qs(sent.value.post_data)
        return {key: fields[key] for key in fields.keys() - {"id", "game", "type", "player", "creature"}}


@pytest.fixture
def record(room):
    return Record(room())


def test_an_edit_opens_on_the_present_state_and_sends_only_what_was_changed(record):
    record.open()
    press(record.form, "Save")
    expect(record.form).to_be_hidden()
    record.open()
    record.field("toughness").fill("9")
    record.field("agility").select_option("1")
    record.page.keyboard.press("Escape")
    record.edit_elsewhere(power=6, toughness=6, agility=3)
    record.open()
    assert [record.field(name).input_value() for name in ("power", "toughness", "agility")] == ["6", "6", "3"]
    record.field("name").fill("Jumbo")
    assert record.save() == {"name": ["Jumbo"]}
    expect(tile(record.page, "Jumbo")).to_contain_text("6/6/3")


def test_a_push_changes_the_fields_of_an_open_form_but_not_the_one_being_typed_in(record):
    record.open()
    record.field("power").fill("8")
    record.field("power").fill("3")
    record.field("abilities[]").last.press_sequentially("hste")
    for _ in "ste":
        record.page.keyboard.press("ArrowLeft")
    record.edit_elsewhere(power=5, abilities=["trample", "flying"])
    expect(record.field("power")).to_have_value("5")
    record.page.keyboard.type("a")
    assert record.save() == {"abilities[]": ["trample", "flying", "haste"]}


def test_a_refused_form_gets_back_what_was_typed_and_still_follows_the_table(room):
    here = room()
    code = here.served.create("tank")
    ann = here.phone(code, "Ann")
    call(ann, "Gravecrawler")
    ann.route("**/actions", lambda route: route.fulfill(status=507, json={"error": "The disk is full."}))
    press(ann, "Dice")
    enter(ann, "Other dice", "3d8")
    sent(ann)
    expect(ann.get_by_label("Other dice")).to_have_value("3d8")
    expect(ann.get_by_role("dialog").get_by_role("alert")).to_have_text("The disk is full.")
    close(ann)
    menu(ann, "Shuffle the graveyards in")
    tick = dialog(ann).get_by_role("checkbox", name="Gravecrawler")
    press(dialog(ann), "Reshuffle")
    sent(ann)
    expect(tick).to_be_checked()
    ann.unroute("**/actions")
    here.served.act(code, "leave-play", entry=1)
    expect(tick).not_to_be_checked()


def test_typing_outlasts_a_push_that_rebuilds_the_form_around_it(room):
    here = room()
    page = here.screen(here.served.create())
    form = '<form><input name="note" aria-label="Note"><input name="size" aria-label="Size" value="{}"></form>'
    page.evaluate("document.querySelector('main').prepend(Object.assign(document.createElement('div'), {id: 'part'}))")
    push = "async (html) => (await load('table/morph.js')).morph(document.getElementById('part'), html)"
    page.evaluate(push, form.format(1))
    page.get_by_label("Note").press_sequentially("Lightn")
    page.evaluate(push, f"<p>News</p><section>{form.format(2)}</section>")
    page.keyboard.type("ing")
    assert [page.get_by_label(name, exact=True).input_value() for name in ("Note", "Size")] == ["Lightning", "2"]
