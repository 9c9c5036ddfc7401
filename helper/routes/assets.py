"""What the screens share with the paper: mana symbols, emblems and the type."""

from functools import cache
from io import BytesIO

from flask import Blueprint, Response, abort
from fontTools import subset

from helper.web.template_filters import SYMBOL
from kitgen.paper.art.symbols import symbol_svg
from kitgen.paper.art.type_emblems import emblem_svgs
from kitgen.paper.layout.fonts import path
from kitgen.paper.layout.measures import Font

routes = Blueprint("assets", __name__)

_KEPT = {"Cache-Control": f"max-age={24 * 3600}"}
_WEIGHTS = {"regular": Font.REGULAR, "bold": Font.BOLD}
# Western European letters and our punctuation. Any other sign comes from the device's own fonts.
_SIGNS = (*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‘’“”–—−•…"))


@routes.get("/symbols/<name>.svg")
def symbol(name: str) -> Response:
    written = name.replace("-", "/")
    if not SYMBOL.fullmatch(written):
        abort(404)
    return Response(symbol_svg(written), mimetype="image/svg+xml", headers=_KEPT)


@routes.get("/emblems/<name>.svg")
def emblem(name: str) -> Response:
    return Response(emblem_svgs().get(name) or abort(404), mimetype="image/svg+xml", headers=_KEPT)


@routes.get("/emblems.css")
def emblem_classes() -> Response:
    rules = (f".e-{name}{{--emblem:url(/emblems/{name}.svg)}}" for name in emblem_svgs())
    return Response("\n".join(rules), mimetype="text/css", headers=_KEPT)


@routes.get("/fonts/<name>.woff")
def font(name: str) -> Response:
    return Response(_small_font(_WEIGHTS.get(name) or abort(404)), mimetype="font/woff", headers=_KEPT)


@cache
def _small_font(weight: Font) -> bytes:
    options = subset.Options(flavor="woff", hinting=False, layout_features=["tnum"], name_IDs=[0, 1, 2, 13, 14])
    small, data = subset.load_font(path(weight), options), BytesIO()
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=_SIGNS)
    cutter.subset(small)
    subset.save_font(small, data, options)
    small.close()
    return data.getvalue()
