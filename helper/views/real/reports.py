"""The story of the last roll, and the dead who may regenerate."""

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState, Report

_MAX_FULL_REPORTS = 1
_MAX_BRIEF_REPORTS = 5


class Story(RowView, frozen=True):
    TEMPLATE = "real/report.html"

    report: Report
    brief: bool
    tiny: bool


class Regeneration(RowView, frozen=True):
    TEMPLATE = "real/regeneration.html"

    number: int
    name: str


class Reports(View, frozen=True):
    TEMPLATE = "real/reports.html"

    lines: Rows


def _reports(sight: Sight[RealRules, RealState]) -> Reports | None:
    state = sight.state
    reports = () if state.shown else state.reports
    brief, tiny = len(reports) > _MAX_FULL_REPORTS, len(reports) > _MAX_BRIEF_REPORTS
    dead = [death.creature for death in state.deaths if death.may_regenerate and not state.over]
    lines = (
        *(Story(f"report-{place}", report, brief, tiny) for place, report in enumerate(reports)),
        *(Regeneration(f"death-{each.number}", each.number, each.name) for each in dead),
    )
    return Reports(Rows("report-list", lines)) if lines else None


REPORTS = Region("reports", _reports)
