"""The screens of Trippin'."""

from helper.views.every_table import EVERY_TABLE
from helper.views.outcome import OUTCOME
from helper.views.trippin.hands import COUNTING, HANDS, QUESTION
from helper.views.trippin.stack import STACK
from helper.views.trippin.turns import STEPS, WHOSE_TURN
from helper.views.view import Screens

_REGIONS = (*EVERY_TABLE, OUTCOME, HANDS, QUESTION, STEPS, STACK, COUNTING, WHOSE_TURN)

SCREENS = Screens(template="trippin/table.html", phone=_REGIONS, shared=_REGIONS)
