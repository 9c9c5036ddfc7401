"""The address that phones are given."""

import re

import pytest
import zxingcpp
from PIL import Image

from helper import network
from helper.network import Address, Reach, ranked
from helper.qr import qr_svg


@pytest.mark.parametrize(
    "likeliest_first",
    [
        [("10.0.0.7", "wlan0"), ("192.168.1.5", "eth0"), ("172.17.0.1", "docker0"), ("169.254.3.3", "eth1")],
        [("172.20.10.2", "en0"), ("192.168.64.1", "bridge100"), ("100.64.0.9", "utun3")],
        [("10.1.1.4", "en5"), ("192.168.64.1", "bridge100")],
        [("10.1.1.4", "Realtek PCIe GbE"), ("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter")],
        [("192.168.0.9", "Intel(R) Wi-Fi 6 AX201"), ("192.168.0.2", "Hyper-V Virtual Ethernet Adapter")],
        [("192.168.1.5", "eth0"), ("203.0.113.5", "eth1"), ("10.8.0.2", "tun0")],
    ],
)
def test_ranking(likeliest_first):
    addresses = [Address(*each) for each in likeliest_first]
    assert ranked([Address("127.0.0.1", "lo"), *reversed(addresses)]) == addresses


def test_chosen_address_holds_while_the_machine_has_it(monkeypatch):
    adapters = [Address("192.168.1.5", "wlan0"), Address("10.0.0.7", "eth0")]
    monkeypatch.setattr(network, "_adapters", lambda: adapters)
    reach = Reach(network.EVERYWHERE, 8484)
    reach.chosen = "10.0.0.7"
    assert reach.for_phones == "http://10.0.0.7:8484"
    adapters.pop()
    assert reach.for_phones == "http://192.168.1.5:8484"
    adapters.pop()
    assert "no network" in reach.advice()


def test_shared_screens_code_holds_an_address_for_phones(shop, code):
    path = f"/t/{code}/qr.svg"
    assert shop.host.get(path).data == qr_svg(f"http://192.168.1.20:8484/t/{code}")
    assert shop.device(url="http://10.0.0.7:8484").get(path).data == qr_svg(f"http://10.0.0.7:8484/t/{code}")


def test_terminal_prints_a_code_that_scans_and_the_hosts_link(serve):
    served = serve()
    lines = served.welcome.partition("\nPhones:")[0].splitlines()
    rows = [[0 if each in dark else 255 for each in line] for line in lines for dark in ("▀█", "▄█")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    picture = picture.resize((picture.width * 8, picture.height * 8), Image.Resampling.NEAREST)
    assert [found.text for found in zxingcpp.read_barcodes(picture)] == [served.url]
    link = re.search(r"Host's link: +(\S+)", served.welcome)[1]
    assert served.http.get(link, allow_redirects=False, timeout=10).status_code == 303
