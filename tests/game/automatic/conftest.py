"""Automatic tables with the full card list."""

import pytest

from tests.game.automatic.automatic_table import AutomaticTable


@pytest.fixture
def bare(full):
    """Nothing is on the board."""
    return AutomaticTable(full)


@pytest.fixture
def duel(bare):
    """Each has three lands of each colour."""
    bare.lands("Ann", 3)
    bare.lands("Bo", 3)
    return bare


@pytest.fixture
def trio(full):
    table = AutomaticTable(full, players=("Ann", "Bo", "Cy"))
    for name in table.state.names:
        table.lands(name, 2)
    return table
