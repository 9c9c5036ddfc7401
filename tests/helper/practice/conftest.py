"""Ann, who practises on a phone."""

import re

import pytest


class Practising:
    def __init__(self, shop, device, name):
        self.shop, self.device = shop, device
        self.home = device.post("/practice/players", data={"player": name}).location

    def post(self, page, **fields):
        return self.device.post(f"{self.home}/{page}", data={"showing": "a"} | fields)

    def text(self, page=""):
        response = self.device.get(self.home + page)
        assert response.status_code == 200, response.text
        return response.text

    def known(self):
        return int(re.search(r"You know (\d+) of", self.text())[1])

    def reviews(self):
        store = self.shop.services.practice
        (learner,) = (each for each in store.learners() if self.home == f"/practice/{each.number}")
        return [(each.name, each.outcome) for each in store.reviews(learner)]


@pytest.fixture
def practise(shop):
    return lambda device, name: Practising(shop, device, name)


@pytest.fixture
def ann(shop, phone, practise):
    phone.get(f"/practice/join/{shop.services.practice.ticket()}")
    return practise(phone, "Ann")
