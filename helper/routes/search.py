"""Searching the card list from a table, where its lookup is open."""

from itertools import islice

from flask import Blueprint, Response, render_template, request

from helper import access
from helper.bodies import json_response
from helper.table import Table
from helper.venue import venue
from kitgen.cards.cost import typed_cost
from kitgen.cards.query import Query
from kitgen.errors import BadInput
from kitgen.variants.facts import FaceFacts, facts_of
from kitgen.variants.search import search
from kitgen.variants.table import MAX_NAME

routes = Blueprint("search", __name__)

MOST_RESULTS = 60


@routes.get("/api/tables/<code>/cards")
def as_json(code: str) -> Response:
    faces, more = _found(access.table_for(code))
    return json_response({"cards": faces, "more": more})


@routes.get("/t/<code>/search")
def as_fragment(code: str) -> str:
    faces, more = _found(access.table_for(code))
    return render_template("table/results.html", faces=faces, more=more)


def _found(table: Table) -> tuple[list[FaceFacts], bool]:
    name, cost, kind, text, player = (
        request.args.get(key, "").strip() for key in ("name", "cost", "type", "text", "free_for")
    )
    if max(map(len, (name, kind, text, player))) > MAX_NAME:
        raise BadInput(f"Each part of a search has up to {MAX_NAME} letters.")
    query = Query(name=name, cost=typed_cost(cost) if cost else None, type=kind, text=text)
    matches = search(table.variant.rules, table.game.state, venue().cards(), query, player or None)
    faces = [facts_of(each.card, each.face).face for each in islice(matches, MOST_RESULTS + 1)]
    return faces[:MOST_RESULTS], len(faces) > MOST_RESULTS
