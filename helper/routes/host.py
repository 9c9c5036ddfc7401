"""The host's page: new tables, old tables, and the address for phones."""

import secrets
from typing import Any

from flask import Blueprint, Response, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from helper.services import services
from helper.tables.schema import StorageFault
from helper.web import access
from kitgen.cards.offline import is_offline
from kitgen.errors import BadInput
from kitgen.kind_files import load_kinds
from kitgen.variants.catalogue import variant_named
from kitgen.variants.engine.table_names import LANGUAGE, check_language, languages_of
from kitgen.variants.engine.variant import MAX_PLAYERS, Variant
from kitgen.variants.house_rules import unknown_names

routes = Blueprint("host", __name__)


@routes.get("/")
def home() -> ResponseReturnValue:
    if not access.is_host():
        return render_template("web/enter_code.html", message="", is_host=False), 403
    return _page()


@routes.get("/host/<key>")
def admit(key: str) -> Response:
    return access.admit_host(key, make_response(redirect("/", 303)))


@routes.post("/tables")
def create_table() -> ResponseReturnValue:
    access.require_host()
    try:
        variant = variant_named(request.form.get("variant", ""), services().variants())
        players = [name for name in request.form.getlist("player") if name.strip()]
        options = _options(variant)
        check_language(options, services().cards().info)
        table = services().tables.create(variant, players, options, request.form.get("showing", ""))
    except BadInput as error:
        return _page(str(error)), 400
    return redirect(f"/t/{table.code}/screen", 303)


@routes.post("/tables/<code>/delete")
def delete_table(code: str) -> ResponseReturnValue:
    access.require_host()
    services().tables.delete(code)
    return redirect("/", 303)


@routes.post("/address")
def choose_address() -> ResponseReturnValue:
    access.require_host()
    services().reach.chosen = request.form.get("address")
    table = services().tables.find(request.form.get("table", ""))
    return redirect(f"/t/{table.code}/screen" if table else "/", 303)


def _page(mistake: str = "") -> str:
    shared = services()
    try:
        shared.tables.store.check_in_place()
    except StorageFault as error:
        mistake = str(error)
    try:
        variants = shared.variants()
        warnings = unknown_names(variants, shared.cards())
    except BadInput as error:
        variants, warnings = load_kinds(), [] if mistake else [str(error)]
    chosen = request.values.get("variant", "")
    return render_template(
        "host/page.html",
        variants=variants,
        chosen=chosen if chosen in variants else next(iter(variants)),
        broken=[words for words in variants.mistakes.values() if words != mistake],
        offered={LANGUAGE.key: languages_of(shared.cards().info)},
        seats=MAX_PLAYERS,
        tables=shared.tables.listing(),
        reach=shared.reach,
        offline=is_offline(),
        form=request.form,
        showing=secrets.token_urlsafe(12),
        mistake=mistake,
        warnings=warnings,
    )


def _options(variant: Variant[Any]) -> dict[str, object]:
    """The form holds every variant's options, each named like `pangea.open_lookup`."""
    chosen: dict[str, object] = {}
    for option in variant.rules.options():
        typed = request.form.get(f"{variant.id}.{option.key}", "").strip()
        if option.is_switch:
            chosen[option.key] = bool(typed)
        elif typed:
            chosen[option.key] = int(typed) if typed.isdecimal() and len(typed) < 10 else typed
    return chosen
