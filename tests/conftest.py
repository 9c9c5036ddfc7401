"""Fixtures for every test: an empty data folder, no downloads, and the card lists."""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import settings

pytest_plugins = ["tests.playing"]

SHARED = Path(__file__).resolve().parents[2] / "shared"
_NO_SHARED = "the test data folder ../shared is absent"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
os.environ["KITGEN_OFFLINE"] = "1"


def pytest_terminal_summary(terminalreporter):
    reasons = [str(report.longrepr) for report in terminalreporter.stats.get("skipped", ())]
    # A test that runs once for each shared file has no parameters, and counts as one.
    skipped = sum(_NO_SHARED in reason or "empty parameter set" in reason for reason in reasons)
    if skipped and not SHARED.is_dir():
        terminalreporter.write_sep("!", f"{skipped} of the tests did not run: {_NO_SHARED}", yellow=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder of this test alone."""
    monkeypatch.setenv("KITGEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip(_NO_SHARED)
    return SHARED


@pytest.fixture(scope="session")
def starter():
    from kitgen.cards.store.card_list import starter_list

    return starter_list()


@pytest.fixture(scope="session")
def _full_folder(shared, tmp_path_factory):
    """The first of a run's workers to need the full list imports it for all."""
    from kitgen.cards.sources.importing import import_path

    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "full"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            import_path(shared / "cards" / "oracle-cards.jsonl.gz", own / "importing")
            (own / "importing").rename(folder)
    return folder


@pytest.fixture(scope="session")
def full(_full_folder):
    """The full card list."""
    from kitgen.cards.store.cache import CardCache

    return CardCache(_full_folder).current()


@pytest.fixture
def full_home(home, _full_folder):
    """This test's data folder, with the full list imported."""
    shutil.copytree(_full_folder, home, dirs_exist_ok=True)
    return home


@pytest.fixture
def run():
    """Run a command line in this process: `run("cards", "status")`."""
    from kitgen.cli import kitgen

    def invoke(*words, input=None):
        return CliRunner().invoke(kitgen, [str(word) for word in words], input=input, catch_exceptions=False)

    return invoke


@pytest.fixture
def serve(home):
    """Start the real helper on this test's data folder: `serve()`. Ask for `full_home` to give it the full list."""
    from tests.served import Served

    started = []

    def start(*options):
        started.append(Served(home, *options).start())
        return started[-1]

    yield start
    for served in started:
        served.stop()
