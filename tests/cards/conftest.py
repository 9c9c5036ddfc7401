"""Fixtures for importing card files."""

import pytest

from kitgen.cards.sources.importing import import_path
from kitgen.cards.store.cache import CardCache


@pytest.fixture(scope="session")
def samples(shared):
    return shared / "cards" / "samples"


@pytest.fixture
def imported(home, tmp_path):
    """Import these bytes as a file, and give the list that is then in use."""

    def load(data, name="cards.dat"):
        path = tmp_path / name
        path.write_bytes(data)
        import_path(path, home)
        return CardCache(home).current()

    return load
