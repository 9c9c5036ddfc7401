"""Text layout, without drawing."""

from hypothesis import given
from hypothesis import strategies as st

from kitgen.paper.layout.measures import Box, Font
from kitgen.paper.layout.text import END, Style, fit, flow, one_line, span

STYLE = Style(9)
PARTS = st.sampled_from(["a", "Wurm", " ", " ", "\n", "{T}", "{W/U}", "û", "—", "M" * 30])


def test_symbols_stand_between_runs_of_words():
    runs = flow("{T}: Add {G}{G}.", 60, STYLE, lead="Elf:").runs
    assert [(run.text, run.font) for run in runs] == [
        ("Elf:", Font.BOLD),
        ("T", None),
        (": Add ", Font.REGULAR),
        ("G", None),
        ("G", None),
        (".", Font.REGULAR),
    ]
    assert [run.x for run in runs] == sorted({run.x for run in runs})


def test_text_shrinks_only_when_it_must():
    assert fit("Draw a card.", Box(0, 0, 50, 5), STYLE).style.size == 9
    assert fit("Draw a card. " * 4, Box(0, 0, 50, 5), STYLE).style.size < 9


@given(st.lists(PARTS, max_size=60).map("".join), st.floats(8, 60), st.floats(3, 40), st.sampled_from([0, END]))
def test_fitted_text_loses_nothing_and_stays_in_its_box(words, width, height, align):
    text = fit(words, Box(0, 0, width, height), STYLE._replace(align=align))
    written = [run.text if run.font else f"{{{run.text}}}" for run in text.runs]
    assert "".join("".join(written).split()) == "".join(words.split())
    for run, part in zip(text.runs, written, strict=True):
        assert -0.001 <= run.x <= width - span(part, text.style) + 0.15
        assert 0 < run.baseline < height


def test_a_name_shrinks_a_little_before_it_takes_a_second_line():
    name, style = "Brudiclad, Telchor Engineer", STYLE._replace(leading=1)

    def lines(share):
        return len(one_line(name, Box(0, 0, span(name, style) * share, 8), style).runs)

    assert [lines(share) for share in (1.1, 0.8, 0.6)] == [1, 1, 2]
