"""Reading a request's body, and answering with JSON or a file."""

import re
from io import BytesIO
from typing import Any, TypeVar

import msgspec
from flask import Response, request, send_file

from kitgen.messages.errors import BadInput

T = TypeVar("T")
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|\u200e\u200f\u202a-\u202e\u2066-\u2069]')


def json_body() -> dict[str, Any]:
    """Read it whatever its Content-Type says, so that a bare `curl -d` works."""
    try:
        return msgspec.json.decode(request.get_data(), type=dict[str, Any])
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise BadInput('The body must be one JSON object in UTF-8, such as {"id": "1", "type": "coin"}.') from None


def typed_body(kind: type[T], refusal: str) -> T:
    try:
        return msgspec.convert(json_body(), kind)
    except msgspec.ValidationError:
        raise BadInput(refusal) from None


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


def file_response(data: bytes, name: str, mimetype: str) -> Response:
    response = send_file(BytesIO(data), mimetype, True, _NOT_IN_A_FILE_NAME.sub("_", name), conditional=False)
    response.headers["Cache-Control"] = "no-store"  # Else it is kept as long as a static file.
    del response.headers["Expires"]
    return response
