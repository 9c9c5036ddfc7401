"""The screens of each family of variants."""

from helper.views import mental, real, trippin
from helper.views.regions import Screens
from kitgen.variants.variant import Family

SCREENS: dict[Family, Screens] = {
    Family.MENTAL: mental.SCREENS,
    Family.REAL: real.SCREENS,
    Family.TRIPPIN: trippin.SCREENS,
}
