"""A table's pages: the phone's, and the shared screen."""

import re

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from helper.live.frames import frames_of
from helper.routes.api import answer
from helper.services import services
from helper.tables.live_table import Table
from helper.views.families import SCREENS
from helper.web import access
from helper.web.bodies import form_body
from helper.web.network import is_loopback
from helper.web.qr import qr_svg
from helper.web.template_filters import SYMBOL
from kitgen.paper.art.symbols import symbol_svg

routes = Blueprint("play", __name__)

_SHARED_SCREEN = "the shared screen"
_TABLE_ADDRESS = re.compile(r"/t/(\w+)", re.IGNORECASE)
_DAY = 24 * 3600


@routes.get("/t", strict_slashes=False)
def enter_code() -> ResponseReturnValue:
    typed = "".join(request.args.get("code", "").split())
    address = _TABLE_ADDRESS.search(typed)
    table = access.table_for(address[1] if address else typed.strip("/"))
    return redirect(f"/t/{table.code}", 303)


@routes.get("/t/<code>", strict_slashes=False)
def phone(code: str) -> Response:
    table = access.table_for(code)
    seat = access.seat_at(table)
    if seat is None or "seats" in request.args:
        page = render_template("table/seats.html", code=table.code, variant=table.variant, state=table.game.state)
    else:
        page = _page(table, "table/phone.html", seat=seat)
    return access.give_ticket(make_response(page), table, seat)


@routes.post("/t/<code>/seat")
def take_seat(code: str) -> Response:
    table = access.table_for(code)
    seat = table.game.state.seated(request.form.get("player"))
    table.join(seat)
    return access.give_ticket(make_response(redirect(f"/t/{table.code}", 303)), table, seat)


@routes.get("/t/<code>/screen", strict_slashes=False)
def screen(code: str) -> Response:
    table = access.table_for(code)
    reach = services().reach
    page = _page(
        table,
        "table/screen.html",
        seat=None,
        url=join_url(table),
        advice=reach.advice() if _is_from_this_machine() else None,
        reach=reach if access.is_host() else None,
    )
    return access.give_ticket(make_response(page), table, access.seat_at(table))


@routes.post("/t/<code>/actions")
def act(code: str) -> Response:
    table = access.table_for(code)
    seat = _SHARED_SCREEN if "screen" in request.args else access.seat_at(table)
    return answer(table.act(form_body(), services().cards(), seat, from_text=True))


@routes.get("/t/<code>/qr.svg")
def qr(code: str) -> Response:
    return Response(qr_svg(join_url(access.table_for(code))), mimetype="image/svg+xml")


@routes.get("/symbols/<name>.svg")
def symbol(name: str) -> Response:
    written = name.replace("-", "/")
    if not SYMBOL.fullmatch(written):
        abort(404)
    return Response(symbol_svg(written), mimetype="image/svg+xml", headers={"Cache-Control": f"max-age={_DAY}"})


def join_url(table: Table) -> str:
    """A screen that came over the network knows an address that works, unless the host chose another."""
    reach = services().reach
    came_over_network = not is_loopback(access.host_name()) and not reach.chosen
    return f"{request.host_url.rstrip('/') if came_over_network else reach.for_phones}/t/{table.code}"


def _is_from_this_machine() -> bool:
    """Such a request does not show that any other device gets through."""
    return is_loopback(access.host_name()) or access.host_name() == request.remote_addr


def _page(table: Table, layout: str, seat: str | None, **own: object) -> str:
    with table.lock:
        frames = frames_of(table, services().shown_cards)
        frame, state = frames.current(table, services().cards().info, seat), table.game.state

    def live(name: str) -> Markup:
        return Markup('<div class="live" id="{}">{}</div>').format(name, Markup(frame.regions[name].whole_html()))

    return render_template(
        SCREENS[table.variant.family].template,
        layout=layout,
        live=live,
        code=table.code,
        variant=table.variant,
        rules=table.variant.rules,
        state=state,
        version=frame.version,
        seat=seat,
        **own,
    )
