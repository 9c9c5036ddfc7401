"""QR codes, for a screen and for a terminal."""

from itertools import zip_longest

import qrcode
from qrcode.image.svg import SvgPathFillImage

_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def qr_svg(text: str) -> bytes:
    return bytes(qrcode.make(text, image_factory=SvgPathFillImage, border=3).to_string())


def qr_lines(text: str) -> list[str]:
    """Two rows of the code to a line, with a block for each dark square."""
    code = qrcode.QRCode(border=2)
    code.add_data(text)
    rows = code.get_matrix()
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[False] * len(rows))
    return ["".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) for upper, lower in pairs]
