"""Paper follows the region."""

import plistlib
import sys

import pytest

from kitgen.paper.local_paper import local_paper, paper_for


@pytest.mark.parametrize("locale", ["en_US.UTF-8", "fr_CA", "es-MX", "fil-PH", "zh-Hans-US", "de_DE@rg=uszzzz"])
def test_letter_regions(locale):
    assert paper_for(locale) == "letter"


@pytest.mark.parametrize("locale", ["", "C.UTF-8", "en_GB", "ca_ES", "ca", "en_US@rg=gbzzzz", "C.US-ASCII"])
def test_everywhere_else_takes_a4(locale):
    assert paper_for(locale) == "a4"


def test_a_macs_region_beats_its_terminals_language(tmp_path, monkeypatch):
    settings = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLocale": "en_DE"}, fmt=plistlib.FMT_BINARY))
    for name, value in {
        "HOME": tmp_path,
        "USERPROFILE": tmp_path,
        "LANG": "en_US",
        "LC_ALL": "",
        "LC_PAPER": "",
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert local_paper() == "a4"
    settings.unlink()
    assert local_paper() == "letter"
