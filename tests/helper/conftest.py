"""The helper's app, and the devices that talk to it through Flask's test client."""

import itertools

import pytest

from helper.app import create_app
from helper.services import Services
from helper.web.network import ListenAddress

LAPTOP = "192.168.1.20"
_ids = itertools.count()


class Device:
    """A browser or script, with cookies of its own."""

    def __init__(self, app, address, url):
        self.client, self.url = app.test_client(), url
        self.client.environ_base["REMOTE_ADDR"] = address

    def send(self, method, path, **keys):
        return self.client.open(path, method=method, base_url=self.url, **keys)

    def get(self, path, **keys):
        return self.send("GET", path, **keys)

    def post(self, path, **keys):
        return self.send("POST", path, **keys)

    def create(self, variant="pangea", players=("Ann", "Bo"), decks=(), seed=None, handicaps=None, **options):
        body = {"variant": variant, "players": players, "options": options, "decks": decks, "seed": seed}
        response = self.post("/api/tables", json=body | {"handicaps": handicaps or {}})
        assert response.status_code == 201, response.text
        return response.json["code"]

    def attempt(self, code, type, **keys):
        return self.post(f"/api/tables/{code}/actions", json={"id": f"id-{next(_ids)}", "type": type} | keys)

    def act(self, code, type, **keys):
        response = self.attempt(code, type, **keys)
        assert response.status_code == 200, response.text
        return response.json["event"]

    def call(self, code, player, name, physical=None):
        return self.act(code, "call", player=player, name=name, **{"from": physical})

    def table(self, code):
        response = self.get(f"/api/tables/{code}")
        assert response.status_code == 200, response.text
        return response.json

    def sit(self, code, player):
        assert self.post(f"/t/{code}/seat", data={"player": player}).status_code == 303
        return self

    def first_event(self, code):
        with self.get(f"/api/tables/{code}/events") as response:
            return next(response.response).decode()


class Shop:
    def __init__(self, home):
        self.home = home
        self.open()

    def open(self):
        self.services = Services(self.home, ListenAddress(LAPTOP, 8484))
        self.app = create_app(self.services)
        self.host = self.device("127.0.0.1", "http://localhost:8484")

    def restart(self):
        self.services.close()
        self.open()

    def device(self, address="192.168.1.31", url=f"http://{LAPTOP}:8484"):
        return Device(self.app, address, url)


@pytest.fixture
def shop(home):
    shop = Shop(home)
    yield shop
    shop.services.close()


@pytest.fixture
def host(shop):
    return shop.host


@pytest.fixture
def phone(shop):
    return shop.device()


@pytest.fixture
def code(host):
    """Ann and Bo's game of Pangea."""
    return host.create()
