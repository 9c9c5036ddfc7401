"""HTML's codes for signs, such as `&amp;`, which stay in text that was taken from a web page."""

import html
import re
from html.entities import html5

_ENTITY = re.compile(r"&(?:amp;){0,3}(#[0-9]{1,7};|#x[0-9a-f]{1,6};|[a-z][a-z0-9]{1,30};)", re.IGNORECASE)
# A sign that was written in code belongs to a name, so it must not close a quotation or end a cell or a line.
_INSIDE_A_NAME = str.maketrans({'"': "”"} | dict.fromkeys(",;|\t\r\n", " "))


def without_entities(text: str) -> str:
    """Each ends in a semicolon, which would pass for the end of a cell."""
    return _ENTITY.sub(_sign, text)


def _sign(found: re.Match[str]) -> str:
    code = found[1]
    sign = html.unescape(f"&{code}") if code.startswith("#") else html5.get(code) or html5.get(code.lower())
    if sign is None:  # Such as the "&D;" of "R&D;4".
        return f"&{code}"
    return sign.translate(_INSIDE_A_NAME)
