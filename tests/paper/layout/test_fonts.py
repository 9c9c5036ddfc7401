"""The font prints the same on every machine."""

import os
import subprocess
import sys

from tests.served import ROOT


def printed_with(settings, folder):
    folder.mkdir()
    (folder / "reportlab_settings.py").write_text(settings, encoding="utf-8")
    command = [sys.executable, "-m", "kitgen", "print", "slips", "-o", folder]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(folder)}, check=True)
    return (folder / "slips.pdf").read_bytes()


def test_a_users_own_reportlab_settings_do_not_garble_the_letters(tmp_path):
    assert printed_with("ttfAsciiReadable = 0", tmp_path / "own") == printed_with("", tmp_path / "usual")
