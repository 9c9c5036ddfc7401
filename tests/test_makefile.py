"""The Makefile, run by the real make in a folder of its own, with only the Pythons that a test puts on PATH."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MAKE = shutil.which("make")
OLD = "sys.version_info = (3, 9, 18)"
NO_ENSUREPIP = "sys.modules['ensurepip'] = None"
# `python -m pip` looks in the current folder first, so these stand in for pip and kitgen, and nothing is downloaded.
RECORDER = """
import pathlib, sys
if "--version" not in sys.argv:
    print("ran", pathlib.Path(__file__).stem, sys.argv[-1])
    sys.exit(pathlib.Path("offline").exists())
"""

pytestmark = pytest.mark.skipif(not MAKE or os.name == "nt", reason="these tests need make and a POSIX shell")


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "Ann's card games"
    (folder / "path").mkdir(parents=True)
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[1] / name, folder)
    for name in ("pip.py", "kitgen.py"):
        (folder / name).write_text(RECORDER, encoding="utf-8")
    for tool in ("cksum", "grep"):
        (folder / "path" / tool).symlink_to(shutil.which(tool))
    return folder


def add_python(clone, name, flaw=""):
    """The real interpreter, with `flaw` run as it starts."""
    site = clone / f"site-{name}"
    site.mkdir()
    (site / "sitecustomize.py").write_text(f"import sys\n{flaw}\n", encoding="utf-8")
    script = clone / "path" / name
    command = f'PYTHONPATH={shlex.quote(str(site))} exec {shlex.quote(sys.executable)} "$@"'
    script.write_text(f"#!/bin/sh\n{command}\n", encoding="utf-8")
    script.chmod(0o755)


def make(clone, goal="run"):
    env = {"PATH": str(clone / "path")}
    return subprocess.run([MAKE, goal], cwd=clone, env=env, capture_output=True, text=True, timeout=120)


def steps(result):
    return [line.removeprefix("ran ") for line in result.stdout.splitlines() if line.startswith("ran ")]


@pytest.mark.parametrize("goal", ["run", "test"])
@pytest.mark.parametrize(
    ("flaw", "advice"),
    [
        (None, "needs Python 3.11 or later, and none was found"),
        (OLD, "needs Python 3.11 or later, and python3 is Python 3.9"),
        (NO_ENSUREPIP, f"sudo apt install python3.{sys.version_info.minor}-venv"),
    ],
    ids=["missing", "old", "no-ensurepip"],
)
def test_without_a_usable_python_make_says_how_to_get_one(clone, goal, flaw, advice):
    if flaw:
        add_python(clone, "python3", flaw)
    result = make(clone, goal)
    assert result.returncode != 0
    assert advice in result.stderr
    assert "https://www.python.org/downloads/" in result.stderr
    assert not (clone / ".venv").exists()


def test_a_half_made_venv_is_made_anew_by_the_first_usable_python(clone):
    add_python(clone, "python3", OLD)
    add_python(clone, "python3.12", NO_ENSUREPIP)
    add_python(clone, "py")
    (clone / ".venv" / "bin").mkdir(parents=True)
    (clone / ".venv" / "bin" / "python").symlink_to("uninstalled")
    assert steps(make(clone)) == ["pip .", "kitgen print", "kitgen serve"]


@pytest.mark.parametrize("scripts", ["bin", "Scripts"])
def test_an_install_is_repeated_only_after_a_failure_or_a_change(clone, scripts):
    (clone / ".venv" / scripts).mkdir(parents=True)
    (clone / ".venv" / scripts / "python").symlink_to(sys.executable)
    (clone / "offline").touch()
    failed = make(clone)
    assert steps(failed) == ["pip ."]
    assert "needs the internet once" in failed.stderr

    (clone / "offline").unlink()
    assert steps(make(clone)) == ["pip .", "kitgen print", "kitgen serve"]
    assert steps(make(clone)) == ["kitgen print", "kitgen serve"]

    with (clone / "pyproject.toml").open("a", encoding="utf-8") as file:
        file.write("# Changed\n")
    assert steps(make(clone, "install-dev")) == ["pip .[dev]"]
    assert steps(make(clone, "install-dev")) == []
    assert steps(make(clone)) == ["kitgen print", "kitgen serve"]
