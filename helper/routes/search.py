"""Searching the card list from a table, where its lookup is open."""

import re
from itertools import islice
from urllib.parse import urlencode

from flask import Blueprint, Response, render_template, request

from helper.services import services
from helper.tables.live_table import Table
from helper.web import access, seats
from helper.web.bodies import json_response
from kitgen.cards.card import Named
from kitgen.cards.cost import typed_cost
from kitgen.cards.query import Query
from kitgen.cards.staples import staples
from kitgen.game.limits import MAX_NAME_LENGTH
from kitgen.game.names.lookup import require_open_lookup
from kitgen.game.names.search import search
from kitgen.game.objects.facts import facts_of
from kitgen.messages.errors import BadInput

routes = Blueprint("search", __name__)

MAX_RESULTS = 60


@routes.get("/api/tables/<code>/cards")
def as_json(code: str) -> Response:
    found, more = _found(access.table_for(code))
    return json_response({"cards": [facts_of(each.card, each.face).face for each in found], "more": more})


@routes.get("/t/<code>/search")
def as_fragment(code: str) -> str:
    table = access.table_for(code)
    found, more = _found(table, staples_first=True)
    following = urlencode(request.args.to_dict() | {"skip": _skip() + len(found)})
    return render_template(
        "table/results.html",
        code=table.code,
        found=[(each, table.variant.rules.why_banned(each.card, each.face)) for each in found],
        is_for_all=table.game.state.lookup_is_open,
        skip=_skip(),
        more=more and f"{request.path}?{following}",
        again=request.args.get("free_for") and request.full_path,
    )


def _skip() -> int:
    written = request.args.get("skip", "0")
    if not re.fullmatch("[0-9]{1,6}", written):
        raise BadInput("“skip” is a whole number, from 0 to 999999.")
    return int(written)


def _found(table: Table, staples_first: bool = False) -> tuple[list[Named], bool]:
    seat = seats.held_at(table)
    require_open_lookup(table.game.state, seat)  # Before the query is read, so that there is only one refusal.
    keys = ("name", "cost", "type", "text", "free_for")
    name, cost, kind, text, player = (request.args.get(key, "").strip() for key in keys)
    if max(map(len, (name, kind, text, player))) > MAX_NAME_LENGTH:
        raise BadInput(f"Each part of a search has up to {MAX_NAME_LENGTH} characters.")
    query = Query(name=name, cost=typed_cost(cost) if cost else None, type=kind, text=text)
    free_for = player if player and table.variant.calling else None
    matches = search(table.variant.rules, table.game.state, services().cards(), query, free_for, seat)
    if staples_first and query.cost is not None:
        best = [staple.name for staple in staples().get(query.cost, ()) if staple.can_work]
        matches = iter(sorted(matches, key=lambda each: [*best, each.face.name].index(each.face.name)))
    found = list(islice(matches, _skip(), _skip() + MAX_RESULTS + 1))
    return found[:MAX_RESULTS], len(found) > MAX_RESULTS
