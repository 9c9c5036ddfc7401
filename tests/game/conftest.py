import pytest

from kitgen.variants.catalogue import VARIANTS
from tests.game.any_table import AnyTable


@pytest.fixture
def sit_with(request, full):
    """Sits down, at the table that `tables` gives, to play the cards that are named."""
    variant, is_dealt = request.param
    return lambda *names, **options: AnyTable(VARIANTS[variant], full, names, cardless=is_dealt, **options)
