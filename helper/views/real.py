"""The screens of REAL Magic."""

from helper.views.every_table import EVERY_TABLE
from helper.views.outcome import OUTCOME
from helper.views.view import Screens

_REGIONS = (*EVERY_TABLE, OUTCOME)

SCREENS = Screens(template="real/table.html", phone=_REGIONS, shared=_REGIONS)
