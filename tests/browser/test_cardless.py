"""Whole games with no cards, on two phones and a shared screen or on one device."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.dealt import act, hand_on
from tests.browser.room import acted, dialog, life, open_tile, press, tap

_COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"
_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(each => ["serious", "critical"].includes(each.impact))
    .flatMap(each => each.nodes.slice(0, 3).map(node => `${each.id}: ${node.html.slice(0, 150)}`))"""


class Game:
    """Ann and Bo, each with a deck of one card, so that every hand is known."""

    def __init__(self, room, variant, card, **options):
        self.room, self.served = room, room.served
        self.code = room.served.create(variant, decks=[f"40 {card}"], cardless=True, **options)
        self.screen = room.screen(self.code)
        self.ann, self.bo = room.phone(self.code, "Ann"), room.phone(self.code, "Bo")

    def restart_and_lose_bos_phone(self):
        hands = hand_on(self.ann), hand_on(self.bo)
        self.bo.context.close()
        self.served.stop(signal.SIGKILL)
        self.served.start()
        self.screen.on("dialog", lambda question: question.accept())
        press(self.screen, "Menu")
        with self.screen.expect_navigation():
            press(self.screen, "Free Bo's seat")
        self.bo = self.room.phone(self.code, "Bo")
        expect(self.ann.locator(".prompt.unsure")).to_contain_text("Bo")
        press(self.ann, "OK")
        assert (hand_on(self.ann), hand_on(self.bo)) == hands
        assert not any(card in self.screen.content() for hand in hands for card in hand)

    def bo_draws_and_discards(self):
        tap(self.bo, "Draw")
        press(self.bo, "End turn")
        tap(dialog(self.bo), ": Discard", exact=False)
        tap(dialog(self.bo), "End turn")

    def attack(self):
        press(self.ann, "Attack")
        acted(self.ann, lambda: self.ann.locator("[data-mine] .tile button").first.click())
        expect(self.screen.locator(".attacking")).to_contain_text("attacks Bo")

    def ends_with_anns_win(self):
        expect(life(self.screen, "Bo")).to_have_text("0")
        tap(self.bo, "End the game")
        for page in (self.ann, self.bo, self.screen):
            expect(page.get_by_role("heading", name="Ann wins")).to_be_in_viewport()


def play_land(phone, variant):
    if variant != "tank":
        phone.locator(".held input").first.click()
    tap(phone, "Land" if variant == "tank" else "As a land")


def call(phone, name):
    phone.locator(".held input").first.click()
    box = phone.get_by_placeholder("Call a card for 1G")
    box.click()
    phone.keyboard.type(name)
    assert tap(phone, "Call")["verdict"] == "legal"


@pytest.mark.parametrize("variant", ["pangea", "tank", "mckeown"])
def test_mental_magic_to_its_end_with_an_ordinary_turn_in_ten_taps(room, variant):
    game = Game(room(), variant, "Grizzly Bears")
    ann = game.ann
    game.served.act(game.code, "life", player="Bo", change=-18)
    call(ann, "Ashcoat Bear")
    expect(ann.locator(".latest")).to_contain_text("Too few lands")
    tap(game.bo, "Resolve")
    act(ann, "end-turn")
    game.restart_and_lose_bos_phone()
    game.bo_draws_and_discards()

    ann.evaluate(_COUNT_TAPS)
    tap(ann, "Draw")
    play_land(ann, variant)
    call(ann, "River Boa")
    game.attack()
    tap(ann, "Deal damage")
    tap(ann, "End turn")
    assert 8 <= ann.evaluate("taps") <= 10

    expect(game.screen.locator(".tile b")).to_have_text(["Ashcoat Bear", "River Boa"])
    game.ends_with_anns_win()


def test_trippin_to_its_end_with_a_spell_in_three_taps(room):
    game = Game(room(), "trippin", "Defiant Strike")
    ann = game.ann
    game.served.act(game.code, "life", player="Bo", change=-17)
    act(ann, "token", name="Bear", power=2, toughness=2)
    before = hand_on(ann)

    ann.evaluate(_COUNT_TAPS)
    press(ann, "Cast Defiant Strike")
    expect(ann.locator("[data-pickable]")).to_have_count(1)  # The creature, and no player.
    acted(ann, lambda: ann.locator("[data-pickable]").click())
    expect(game.screen.locator(".waiting")).to_contain_text("at Bear")
    tap(ann, "Resolve")
    assert ann.evaluate("taps") == 3

    tap(ann, "+1/+0")
    expect(game.screen.locator(".tile .size")).to_have_text("3/2")
    assert len(hand_on(ann)) == len(before)
    assert len(set(hand_on(ann)) - set(before)) == 1
    game.restart_and_lose_bos_phone()
    press(game.bo, "Hand")
    expect(game.bo.locator(".whole-hand li")).to_have_count(len(hand_on(game.bo)))
    press(game.bo, "Close")
    game.attack()
    tap(game.bo, "Deal damage")
    game.ends_with_anns_win()


def test_a_spell_is_offered_what_its_words_allow_and_everything_where_they_are_unclear(room):
    here = room()
    for card, (tiles, players) in {"Peek": (0, 2), "Enervate": (1, 0), "Zap": (1, 2), "Electrolyze": (1, 2)}.items():
        ann = here.phone(here.served.create("trippin", decks=[f"40 {card}"], cardless=True), "Ann")
        act(ann, "token", name="Bear")
        press(ann, f"Cast {card}")
        expect(ann.locator(".tile [data-pickable]")).to_have_count(tiles)
        expect(ann.locator("#lives [data-pickable]")).to_have_count(players)
        ann.close()


def test_real_magic_to_its_end(room):
    game = Game(room(), "real", "War Mammoth", life=3, real_dice=True)
    ann = game.ann
    ann.locator(".held button").first.click()
    tap(ann, "Cast")
    tap(game.bo, "Resolve")
    expect(game.screen.locator(".tile")).to_contain_text("3/3/2")
    act(ann, "end-turn")
    game.restart_and_lose_bos_phone()
    game.bo_draws_and_discards()
    tap(ann, "Draw")
    game.attack()
    tap(ann, "Roll")
    tap(ann, "3")
    game.ends_with_anns_win()


def test_one_device_covers_each_hand_as_its_turn_ends(room):
    here = room()
    code = here.served.create("pangea", decks=["40 Grizzly Bears"], cardless=True, one_device=True)
    phone = here.phone(code, "Ann")
    anns = hand_on(phone)
    press(phone, "End turn")
    expect(phone.get_by_role("heading", name="Pass it on")).to_be_visible()
    assert "Grizzly Bears" not in phone.content()
    phone.go_back()
    expect(phone.get_by_role("heading", name="Pass it on")).to_be_visible()

    phone.get_by_role("button", name="Bo 20 life").click()
    phone.wait_for_load_state()
    tap(phone, "Draw")
    assert len(hand_on(phone)) == 8
    assert not any(card in phone.content() for card in anns)
    press(phone, "Cover")
    phone.get_by_role("button", name="Ann 20 life").click()
    assert hand_on(phone) == anns


@pytest.mark.parametrize("variant", ["pangea", "trippin", "real"])
def test_the_dealt_screens_are_accessible(room, axe, variant):
    def audit(page):
        page.evaluate(axe)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(_FAULTS) == [], scheme

    game = Game(room(), variant, "Elvish Visionary")
    ann, (first, second, third, *_) = game.ann, hand_on(game.ann)
    audit(game.bo)
    play = "play-as-printed" if variant == "pangea" else "cast"
    act(ann, play, card_id=first)
    act(ann, "resolve")
    act(ann, "attack", card_id=first)
    act(ann, play, card_id=second)
    act(ann, "look", count=2)
    if variant == "pangea":
        act(ann, "play-land", card_id=third)
        ann.locator(".held input").first.click()
    audit(ann)
    audit(game.screen)
    press(ann, "Hand")
    expect(ann.locator(".whole-hand")).to_be_visible()
    audit(ann)


@pytest.mark.parametrize("variant", ["real", "trippin"])
def test_a_spell_is_aimed_and_then_offers_what_it_does(room, variant):
    game = Game(room(), variant, "Shock")
    ann = game.ann
    act(game.bo, "token", name="Bear", power=2, toughness=2)
    for target, key in (("#lives [data-player=Bo]", "Bo loses 2"), (".tile button", "Bear: graveyard")):
        ann.locator(".held button").first.click()
        if variant == "real":
            press(ann, "Cast")
        acted(ann, lambda: ann.locator(target).click())  # noqa: B023
        expect(game.screen.locator(".waiting")).to_contain_text(f"at {key[:2]}")
        tap(game.bo, "Resolve")
        expect(game.bo.get_by_role("button", name=key, exact=True)).to_be_in_viewport()
        assert tap(ann, key)["type"] == ("life" if "Bo" in key else "move")
        expect(game.bo.get_by_role("button", name=key, exact=True)).to_have_count(0)
    expect(game.screen.locator(".tile")).to_have_count(0)


def test_a_turn_cannot_be_ended_over_its_damage_and_a_drawn_card_shows(room):
    game = Game(room(), "tank", "Grizzly Bears")
    tap(game.ann, "Draw")
    act(game.ann, "draw", count=3)
    expect(game.ann.locator(".held").nth(10)).to_be_in_viewport(ratio=0.9)
    act(game.ann, "token", name="Bear", power=2, toughness=2)
    game.attack()
    expect(game.ann.get_by_role("button", name="End turn")).to_be_disabled()


def test_one_device_starts_at_the_names(room):
    host = room().host()
    for number, name in enumerate(("Ann", "Bo"), 1):
        host.get_by_label(f"Player {number}").fill(name)
    host.get_by_role("radio", name="one device").check()
    host.get_by_role("checkbox", name="We move the cards ourselves").check()
    host.get_by_role("button", name="Start the game").click()
    host.get_by_role("button", name="Ann").click()
    expect(host.locator(".held")).to_have_count(7)


def test_a_trick_is_played_from_the_hand_with_no_tap_on_done(room):
    game = Game(room(), "real", "Giant Growth")
    act(game.ann, "creature", name="Soldier", token=True, power=1, toughness=1)
    game.attack()
    game.ann.locator(".held button").first.click()
    expect(game.ann.get_by_role("button", name="Cast", exact=True)).to_be_visible()
    expect(game.ann.locator("#picking")).to_be_hidden()


def test_a_hasty_creature_attacks_from_the_stack_and_at_a_planeswalker(room):
    game = Game(room(), "pangea", "Lightning Bolt")
    jace = act(game.bo, "call", name="Jace Beleren", card_id=hand_on(game.bo)[0])["event"]["entry"]
    act(game.bo, "record-anyway", entry=jace)
    act(game.bo, "resolve")
    act(game.ann, "call", name="Goblin Guide", card_id=hand_on(game.ann)[0])
    press(game.ann, "Attack")
    press(game.ann.locator(".tile"), "Jace Beleren", exact=False)
    acted(game.ann, lambda: game.ann.locator(".waiting .name").click())
    expect(game.screen.locator(".attacking")).to_contain_text("attacks Jace Beleren")
    tap(game.bo, "Deal damage")
    expect(game.screen.locator(".tile", has_text="Jace Beleren").locator(".size")).to_have_text("1")


def test_a_clue_is_cracked_in_two_taps(room):
    game = Game(room(), "real", "Forest")
    act(game.ann, "token", name="Clue", made_by="Thraben Inspector")
    expect(open_tile(game.bo, "Clue").get_by_role("button", name="sacrifice")).to_have_count(0)
    tap(open_tile(game.ann, "Clue"), "sacrifice, draw 1", exact=False)
    expect(game.ann.locator(".held")).to_have_count(8)
    expect(game.screen.locator(".tile")).to_have_count(0)


def test_on_one_device_each_player_gets_their_mulligan_and_their_own_discard(room):
    here = room()
    phone = here.phone(here.served.create("pangea", decks=["40 Shock"], cardless=True, one_device=True), "Ann")
    tap(phone, "Keep")
    phone.reload()
    expect(phone.get_by_role("button", name="Mulligan")).to_have_count(0)
    act(phone, "draw")
    press(phone, "End turn")
    expect(dialog(phone).get_by_role("heading")).to_have_text("Discard to 7")
    tap(dialog(phone), "Shock: Discard")
    press(dialog(phone), "End turn")
    phone.get_by_role("button", name="Bo 20 life").click()
    phone.wait_for_load_state()
    expect(phone.locator("body")).not_to_contain_text("iscard to 7")
    tap(phone, "Mulligan")


def test_a_no_to_an_undo_is_told_and_its_ok_outlasts_a_reload(room):
    game = Game(room(), "pangea", "Shock")
    act(game.ann, "draw")
    tap(game.ann, "Undo", exact=False)
    tap(game.bo, "No")
    expect(game.ann.locator("#prompts")).to_contain_text("Bo says no")
    press(game.ann, "OK")
    game.ann.reload()
    expect(game.ann.locator("#prompts").get_by_text("Bo says no")).to_be_hidden()


def test_a_search_ends_with_its_card_on_top_and_tanks_land_key_plays_a_chosen_land(room):
    game = Game(room(), "tank", "Wasteland")
    game.ann.locator(".held input").first.click()
    assert "Wasteland" in tap(game.ann, "Land")["message"]
    assert "Tank Land" in tap(game.ann, "Land")["message"]
    press(game.ann, "Cards", exact=False)
    tap(game.ann, "Search")
    tap(game.ann, "Wasteland: Shuffle, then on top")
    expect(game.ann.locator(".glimpses")).to_have_text("Library 1 seen")


def test_a_glimpse_hides_none_of_seven_cards_and_a_chosen_card_stays_marked_as_shown(room):
    here = room()
    ann = here.phone(here.served.create("pangea", decks=["40 Shock"], cardless=True), "Ann")
    act(ann, "look", count=1)
    act(ann, "reveal", card_id=hand_on(ann)[0])
    ann.locator(".held:has(.shown) input").click()
    for part in (*ann.locator(".held").all(), ann.locator(".glimpses"), ann.locator(".held .shown")):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_x_is_asked_for_and_paid_and_the_called_spell_is_then_aimed(room):
    game = Game(room(), "tank", "Blaze")
    for _ in range(3):
        act(game.ann, "play-land")
    act(game.ann, "call", name="Fireball", card_id=hand_on(game.ann)[0])
    tap(game.ann.locator("#prompts"), "2")
    press(game.ann, "Aim")
    acted(game.ann, lambda: game.ann.locator("#lives [data-player=Bo]").click())
    expect(game.screen.locator(".waiting")).to_contain_text("X = 2, at Bo")
    expect(game.screen.locator(".lands").first).to_contain_text("0 of 3")
