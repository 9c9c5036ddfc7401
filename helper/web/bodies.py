"""Reading a request's body, and writing JSON."""

from typing import Any

import msgspec
from flask import Response, request

from kitgen.messages.errors import BadInput


def json_body() -> dict[str, Any]:
    """Whatever its Content-Type says, so that a bare `curl -d` works."""
    try:
        return msgspec.json.decode(request.get_data(), type=dict[str, Any])
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise BadInput('The body must be one JSON object in UTF-8, such as {"id": "1", "type": "coin"}.') from None


def form_body() -> dict[str, Any]:
    """A blank field is left out. Fields named like `key[]` make a list."""
    body: dict[str, Any] = {}
    for key, values in request.form.lists():
        filled = [value for value in values if value.strip()]
        if key.endswith("[]"):
            body[key.removesuffix("[]")] = filled
        elif filled:
            body[key] = filled[-1]
    return body


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
