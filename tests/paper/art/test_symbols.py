"""Our mana symbols, on paper and as SVG."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageChops

from kitgen.paper.art.symbols import symbol_drawing, symbol_svg
from kitgen.paper.layout.marks import symbol
from kitgen.paper.layout.measures import Paper
from kitgen.paper.layout.outlines import Shape
from kitgen.paper.layout.palette import INK
from kitgen.paper.order import Order
from kitgen.paper.pdf.document import Chapter, make_pdf
from tests.paper.measuring import opened, picture

SYMBOLS = [*"WUBRGCSTQX012", "10", "W/U", "W/B", "2/W", "G/W", "G/W/P", "P", "H"]
SYMBOLS += [f"{colour}/P" for colour in "WUBRGC"]


def test_symbols_differ_in_black_and_white():
    paper = Paper(10, 10)
    pdf = make_pdf(
        "Symbols", [Chapter("All", [(symbol(name, paper.box),) for name in SYMBOLS])], Order(what="", paper=paper)
    ).pdf
    with opened(pdf) as document:
        pictures = [picture(page, 5).point(lambda shade: 255 * (shade > 110)) for page in document]
    for (first, a), (second, b) in combinations(zip(SYMBOLS, pictures, strict=True), 2):
        assert ImageChops.difference(a, b).histogram()[255] > 50, (first, second)


@pytest.mark.parametrize(("name", "letters"), [("W", ""), ("10", "10"), ("2/G", "2"), ("<b>&\0", "<b>&"), ("", "")])
def test_an_svg_is_a_whole_document_whose_letters_stay_text(name, letters):
    root = ElementTree.fromstring(symbol_svg(name))
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert "".join(root.itertext()) == letters
    assert not any("style" in element.attrib for element in root.iter())


def test_no_two_symbols_of_the_full_list_differ_only_in_colour(full):
    faces = [face for card in full for face in card.faces]
    names = {name for face in faces for name in re.findall(r"\{([^{}\s]+)\}", f"{face.mana_cost} {face.text}")}

    def inked(name):
        return tuple(each for each in symbol_drawing(name) if not isinstance(each, Shape) or each.fill == INK)

    assert len({inked(name) for name in names}) == len(names) > 60


def test_a_pawprint_is_not_phyrexian():
    assert symbol_drawing("P")[-1].path.count("Z") == 5  # A pad and four toes.
