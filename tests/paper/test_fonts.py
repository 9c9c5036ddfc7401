"""The font prints the same on every machine."""

import os
import subprocess
import sys

from tests.paper.measuring import page_texts
from tests.served import ROOT


def test_a_users_own_reportlab_settings_do_not_garble_the_text(tmp_path):
    (tmp_path / "reportlab_settings.py").write_text("ttfAsciiReadable = 0", encoding="utf-8")
    command = [sys.executable, "-m", "kitgen", "print", "slips", "--paper", "a4", "-o", tmp_path]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    assert "Cut along the dashed lines." in page_texts((tmp_path / "slips.pdf").read_bytes())[0]
