"""The host's routes for replacing the card list."""

from functools import partial

from flask import Blueprint, Response

from helper import access
from helper.bodies import json_response
from helper.venue import venue

routes = Blueprint("card_list", __name__, url_prefix="/cards")
routes.before_request(access.require_host)


@routes.post("/update")
def update() -> Response:
    from kitgen.cards.sources import download  # Imported late, as it is slow to load.

    venue().card_job.start(partial(download.update, venue().folder))
    return progress()


@routes.get("/progress")
def progress() -> Response:
    return json_response(venue().card_job.status)
