"""The screens of REAL Magic."""

from helper.views.every_table import EVERY_TABLE
from helper.views.outcome import OUTCOME
from helper.views.real.asks import ASKS
from helper.views.real.attack import ATTACK
from helper.views.real.creatures import CREATURES
from helper.views.real.records import RECORDS
from helper.views.real.reports import REPORTS
from helper.views.view import Screens

_REGIONS = (*EVERY_TABLE, OUTCOME, ASKS, REPORTS, ATTACK, CREATURES, RECORDS)

SCREENS = Screens(template="real/table.html", phone=_REGIONS, shared=_REGIONS)
