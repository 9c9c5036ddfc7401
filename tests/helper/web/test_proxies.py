"""Guests behind a proxy or tunnel. Every address here is only a label on a test client's request."""

import pytest

from helper import limits
from helper.web.devices import LOCAL
from helper.web.network import PublicUrl
from helper.web.qr import qr_svg
from kitgen.messages.errors import BadInput
from tests.served import Served

PUBLIC = "https://magic.test"
REWRITTEN = "http://127.0.0.1:8484"
MOST = limits.WRONG_CODES_A_MINUTE


@pytest.fixture
def public(shop, code):
    """The shop with a public URL, and with a clock that stands still."""
    shop.services.listen_address.public = PublicUrl.read(PUBLIC)
    for each in (shop.services.wrong_codes, shop.services.wrong_codes_by_peer, shop.services.requests):
        each._clock = lambda: 0
    return shop


def guest(shop, url=REWRITTEN):
    return shop.device("127.0.0.1", url)


def ask(shop, code, headers):
    return guest(shop).get(f"/api/tables/{code}", headers=headers).status_code


def test_the_real_server_takes_no_forwarded_request_for_the_host(serve):
    served = serve()
    names = ["Forwarded", "Via", "X-Real-IP", *(f"X-Forwarded-{each}" for each in ("For", "Host", "Proto", "Ssl"))]
    for headers in [{name: value} for name in names for value in ("127.0.0.1", "")]:
        assert served.http.get(f"{served.url}/api/tables", headers=headers).status_code == 403, headers
    assert served.http.get(f"{served.url}/api/tables").status_code == 200


def test_with_a_public_url_only_the_link_makes_a_host(public):
    for url in (REWRITTEN, PUBLIC):
        device = guest(public, url)
        assert device.get("/api/tables").status_code == 403
        device.get(f"/host/{public.services.host_key}")
        assert device.get("/api/tables").status_code == 200


def test_a_foreign_name_or_origin_is_told_of_the_flag(shop, code):
    named = guest(shop, PUBLIC).get(f"/api/tables/{code}")
    rewritten = guest(shop).post(f"/api/tables/{code}/actions", headers={"Origin": PUBLIC})
    assert [(each.status_code, "--public-url" in each.text) for each in (named, rewritten)] == [(403, True)] * 2


def test_the_public_origin_may_post_and_no_other(public, code):
    def post(origin):
        headers = {"Origin": origin, "X-Forwarded-Host": "other.test"}
        return guest(public).post(f"/api/tables/{code}/actions", json={"id": "1", "type": "coin"}, headers=headers)

    origins = [PUBLIC, "http://magic.test", f"{PUBLIC}:444", f"{PUBLIC}.other.test", "https://other.test", "null"]
    assert [post(origin).status_code for origin in origins] == [200] + [403] * 5
    assert guest(public, "https://other.test").get(f"/t/{code}").status_code == 403


def test_every_screen_shows_the_public_url(public, code):
    for device in (guest(public), guest(public, "http://magic.test"), public.device()):
        assert device.get(f"/t/{code}/qr.svg").data == qr_svg(f"{PUBLIC}/t/{code}")
        assert "same Wi-Fi" not in device.get(f"/t/{code}/screen").text


def test_cookies_are_secure_except_straight_to_the_helpers_own_port(public, code):
    def are_secure(device, query="", **keys):
        shared = public.services
        paths = (f"/host/{shared.host_key}{query}", f"/t/{code}", f"/practice/join/{shared.practice.ticket()}")
        return {"Secure" in each for path in paths for each in device.get(path, **keys).headers.getlist("Set-Cookie")}

    assert are_secure(guest(public)) == are_secure(guest(public, PUBLIC)) == {True}
    assert are_secure(public.device(), headers={"X-Forwarded-For": "203.0.113.1"}) == {True}
    assert are_secure(public.device()) == are_secure(guest(public), f"?{LOCAL}") == {False}
    public.services.listen_address.public = PublicUrl.read("http://magic.test")
    assert are_secure(guest(public, "http://magic.test")) == {False}


@pytest.mark.parametrize(
    ("header", "guesser", "other"),
    [
        ("X-Forwarded-For", "198.51.100.{}, 203.0.113.1", "203.0.113.2"),
        ("X-Forwarded-For", "203.0.113.1:50{}", "203.0.113.2:500"),
        ("X-Forwarded-For", "2001:db8:0:1::{}", "2001:db8:0:2::1"),
        ("X-Forwarded-For", "::ffff:203.0.113.1", "::ffff:203.0.113.2"),
        ("X-Real-IP", "203.0.113.1", "203.0.113.2"),
        ("Forwarded", 'for=198.51.100.{}, For="[2001:db8::1]:80";proto=https', "for=203.0.113.2"),
    ],
)
def test_one_guests_wrong_codes_lock_out_no_other(public, code, header, guesser, other):
    statuses = [ask(public, "000000", {header: guesser.format(number)}) for number in range(MOST + 2)]
    assert statuses == [404] * MOST + [429] * 2
    assert [ask(public, code, {header: each}) for each in (guesser.format(0), other)] == [429, 200]


def test_a_guest_who_keeps_guessing_never_uses_up_the_proxys_limit(public, code):
    for _ in range(limits.WRONG_CODES_A_MINUTE_BY_PROXY + 1):
        ask(public, "000000", {"X-Forwarded-For": "203.0.113.1"})
    assert ask(public, code, {"X-Forwarded-For": "203.0.113.2"}) == 200


def test_browsers_are_told_apart_behind_a_tunnel_that_names_no_address(public, code):
    guesser = guest(public)
    assert [guesser.get("/t/000000").status_code for _ in range(MOST + 2)][-1] == 429
    assert guest(public).get(f"/t/{code}").status_code == 200


def test_a_guesser_who_poses_as_many_is_stopped_and_the_seated_play_on(public, code):
    seated, most = guest(public).sit(code, "Ann"), limits.WRONG_CODES_A_MINUTE_BY_PROXY
    statuses = [ask(public, "000000", {"X-Forwarded-For": f"203.0.113.{number}"}) for number in range(most + 1)]
    assert statuses == [404] * most + [429]
    assert seated.attempt(code, "coin").status_code == 200


def test_a_phone_on_the_network_cannot_pose_as_many(phone):
    tries = [phone.get("/t/000000", headers={"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(MOST + 1)]
    assert tries[-1].status_code == 429


def test_one_guests_flood_holds_up_no_other(public, code):
    public.services.requests = limits.RateLimiter(2, 0)
    assert [ask(public, code, {"X-Forwarded-For": f"203.0.113.{n}"}) for n in (1, 1, 1, 2)] == [200, 200, 429, 200]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Magic.Test:443/ ", "https://magic.test"),
        ("http://magic.test:8080", "http://magic.test:8080"),
        ("https://[2001:db8::1]:80", "https://[2001:db8::1]:80"),
        ("https://würfel.test", "https://xn--wrfel-kva.test"),
    ],
)
def test_the_url_is_kept_as_a_browser_writes_it(typed, origin):
    assert PublicUrl.read(typed).origin == origin


@pytest.mark.parametrize(
    "typed", ["", "magic.test", "ftp://a.test", "https://", "https://a b", "https://a@b", "http://a:x", "http://[a"]
)
def test_what_is_no_whole_url_is_refused(typed):
    with pytest.raises(BadInput, match="--public-url takes the whole address"):
        PublicUrl.read(typed)


def test_the_helper_does_not_start_under_a_path(home):
    assert "under a path" in Served(home, "--public-url", f"{PUBLIC}/kitgen").refusal()
