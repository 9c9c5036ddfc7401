"""The floor for printing: bare reportlab draws cards' text plainly, in one font.

Run as `python plain_cards.py CARDS.json FONT.ttf OUT.pdf`. Each card is a list of paragraphs.
"""

import json
import sys

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas


def main(cards_path: str, font_path: str, out_path: str) -> None:
    rl_config.useA85 = 0
    registerFont(TTFont("Plain", font_path))
    canvas = Canvas(out_path, pagesize=A4, pageCompression=True)
    with open(cards_path, encoding="utf-8") as file:  # noqa: PTH123 - importing pathlib would raise the floor.
        cards = json.load(file)
    for number, paragraphs in enumerate(cards):
        if number and number % 9 == 0:
            canvas.showPage()
        x, y = (10.5 + number % 3 * 63) * mm, (192.5 - number % 9 // 3 * 88) * mm
        canvas.rect(x, y, 63 * mm, 88 * mm)
        pen = canvas.beginText(x + 4 * mm, y + 81 * mm)
        pen.setFont("Plain", 8)
        for paragraph in paragraphs:
            for line in simpleSplit(paragraph, "Plain", 8, 55 * mm):
                pen.textLine(line)
        canvas.drawText(pen)
    canvas.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
