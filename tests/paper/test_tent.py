"""The table tent, read back as a phone would."""

import pytest
import zxingcpp
from pypdfium2 import raw

from kitgen.messages.errors import BadInput
from kitgen.paper.layout.measures import PAPERS
from kitgen.paper.tent import print_tent
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import opened, page_texts, picture

URL = "http://192.168.1.23:8000/t/K7M2QX"


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("url", [URL, f"http://{'a-long-name.' * 20}local:8000/t/K7M2QX"], ids=["usual", "long"])
def test_both_sides_scan_to_the_table_and_stand_upright_when_folded(paper, url):
    with opened(print_tent(VARIANTS["pangea"], "K7M2QX", url, PAPERS[paper]).pdf) as document:
        [page] = document
        assert not list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        found = sorted(zxingcpp.read_barcodes(picture(page, 5)), key=lambda code: code.position.top_left.y)
    assert [(code.text, abs(code.rotation)) for code in found] == [(url, 180), (url, 0)]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_both_sides_give_the_variant_the_code_and_the_address(variant):
    [page] = page_texts(print_tent(variant, "ABCDEF", URL, PAPERS["a4"]).pdf)
    assert [page.count(words) for words in (variant.tagline, "ABCDEF", URL)] == [2, 2, 2]


def test_an_address_too_long_to_scan_is_refused():
    with pytest.raises(BadInput, match="too long"):
        print_tent(VARIANTS["tank"], "K7M2QX", URL * 100, PAPERS["a4"])
