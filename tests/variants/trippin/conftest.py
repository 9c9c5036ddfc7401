import pytest

from tests.variants.trippin.playing import SEATS


@pytest.fixture
def trip(sit):
    def sit_down(*options, players=2, count_hands=True):
        return sit("trippin", players=SEATS[:players], count_hands=count_hands, **dict.fromkeys(options, True))

    return sit_down
