"""What counts as a card's picture, and where one may come from."""

import re
from io import BytesIO

from msgspec import Struct
from PIL import Image

from kitgen.cards.card import Card

HOST = "https://cards.scryfall.io"
MAX_BYTES = 2_000_000

_MAX_PIXELS_A_SIDE = 2_000
# Compared as text, since two readers of an odd address can disagree about its host.
_PATH = re.compile(r"/[\w./?=&%-]{1,300}", re.ASCII)


class NoPicture(Exception):
    """Its text follows "Scryfall": "did not answer"."""


class Unavailable(NoPicture):
    """No other picture would come at present either."""


class Side(Struct, frozen=True):
    """A side is the front or the back of a card."""

    card: str
    number: int  # Of the first face on it.
    address: str


class Picture(Struct, frozen=True):
    data: bytes  # Just as Scryfall sent it, as its terms allow no cropping or recolouring.
    media_type: str


def is_allowed(address: str) -> bool:
    return address.startswith(HOST) and bool(_PATH.fullmatch(address.removeprefix(HOST)))


def sides_of(card: Card) -> tuple[Side, ...]:
    """Return the sides that have a picture at the picture host."""
    addresses = [face.picture for face in card.faces]
    return tuple(Side(card.name, addresses.index(each), each) for each in dict.fromkeys(addresses) if is_allowed(each))


def read_picture(data: bytes) -> Picture:
    """Decode the whole picture, so that a cut-off file is never kept or shown."""
    try:
        with Image.open(BytesIO(data), formats=("WEBP", "JPEG", "PNG")) as image:
            if max(image.size) > _MAX_PIXELS_A_SIDE:
                raise NoPicture("sent too large a picture")
            image.load()
            return Picture(data, Image.MIME[image.format or ""])
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise NoPicture("sent something that is no picture") from error
