"""The regions of REAL Magic and Trippin' that have no view, marked with `{% call live("name", inputs...) %}`."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from helper.live.drawing import Drawing, Rendered, _jinja
from helper.tables.live_table import Table
from helper.views.families import SCREENS
from kitgen.variants.real.combat.odds import of_attack

_PARTS_KEPT = 8000

_last: WeakKeyDictionary[Table, dict[str, tuple[object, Drawing]]] = WeakKeyDictionary()


def unconverted_regions(table: Table) -> dict[str, Drawing]:
    if table.variant.calling:
        return {}
    last = _last.setdefault(table, {})

    def live(name: str, *inputs: object, caller: Callable[[], str] | None = None) -> str:
        if caller and (name not in last or last[name][0] != inputs):
            last[name] = inputs, Drawing(Rendered(None, str(caller()).strip()))
        return ""

    variant, game = table.variant, table.game
    context: dict[str, Any] = {"variant": variant, "rules": variant.rules, "state": game.state, "seat": None}
    template = _jinja.get_template(SCREENS[variant.family].template)
    template.render(
        context, layout="table/regions.html", live=live, part=_part, chances=of_attack, version=game.version
    )
    return {name: drawing for name, (_, drawing) in last.items()}


def part_renderer(jinja: Environment) -> Callable[..., Markup]:
    @lru_cache(maxsize=_PARTS_KEPT)
    def part(template: str, **values: Hashable) -> Markup:
        return Markup(" ".join(jinja.get_template(template).render(values).split()))

    return part


_part = part_renderer(_jinja)
