"""QR codes, for a screen and for a terminal."""

from io import StringIO

import qrcode
from qrcode.image.svg import SvgPathFillImage


def qr_svg(text: str) -> bytes:
    return bytes(qrcode.make(text, image_factory=SvgPathFillImage, border=3).to_string())


def qr_lines(text: str) -> list[str]:
    """Return two rows of the code to a line, with a block for each dark square."""
    code = qrcode.QRCode(border=2)
    code.add_data(text)
    drawn = StringIO()
    code.print_ascii(drawn)
    return drawn.getvalue().replace("\xa0", " ").splitlines()
