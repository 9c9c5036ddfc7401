"""The host's routes for replacing the card list."""

from datetime import date
from functools import partial
from typing import Annotated

import msgspec
from flask import Blueprint, Response, request

from helper import access
from helper.bodies import json_body, json_response
from helper.limits import LARGEST_UPLOAD_BYTES
from helper.venue import venue
from kitgen.errors import BadInput

routes = Blueprint("card_list", __name__, url_prefix="/cards")
routes.before_request(access.require_host)

_PART_BYTES = LARGEST_UPLOAD_BYTES // 2  # A stream that is read right up to the limit counts as too large.


class _ChosenFile(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=255)]
    size: Annotated[int, msgspec.Meta(ge=0)]
    written: date


@routes.post("/update")
def update() -> Response:
    from kitgen.cards.sources import download  # Imported late, as it is slow to load.

    venue().card_job.start(partial(download.update, venue().folder))
    return progress()


@routes.post("/uploads")
def begin_upload() -> Response:
    try:
        chosen = msgspec.convert(json_body(), _ChosenFile)
    except msgspec.ValidationError:
        raise BadInput("An upload begins with the file's name, its size and the day that it was written.") from None
    venue().card_job.require_idle()
    upload = venue().card_uploads.begin(chosen.name, chosen.size, chosen.written)
    return json_response({"url": f"/cards/uploads/{upload.id}", "part_bytes": _PART_BYTES}, 201)


@routes.put("/uploads/<id>")
def add_part(id: str) -> Response:
    """The last part starts the import."""
    request.max_content_length = LARGEST_UPLOAD_BYTES
    shared, at = venue(), request.args.get("at", type=int)
    if whole := shared.card_uploads.add(id, at, request.content_length or 0, request.stream):
        try:
            shared.card_job.start(partial(whole.import_into, shared.folder))
        except BadInput:
            whole.file.close()
            raise
    return progress()


@routes.get("/progress")
def progress() -> Response:
    return json_response(venue().card_job.status)
