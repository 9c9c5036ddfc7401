"""Two phones and a shared screen at an automatic table."""

from playwright.sync_api import expect

from tests.browser.dealt import act, seen_by, shows
from tests.browser.room import acted, tap

_COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


class Game:
    """Ann begins. With a deck of one card, every hand is known."""

    def __init__(self, room, variant, *deck, keeps=True, **options):
        self.served = room.served
        self.code = room.served.create(variant, decks=["\n".join(deck)], cardless=True, automatic=True, **options)
        self.ann, self.bo = room.phone(self.code, "Ann"), room.phone(self.code, "Bo")
        for phone in (self.ann, self.bo) if keeps else ():
            self.tap(phone, "Keep")
        self.ann.evaluate(_COUNT_TAPS)

    def catch_up(self, *others):
        shows(self.served.table(self.code)["version"], self.ann, self.bo, *others)

    def tap(self, phone, name, exact=True):
        event = tap(phone, name, exact)
        self.catch_up()
        return event

    def touch(self, control):
        """Taps something that makes one event."""
        event = acted(control.page, control.first.click)
        self.catch_up()
        return event

    def act(self, phone, type, **keys):
        answer = act(phone, type, **keys)
        self.catch_up()
        return answer

    def draw_and_lay_lands(self, count):
        """For Ann's first turn at Tank."""
        for each in seen_by(self.ann)["moves"]:
            if each["action"]["type"] == "draw":
                self.tap(self.ann, "Draw")
        for _ in range(count):
            self.act(self.ann, "play-land", anyway=True)
        self.ann.evaluate("taps = 0")

    def bears(self, phone, count=1):
        self.act(phone, "token", name="Bear", power=2, toughness=2, count=count)

    def type_call(self, phone, name):
        phone.locator(".held input").first.click()
        expect(phone.get_by_label("Card to call")).to_be_focused()
        phone.keyboard.type(name)

    def call(self, phone, name):
        self.type_call(phone, name)
        assert self.tap(phone, "Call")["verdict"] == "legal"

    @property
    def taps(self):
        """Ann's, so far."""
        return self.ann.evaluate("taps")


def line(page):
    return page.locator(".waited:visible")


def lit(page, within="body"):
    return page.locator(f"{within} [data-tap]:visible")


def player(page, name):
    return page.locator(f'[data-player="{name}"]:visible')


def hand(phone):
    return phone.locator(".held [data-card]")
