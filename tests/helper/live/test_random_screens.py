"""In seeded random games, every region renders for every viewer, and so does every dialog that a button opens."""

import json
import re
from contextlib import suppress
from html import unescape
from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest

from helper.live.frames import frames_of
from helper.live.rendering import html_of
from helper.tables import live_table, setting_up
from helper.views.families import SCREENS
from helper.views.regions import DialogRequest
from kitgen.game.automatic.legal import waiting
from kitgen.messages.errors import BadInput
from tests.game.automatic.automatic_table import random_move
from tests.game.random_play import DECK, legal_action, random_action

PLAYERS = ("Ann", "Bo", "Cy")
EVENTS = 50
# A button that also acts opens its dialog only after that action, and one that is switched off opens none.
OPENS = re.compile('<(?![^>]*(?:data-act=| disabled))[^>]* data-(?:dialog|again)="([a-z-]+\\?[^"]*)"')


def play(table, cards, random):
    """Yields after each event. Listed moves take turns with random actions, as calls and corrections are not listed."""
    tokens = {name: table.claim(name) for name in table.game.state.names}
    while table.game.version < EVENTS:
        seat = random.choice(list(tokens))
        listed = table.game.version % 2 and legal_action(table.game.view(seat), random)
        with suppress(*[] if listed else [BadInput]):
            action = listed or random_action(table.game, random, seat)
            table.act(action | {"id": str(table.game.version)}, cards, seat, token=tokens[seat])
            yield


def open_everything(services, table, seat):
    """Returns the names of the dialogs that the viewer can reach."""
    cards, dialogs = services.cards(), SCREENS[table.variant.family].dialogs
    frame = frames_of(table, services.shown_cards).current(table, cards.info, seat)
    pages, opened = [region.whole_html() for region in frame.regions.values()], set()
    while pages:
        for address in set(OPENS.findall(pages.pop())) - opened:
            opened.add(address)
            name, _, query = unescape(address).partition("?")
            about = dict(parse_qsl(query))
            request = DialogRequest.of(table, seat, cards.info, services.shown_cards, cards=cards, about=about)
            pages.append(html_of(dialogs[name](request)))
    return {address.partition("?")[0] for address in opened}


@pytest.mark.parametrize("cardless", [False, True], ids=["real cards", "dealt"])
@pytest.mark.parametrize("variant", ["mckeown", "real", "trippin"])
def test_every_region_and_dialog_renders_for_every_viewer(shop, host, monkeypatch, variant, cardless):
    random, opened = Random(1), set()
    for module in (live_table, setting_up):
        monkeypatch.setattr(module, "DICE", random)
    table = shop.services.tables.find(host.create(variant, PLAYERS, decks=[DECK], cardless=cardless))
    for _ in play(table, shop.services.cards(), random):
        for seat in (None, *PLAYERS):
            opened |= open_everything(shop.services, table, seat)
    assert opened >= {"player", "permanent"} | ({"card", "pile"} if cardless else set())


def check_every_option_can_be_tapped(services, table, seat):
    regions = frames_of(table, services.shown_cards).current(table, services.cards().info, seat).regions
    page, choice = "".join(each.whole_html() for each in regions.values()), table.game.state.play.choice
    keys = {key for each in re.findall('data-(?:card|like)="([^"]*)"', page) for key in (each, *each.split())}
    taps = json.loads(unescape(re.search('data-taps="([^"]*)"', page)[1]))["taps"]
    lands = {each.card_id for each in table.game.state.board if each.is_a("Land")}  # One stands for those like it.
    assert {*taps} - lands <= {*map(unescape, keys)} or choice.kind == "yes-no"


@pytest.mark.parametrize("variant", ["mckeown", "real", "trippin"])
def test_an_automatic_table_renders_for_every_viewer_and_shows_a_choice_only_to_its_player(
    shop, host, monkeypatch, variant
):
    random, opened, cards = Random(1), set(), shop.services.cards()
    for module in (live_table, setting_up):
        monkeypatch.setattr(module, "DICE", random)
    table = shop.services.tables.find(host.create(variant, PLAYERS, seed=1, cardless=True, automatic=True))
    tokens = {name: table.claim(name) for name in PLAYERS}
    while table.game.version < 2 * EVENTS and waiting(state := table.game.state):
        seat, action = random_move(SimpleNamespace(state=state, choice=state.play.choice, game=table.game), random)
        table.act(action | {"id": str(table.game.version)}, cards, seat, token=tokens[seat])
        for viewer in (None, *PLAYERS):
            regions = frames_of(table, shop.services.shown_cards).current(table, cards.info, viewer).regions
            is_chooser = (choice := table.game.state.play.choice) and choice.player == viewer
            assert is_chooser or not any("type=choose" in each.whole_html() for each in regions.values())
            assert is_chooser or not (viewer and regions["tray"].whole_html())
        for viewer in waited.players[:1] if (waited := waiting(table.game.state)) else ():
            check_every_option_can_be_tapped(shop.services, table, viewer)
            opened |= open_everything(shop.services, table, viewer) if table.game.version % 3 == 0 else set()
    assert opened >= {"player", "card"}
