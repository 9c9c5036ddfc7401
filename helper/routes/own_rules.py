"""The host's "Your own rules": making, changing and sharing kinds, and setting house rules."""

import hashlib
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from helper.limits import MAX_UPLOAD_BYTES
from helper.own_rules.fields import Field
from helper.own_rules.filled_form import WHOLE_FORM, FilledForm, Make, Written
from helper.own_rules.forms import HouseForm, draft, keys_of, keys_of_file, kind_fields
from helper.services import services
from helper.web import access
from helper.web.bodies import file_response, json_response
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
from kitgen.rule_files.house_file import delete_kind, read_house_rules, save_house_rules
from kitgen.rule_files.house_rules import warnings_for
from kitgen.rule_files.kind_files import free_id, kind_path, load_kinds, save_kind
from kitgen.rule_files.on_disk import MAX_BYTES, read_toml, text_of
from kitgen.variants.mental.kinds.kind_file import BASED_ON, kind_text

routes = Blueprint("own_rules", __name__, url_prefix="/rules")

_FORM = "host/rules_form.html"
_USUAL_BASE = "utopia"
_SET_KEY = re.compile(r"^[^\w\n]*(\w+)[^\w\n=]*=", re.MULTILINE)
_NO_KIND = (
    'it holds no kind of Mental Magic, whose lines are like title = "Friday night". '
    "A decklist goes on the Print page, or into a new table."
)
_GONE = "You have no such kind. It may have been deleted."
_saving = threading.Lock()  # Held from reading what is saved until it is replaced.


@routes.before_request
def _admit() -> None:
    access.require_host()
    request.max_content_length = request.max_form_memory_size = MAX_UPLOAD_BYTES


@routes.get("")
def overview(mistake: str = "") -> str:
    try:
        catalogue = services().variants()
    except BadInput as error:
        catalogue, mistake = load_kinds(), mistake or str(error)
    id = request.args.get("saved", "")
    saved = None if id in catalogue.mistakes else catalogue.get(id)
    return render_template(
        "host/own_rules.html",
        catalogue=catalogue,
        fingerprints={id: _fingerprint(id) for id in catalogue.own},
        usual_base=_USUAL_BASE,
        saved=saved,
        warnings=warnings_for(saved, services().cards()) if saved else [],
        mistake=mistake,
    )


@routes.get("/new")
def new_kind() -> str:
    base = load_kinds().kinds.get(request.args.get("from", _USUAL_BASE)) or abort(404, "There is no such kind.")
    filled = _judged(FilledForm.showing(_kind_fields(), keys_of(base) | {"title": "", "credit": ""}))
    filled.mistakes.clear()  # It lacks a title, but nobody has had the chance to type one.
    return _kind_page(filled)


@routes.post("/open")
def open_file() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file:
        return overview("Choose a file to open."), 400
    try:
        filled = _form_of_file(file.read(MAX_BYTES + 1))
    except BadInput as error:
        return overview(f"Cannot open “{(file.filename or '')[:80]}”: {error}"), 400
    _check_title(filled)
    return _kind_page(filled)


@routes.get("/kinds/<id>")
def change_kind(id: str) -> ResponseReturnValue:
    path = _own_path(id)
    try:
        # A file whose name gives no usable id is listed by that name, and can only be saved as a new kind.
        return _kind_page(_form_of_file(_contents(path)), "" if id == path.name else id)
    except BadInput as error:
        return overview(f"The form cannot show {path}: {error}\nMend it in an editor, or delete it."), 400


@routes.post("/check")
def check_kind() -> Response:
    return _notes(_judged(FilledForm.sent(_kind_fields(), request.form)))


@routes.post("/new")
@routes.post("/kinds/<id>")
def save(id: str = "") -> ResponseReturnValue:
    """A kind that was deleted while its form was open comes back."""
    filled = FilledForm.sent(_kind_fields(), request.form)
    with _saving:
        kinds = load_kinds().kinds
        if id in kinds:
            filled.catch_up(keys_of(kinds[id]))
        _judged(filled)
        kind = filled.variant.kind if filled.variant else None
        if kind and not filled.mistakes:
            if twin := next((each for each in ([id] if id else kinds) if kinds.get(each) == kind), None):
                return _saved(twin)  # As after a double click.
            _check_title(filled, id)
        if kind and not filled.mistakes:
            try:
                chosen = id or free_id(kind.title)
                save_kind(chosen, kind_text(kind))
                return _saved(chosen)
            except BadInput as error:
                filled.mistakes[WHOLE_FORM] = str(error)
    return _kind_page(filled, id), 400


@routes.get("/kinds/<id>/file")
def download(id: str) -> Response:
    """Send it whole, so that it opens where the kind that it was based on is missing. A broken file goes as it is."""
    path, kind = _own_path(id), load_kinds().kinds.get(id)
    data = kind_text(kind).encode() if kind else _contents(path, whole=True)
    return file_response(data, f"{id}.toml" if kind else "kind.toml", "application/toml")


@routes.post("/kinds/<id>/delete")
def delete(id: str) -> ResponseReturnValue:
    with _saving:
        if id in load_kinds().own:
            if request.form.get("seen") != _fingerprint(id):
                return overview("That kind has changed since this page showed it, so it is not deleted."), 409
            try:
                delete_kind(id, services().house_rules)
            except BadInput as error:
                return overview(str(error)), 400
    return redirect("/rules", 303)


@routes.get("/house/<id>")
def house_rules(id: str) -> str:
    form, written = _house_form(id), _house_rules(id)
    filled = _judged(FilledForm.showing(form.fields, form.in_force(written)), form.variant)
    filled.warn(f"“{key}” in the file is no house rule. Saving drops it." for key in written.keys() - filled.typed)
    return _house_page(form, filled)


@routes.post("/house/<id>/check")
def check_house_rules(id: str) -> Response:
    form = _house_form(id)
    return _notes(_judged(FilledForm.sent(form.fields, request.form), form.variant))


@routes.post("/house/<id>")
def save_house(id: str) -> ResponseReturnValue:
    form = _house_form(id)
    filled = FilledForm.sent(form.fields, request.form)
    with _saving:
        try:
            filled.catch_up(form.in_force(_house_rules(id)))
            if not _judged(filled, form.variant).mistakes:
                save_house_rules(id, form.changes(filled.written), services().house_rules)
                return _saved(id)
        except BadInput as error:
            filled.mistakes[WHOLE_FORM] = str(error)
    return _house_page(form, filled), 400


def _kind_fields() -> tuple[Field, ...]:
    return kind_fields(services().cards().info.formats)


def _form_of_file(data: bytes) -> FilledForm:
    text, fields = text_of(data), _kind_fields()
    known = {each.key for each in fields}
    # A file that sets no key is something else, and its mistakes as TOML would say nothing.
    written = read_toml(text) if known.intersection(_SET_KEY.findall(text)) else {}
    if not written.keys() & known:
        raise BadInput(_NO_KIND)
    keys, mistakes = keys_of_file(written, load_kinds().kinds)
    filled = FilledForm.showing(fields, keys)
    filled.mistakes.update(map(filled.placed, mistakes))
    return _judged(filled)


def _judged(filled: FilledForm, make: Make = draft) -> FilledForm:
    filled.judge(make)
    if filled.variant:
        filled.warn(warnings_for(filled.variant, services().cards()))
    return filled


def _check_title(filled: FilledForm, id: str = "") -> None:
    """The host's page lists variants by their titles alone."""
    catalogue, title = load_kinds(), str(filled.written["title"]).casefold()
    if id in catalogue and catalogue[id].title.casefold() == title:
        return
    if any(variant.title.casefold() == title for variant in catalogue.values()):
        filled.mistakes["title"] = "Another variant has this title. Give this one its own."


def _house_form(id: str) -> HouseForm:
    return HouseForm(load_kinds().get(id) or abort(404, _GONE))


def _house_rules(id: str) -> Written:
    return dict(read_house_rules(services().house_rules).get(id, {}))


def _own_path(id: str) -> Path:
    return kind_path(id) or abort(404, _GONE)


def _contents(path: Path, *, whole: bool = False) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(-1 if whole else MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path.name} cannot be read: {error.strerror}.") from None


def _fingerprint(id: str) -> str:
    """It changes whenever the kind's file does."""
    path = kind_path(id)
    try:
        return hashlib.sha256(_contents(path)).hexdigest() if path else ""
    except BadInput:
        return ""


def _saved(id: str) -> ResponseReturnValue:
    return redirect(f"/rules?saved={id}", 303)


def _notes(filled: FilledForm) -> Response:
    page = render_template("host/rules_text.html", variant=filled.variant) if filled.variant else None
    return json_response({"page": page, "mistakes": filled.mistakes, "warnings": filled.warnings})


def _kind_page(filled: FilledForm, id: str = "") -> str:
    heading = "Change your kind" if id else "A new kind"
    lead = " ".join(_before_changing(id)) if id else "Give it a title, and change what differs."
    address = url_for(".save", id=id) if id else "/rules/new"
    return render_template(_FORM, filled=filled, heading=heading, lead=lead, address=address, check="/rules/check")


def _before_changing(id: str) -> Iterator[str]:
    yield "Tables that have begun keep their rules."
    with suppress(BadInput):  # A broken file is reported in its own place.
        if keys := _house_rules(id):
            yield f"This kind has house rules too, for {listed(keys)}. They go on top of what you see here."
    with suppress(BadInput):
        if (path := kind_path(id)) and (base := read_toml(text_of(_contents(path))).get(BASED_ON)):
            yield f"Saving writes out every rule, so this kind stops following “{base}”."


def _house_page(form: HouseForm, filled: FilledForm) -> str:
    lead = "They hold for new tables and for printing. Tables that have begun keep their rules."
    heading, check = f"House rules for {form.title}", f"{request.path}/check"
    return render_template(_FORM, filled=filled, heading=heading, lead=lead, address=request.path, check=check)
