"""What a phone's own seat can ask over JSON, to set a table up quickly."""

import uuid

from playwright.sync_api import expect

_ASK = """async ([path, body]) => {
    const post = body && {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)};
    return (await fetch(`/api/tables/${document.body.dataset.code}${path}`, post ?? {})).json();
}"""


def attempt(phone, type, **keys):
    seat = phone.locator("body").get_attribute("data-seat")
    return phone.evaluate(_ASK, ["/actions", {"id": str(uuid.uuid4()), "type": type, "player": seat} | keys])


def act(phone, type, **keys):
    answer = attempt(phone, type, **keys)
    assert "error" not in answer, answer
    shows(answer["version"], phone)
    return answer


def shows(version, *pages):
    for page in pages:
        page.wait_for_function("version => Number(document.body.dataset.version) >= version", arg=version, polling=20)


def seen_by(phone):
    return phone.evaluate(_ASK, ["", None])


def hand_on(phone):
    """The ids of the cards that it shows."""
    expect(phone.locator("#held")).to_be_visible()
    return phone.locator(".held [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
