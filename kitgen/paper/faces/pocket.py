"""A variant's rules in brief, on one card."""

from collections.abc import Iterator

from kitgen.paper.faces.frame import Frame
from kitgen.paper.faces.variant_art import emblem_of
from kitgen.paper.layout.chart import chart_marks
from kitgen.paper.layout.marks import Group, Mark, line_under
from kitgen.paper.layout.measures import CARD_PADDING, Box, Size
from kitgen.paper.layout.palette import GREY_TINT
from kitgen.paper.layout.text import Style, fit, flow
from kitgen.variants.rules_text import Points
from kitgen.variants.variant import AnyVariant

_PICTURE = 12.0
_MIN_GAP = 0.7
_SIZE_STEP = 0.1
_TAGLINE = Style(Size.LABEL, leading=1.15)


def rules_card(variant: AnyVariant) -> Group:
    frame = Frame.with_picture(_PICTURE)
    picture, tagline = frame.picture.inset(CARD_PADDING, 0.8).cut_left(_PICTURE - 1.6)
    beside, points = tagline.cut_left(CARD_PADDING)[1], variant.pocket(variant.rules)
    chart = next((section.chart for section in variant.sections if section.chart), None)
    marks = (
        *frame.blank_for(GREY_TINT, *points.values()),
        *frame.titles(variant.title, "Pocket rules" + (" — with house rules" if variant.house else "")),
        emblem_of(variant).within(picture),
        *(chart_marks(chart, beside, Size.LABEL) if chart else (fit(variant.tagline, beside, _TAGLINE),)),
        *_points(points, frame.text_box.inset(0, -CARD_PADDING / 2)),
    )
    return Group(marks, f"rules card {variant.id}")


def _points(points: Points, box: Box) -> Iterator[Mark]:
    """Set them in the largest type that fits, with a rule between each two."""
    style = Style(Size.CARD_TEXT, leading=1.12)
    while True:
        texts = [flow(words, box.width, style, f"{lead}:") for lead, words in points.items()]
        gap = (box.height - sum(text.box.height for text in texts)) / len(texts)
        if gap >= _MIN_GAP:
            break
        style = style._replace(size=style.size - _SIZE_STEP)
    y = box.y
    for index, text in enumerate(texts):
        if index:
            yield line_under(box._replace(y=y, height=0))
        yield text.at(box.x, y + gap / 2)
        y += text.box.height + gap
