"""Gap, scale, cuts, backs and ink, measured on pictures of the pages."""

from itertools import pairwise

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from kitgen.cards.card import Card, Face
from kitgen.decks.deck import Deck, Entry
from kitgen.messages.errors import BadInput
from kitgen.paper.layout.measures import PAPERS
from kitgen.paper.order import Order
from kitgen.paper.printing import print_order
from kitgen.variants.catalogue import VARIANTS
from tests.paper.measuring import dark_lines, glyphs, opened, page_texts, picture

DOTS = 10
SHOCK = Card(name="Shock", faces=(Face(name="Shock", mana_cost="{R}", type_line="Instant", text="2 damage."),))
both_papers = pytest.mark.parametrize("paper", PAPERS)


@pytest.fixture
def pdf(starter):
    return lambda what, paper="a4", **more: (
        print_order(Order(what=what, paper=PAPERS[paper], **more), lambda: starter).pdf
    )


def costs(count):
    return Deck(main=(Entry(count=count, name="{1}{B}", is_bare_cost=True),))


def pictures(pdf, dots=DOTS):
    with opened(pdf) as document:
        return [picture(page, dots) for page in document]


def across(image, y):
    return dark_lines(image.crop((0, round(y * DOTS), image.width, round(y * DOTS) + 1)), DOTS)


def down(image, x):
    return dark_lines(image.crop((round(x * DOTS), 0, round(x * DOTS) + 1, image.height)), DOTS)


def ink_within(image, left, top, right, bottom):
    """The edges of the ink in that part of the page."""
    corner = round(left * DOTS), round(top * DOTS)
    found = ImageOps.invert(image.crop((*corner, round(right * DOTS), round(bottom * DOTS)))).getbbox()
    return found and [(edge + corner[index % 2]) / DOTS for index, edge in enumerate(found)]


def cuts(image):
    """Of a page with cut lines, which reach the top and the left of what a printer can."""
    return across(image, 6.3), down(image, 6.3)


@pytest.mark.parametrize(
    ("paper", "gap", "scale", "cards"),
    [
        ("a4", 3, 100, 9),
        ("a4", 5, 100, 6),
        ("letter", 1, 100, 9),
        ("letter", 3, 100, 6),
        ("letter", 2, 98, 9),
        ("letter", 0, 104, 6),
        ("a4", 0, 75, 16),
        ("letter", 20, 125, 4),
    ],
)
def test_cards_keep_their_size_and_gap_and_fewer_go_on_a_page_rather_than_be_cropped(pdf, paper, gap, scale, cards):
    printed = pdf("cost-cards", paper, decks=(costs(cards + 1),), gap=gap, scale=scale, cuts="lines")
    assert [page.count("Playtest card") for page in page_texts(printed)] == [cards, 1]
    image = pictures(printed)[0]
    left, top, right, bottom = ink_within(image, 0, 0, *PAPERS[paper])
    assert min(left, top, PAPERS[paper].width - right, PAPERS[paper].height - bottom) >= 5.95
    for lines, side in zip(cuts(image), (63, 88), strict=True):
        steps = [b - a for a, b in pairwise(lines)]
        expected = [side * scale / 100, gap] if gap else [side * scale / 100]
        assert len(steps) >= 2
        assert steps == pytest.approx((expected * 4)[: len(steps)], abs=0.11)


def test_cut_marks_can_be_left_out(pdf):
    marked, bare = (pictures(pdf("slowtrip", count=9, cuts=cuts))[0] for cuts in ("marks", "none"))
    assert len(across(marked, 15)) == 4
    assert across(bare, 15) == []


@both_papers
@pytest.mark.parametrize(("gap", "scale", "offset"), [(0, 100, (0, 0)), (1, 98, (0, 0)), (4, 100, (1.5, -1))])
def test_each_back_lies_behind_its_front_when_the_sheet_is_turned(pdf, paper, gap, scale, offset):
    """Five cards leave the second row short, which shows whether it is mirrored."""
    order = {"decks": (costs(5),), "gap": gap, "scale": scale, "cuts": "lines"}
    front, back = pictures(pdf("cost-cards", paper, backs=True, back_offset=offset, **order))
    xs, ys = (list(pairwise(lines))[:: 2 if gap else 1] for lines in cuts(front))
    width, (right, lower), met = PAPERS[paper].width, offset, 0
    for x1, x2 in xs:
        for y1, y2 in ys:
            face = ink_within(front, x1 + 1, y1 + 1, x2 - 1, y2 - 1)
            behind = ink_within(back, width - x2 + 1 + right, y1 + 1 + lower, width - x1 - 1 + right, y2 - 1 + lower)
            if face is None:
                assert behind is None
                continue
            turned = width - face[2] + right, face[1] + lower, width - face[0] + right, face[3] + lower
            assert behind == pytest.approx(turned, abs=0.21)
            met += 1
    assert met == 5


@pytest.mark.parametrize(("variant", "land"), [("pangea", "Land — Pangea"), ("mckeown", "Multi-Land")])
def test_backs_show_the_variants_land(pdf, variant, land):
    pages = page_texts(pdf("cost-cards", decks=(costs(11),), variant=variant, backs=True))
    assert [page.count(land) for page in pages] == [0, 9, 0, 2]


def test_in_a_kit_with_backs_the_contents_back_the_rules_and_other_pages_have_a_blank_reverse(pdf):
    pages = page_texts(pdf("pangea", decks=(costs(10),), with_deck="cost-cards", backs=True))
    assert all(pages[::2])
    assert "In this kit" in pages[1]
    assert ["Backs" in page for page in pages[3::2] if page and "Crib" not in page] == [True, True]
    assert all("Any type" in page for page in pages[-4::2])


def test_a_variant_with_no_land_says_so_and_prints_fronts_only(starter):
    result = print_order(Order(what="proxies", decks=(costs(1),), variant="real", backs=True), lambda: starter)
    assert len(page_texts(result.pdf)) == 1
    assert "no backs" in result.warnings[0]


@both_papers
@pytest.mark.parametrize("stray", [(0, 0), (3, -2)])
def test_the_calibration_sheet_reads_off_the_offset_that_undoes_a_stray(pdf, paper, stray):
    """The offset stands in for a printer that strays. The back is seen through the sheet, so mirrored."""
    printed = pdf("calibration", paper, back_offset=stray)
    back = ImageOps.mirror(pictures(printed)[1])
    x, y = PAPERS[paper].box.centre
    [upright], [level] = across(back, y - 19), down(back.crop((0, 0, back.width, round((y + 40) * DOTS))), x - 19)[-1:]
    with opened(printed) as document:
        letters = glyphs(document[0])
    minus = [g for g in letters if g.letter == "−"]
    assert {g.left < x for g in minus if y - 27 < g.top < y - 22 and abs(g.left - x) < 15} == {True}
    assert {g.top > y for g in minus if x - 30 < g.left < x - 22 and abs(g.top - y) < 15} == {True}
    front = pictures(printed)[0]
    x_ticks = [tick for tick in across(front, y - 19) if abs(tick - x) < 11]
    y_ticks = [tick for tick in down(front, x - 19) if abs(tick - y) < 11]
    assert len(x_ticks) == len(y_ticks) == 21
    assert (upright - x_ticks[10], y_ticks[10] - level) == pytest.approx((-stray[0], -stray[1]), abs=0.16)


def test_the_calibration_ruler_is_150_mm_and_its_table_undoes_a_shrink(pdf):
    printed = pdf("calibration")
    image = pictures(printed)[0]
    ticks = next(lines for y in range(50, 100) if len(lines := across(image, y)) == 151)
    assert ticks[-1] - ticks[0] == pytest.approx(150, abs=0.11)
    lengths, _, scales = page_texts(printed)[0].partition("It measures ")[2].partition(" Scale, in % ")
    for length, scale in zip(lengths.split(), scales.split(), strict=False):
        assert int(length) * float(scale) / 100 == pytest.approx(150, abs=0.1)
    assert len(lengths.split()) == 18


@pytest.mark.parametrize("what", [*VARIANTS, "proxies"])
def test_the_ink_saver_uses_no_colour_and_loses_no_word(pdf, what):
    usual, lean = (pdf(what, count=1, ink_saver=saver, variant="trippin") for saver in (False, True))
    assert page_texts(lean) == page_texts(usual)
    with opened(lean) as document:
        for page in document:
            red, green, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
            assert not ImageChops.difference(red, green).getbbox()
            assert not ImageChops.difference(red, blue).getbbox()


@pytest.mark.parametrize("what", ["multi-lands", "slowtrip", "proxies"])
def test_the_ink_saver_saves_ink(pdf, what):
    deck = Deck(main=(Entry(count=9, name="Shock", card=SHOCK),))
    usual, lean = (pictures(pdf(what, count=9, decks=(deck,), ink_saver=saver))[0] for saver in (False, True))
    assert 255 - ImageStat.Stat(lean).mean[0] < 0.8 * (255 - ImageStat.Stat(usual).mean[0])


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"gap": -1}, "gap"),
        ({"gap": float("nan")}, "gap"),
        ({"scale": 0.98}, "percentage from 75 to 125, such as 98"),
        ({"back_offset": (0, float("inf"))}, "up to 10 mm"),
        ({"cuts": "dots"}, "marks, lines or none"),
        ({"with_deck": "slowtrip"}, "proxies or cost-cards"),
    ],
)
def test_a_setting_out_of_range_is_refused(setting, cause):
    with pytest.raises(BadInput, match=cause):
        Order(what="proxies", **setting)


@pytest.mark.parametrize(
    ("setting", "cause", "way_out", "mended"),
    [
        ({"scale": 101.4}, "A scale of 101.4%", "a scale of up to 101.1%", {"scale": 101.1}),
        ({"gap": 2}, "A gap of 2 mm", "a gap of up to 1.5 mm", {"gap": 1.5}),
        ({"gap": 1, "scale": 104}, "A scale of 104%", "a scale of up to 101.1% and no gap", {"scale": 101.1}),
    ],
)
def test_a_setting_that_costs_cards_a_page_is_pointed_out_with_one_that_does_not(
    starter, setting, cause, way_out, mended
):
    wasteful, thrifty = (
        print_order(Order(what="slowtrip", count=9, paper=PAPERS["letter"], **each), lambda: starter)
        for each in (setting, mended)
    )
    [warning] = wasteful.warnings
    assert warning.startswith(f"{cause} fits 6 cards on a page instead of 9")
    assert warning.endswith(f"{way_out}.")
    assert (len(page_texts(wasteful.pdf)), len(page_texts(thrifty.pdf)), thrifty.warnings) == (2, 1, ())


def test_the_calibration_sheet_says_which_scales_cost_paper(pdf):
    front = page_texts(pdf("calibration", "letter"))[0]
    assert "above 101.1 it costs paper" in front
    assert f"Cards a page 4 4 {'6 ' * 9}{'9 ' * 7}" in front
