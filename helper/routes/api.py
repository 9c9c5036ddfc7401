"""The JSON routes for tables."""

from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response
from msgspec import Meta, Struct

from helper.live import stream
from helper.services import services
from helper.tables.live_table import NoSuchTable
from helper.tables.store import EventRow
from helper.web import access
from helper.web.bodies import json_body, json_response
from kitgen.variants.catalogue import variant_named
from kitgen.variants.engine.decoding import decode
from kitgen.variants.engine.table_names import check_language

routes = Blueprint("api", __name__, url_prefix="/api/tables")


class _NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    variant: str
    players: Annotated[list[str], Meta(max_length=100)]
    options: dict[str, Any] = msgspec.field(default_factory=dict)


@routes.get("")
def list_tables() -> Response:
    access.require_host()
    return json_response({"tables": services().tables.listing()})


@routes.post("")
def create_table() -> Response:
    access.require_host()
    asked = decode(json_body(), _NewTable, "The new table")
    check_language(asked.options, services().cards().info)
    table = services().tables.create(variant_named(asked.variant, services().variants()), asked.players, asked.options)
    response = json_response(table.view(), 201)
    response.location = f"/api/tables/{table.code}"
    return response


@routes.get("/<code>")
def show_table(code: str) -> Response:
    return json_response(access.table_for(code).view())


@routes.delete("/<code>")
def delete_table(code: str) -> Response:
    access.require_host()
    if not services().tables.delete(code):
        raise NoSuchTable
    return Response(status=204)


@routes.post("/<code>/actions")
def act(code: str) -> Response:
    table = access.table_for(code)
    return answer(table.act(json_body(), services().cards(), access.seat_at(table)))


@routes.get("/<code>/events")
def listen(code: str) -> Response:
    table = access.table_for(code)
    if seat := access.seat_at(table):
        table.join(seat)
    return Response(stream.events(table, services()), mimetype="text/event-stream")


def answer(row: EventRow) -> Response:
    return json_response({"version": row.version, "event": msgspec.Raw(row.json)})
