"""The contract against circles of imports fails on each kind of circle, and on nothing else."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("importlinter")

SETTINGS = """
[tool.importlinter]
root_packages = ["shop"]
contract_types = ["no_circles: tests.import_circles.NoCircles"]
contracts = [{ name = "No circles", type = "no_circles" }]
"""


@pytest.mark.parametrize(
    ("last", "is_circle"),
    [
        ("import shop.front.first", True),
        ("def late():\n    from shop.front import first", True),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import shop.front.first", True),
        ("", False),
    ],
)
def test_only_a_circle_of_files_breaks_it(tmp_path, monkeypatch, last, is_circle):
    files = {"front/first": "import shop.back.second", "back/second": "import shop.front.last", "front/last": last}
    for name, text in (files | {"__init__": "", "front/__init__": "", "back/__init__": ""}).items():
        path = tmp_path / "shop" / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    (tmp_path / "pyproject.toml").write_text(SETTINGS, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    result = subprocess.run([sys.executable, "-c", lint], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (result.returncode, "imports shop.back.second" in result.stdout) == (int(is_circle), is_circle)
