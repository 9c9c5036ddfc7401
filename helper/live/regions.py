"""The parts of a table's pages that change, rendered once for all of its screens.

A template marks one with `{% call live("name", inputs...) %}`. It is rendered again only when its inputs change,
and never with a request, so it cannot hold a seat or anything else of one listener's.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from helper.services import Services
from helper.tables.live_table import Table
from kitgen.cards.query import ListInfo

_LOG_LINES = 30
_PARTS_KEPT = 8000

Regions = dict[str, str]


class _Rendered:
    def __init__(self) -> None:
        self.revision = -1
        self.card_list: ListInfo | None = None
        self.html: Regions = {}
        self.inputs: dict[str, tuple[object, ...]] = {}


_rendered: WeakKeyDictionary[Table, _Rendered] = WeakKeyDictionary()


def current_regions(table: Table, services: Services, jinja: Environment) -> Regions:
    """Hold the table's lock. A region that has not changed is the very same string as before."""
    last = _rendered.get(table) or _rendered.setdefault(table, _Rendered())
    card_list = services.cards().info  # A command in another terminal may replace the list.
    if (last.revision, last.card_list) == (table.revision, card_list):
        return last.html
    html: Regions = {}
    all_inputs = {}

    def live(name: str, *inputs: object, caller: Callable[[], str]) -> str:
        all_inputs[name] = inputs
        fresh = last.html[name] if last.inputs.get(name) == inputs else str(caller()).strip()
        html[name] = last.html[name] if last.html.get(name) == fresh else fresh
        return ""

    template = jinja.get_template(f"variants/{table.variant.id}.html")
    template.render(_context(table, card_list), layout="table/regions.html", live=live, seat=None)
    last.revision, last.card_list, last.html, last.inputs = table.revision, card_list, html, all_inputs
    return html


def ready_regions(table: Table) -> Regions | None:
    """Hold the table's lock. What another screen has had rendered of this revision, with no look at the disk."""
    last = _rendered.get(table)
    return last.html if last and last.revision == table.revision else None


def placing(regions: Regions) -> Callable[..., Markup]:
    """The `live` of a whole page, which puts the shared HTML in its place."""

    def live(name: str, *inputs: object, caller: Callable[[], str]) -> Markup:
        return Markup('<div class="live" id="{}">{}</div>').format(name, Markup(regions[name]))

    return live


def part_renderer(jinja: Environment) -> Callable[..., Markup]:
    """`part(template, **values)` renders a row of a long list once, for as long as its values stay the same."""

    @lru_cache(maxsize=_PARTS_KEPT)
    def part(template: str, **values: Hashable) -> Markup:
        return Markup(" ".join(jinja.get_template(template).render(values).split()))

    return part


def table_context(table: Table, services: Services) -> dict[str, Any]:
    """All that a table's templates may show."""
    return _context(table, services.cards().info)


def _context(table: Table, card_list: ListInfo) -> dict[str, Any]:
    game = table.game
    return {
        "code": table.code,
        "variant": table.variant,
        "rules": table.variant.rules,
        "state": game.state,
        "version": game.version,
        "undoable": game.undoable,
        "lines": list(islice(table.lines(), _LOG_LINES)),
        "latest": game.events[-1],
        "joined": table.joined,
        "card_list": card_list,
    }
