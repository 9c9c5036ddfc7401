"""The address of a proxy or tunnel in front of the helper."""

import re
from typing import Self
from urllib.parse import urlsplit

from msgspec import Struct

from kitgen.messages.errors import BadInput

_USUAL_PORTS = {"http": 80, "https": 443}
_EXAMPLE = "such as https://magic.example.org"


class PublicUrl(Struct, frozen=True):
    origin: str  # As a browser writes it.
    name: str

    @classmethod
    def read(cls, typed: str) -> Self:
        unreadable = BadInput(f"--public-url takes the whole address that guests open, {_EXAMPLE}.")
        try:
            url = urlsplit(typed.strip())
            name, port = (url.hostname or "").rstrip(".").encode("idna").decode(), url.port
        except ValueError:
            raise unreadable from None
        if url.scheme not in _USUAL_PORTS or not re.fullmatch(r"[\w.:-]+", name) or "@" in url.netloc or port == 0:
            raise unreadable
        if url.path.strip("/") or url.query or url.fragment:
            raise BadInput(f"The helper cannot run under a path. Give --public-url a name of its own, {_EXAMPLE}.")
        host = f"[{name}]" if ":" in name else name
        return cls(f"{url.scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[url.scheme]) else f":{port}"), name)

    @property
    def is_https(self) -> bool:
        return self.origin.startswith("https:")
