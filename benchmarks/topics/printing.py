"""Printing, as a whole process: proxies against bare reportlab and domdiv, and the full list against the starter."""

import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pypdfium2

from benchmarks.bench import Bench
from benchmarks.measuring import medians, peak_mib
from benchmarks.results import Result, time_ratio
from kitgen.cards.card import Card
from kitgen.messages.errors import BadInput
from kitgen.paper.layout import fonts

_FEW, _SOME, _MANY = 80, 800, 8_000
_ROUNDS, _KIT_ROUNDS, _LONG_ROUNDS = 21, 9, 3
_FLOOR = Path(__file__).parents[1] / "plain_cards.py"
_COUNT_DIVIDERS = """
from domdiv import config_options, db, main
options = config_options.clean_opts(config_options.parse_opts([]))
print(len(main.filter_sort_cards(db.read_card_data(options), options)))
"""

_Command = list[str | Path]


def measure(bench: Bench) -> Iterator[Result]:
    if not find_spec("domdiv"):
        raise BadInput("The printing topic needs domdiv. Run `make bench`, or `pip install '.[bench]'`.")
    folder = bench.folder / "printing"
    cards = random.Random(1).sample([card for card in bench.cards if not card.is_outsider], _MANY)
    # Every program runs from compiled files, as it does once installed. The untimed round writes them.
    settings = {"KITGEN_HOME": str(bench.full_home()), "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
    settings["PYTHONDONTWRITEBYTECODE"] = ""
    run = partial(subprocess.run, check=True, capture_output=True, env=os.environ | settings, cwd=bench.folder)
    ours = {size: _proxies(cards[:size], folder / str(size)) for size in (_FEW, _SOME, _MANY)}

    for size in (_FEW, _SOME):
        floor = _floor(cards[:size], folder / str(size))
        seconds = medians({"ours": partial(run, ours[size]), "floor": partial(run, floor)}, _ROUNDS)
        yield time_ratio(f"{size} proxies, against bare reportlab", seconds["ours"], seconds["floor"], at_most=2.2)

    peer: _Command = [
        sys.executable,
        "-c",
        "from domdiv.main import main; main()",
        "--outfile",
        folder / "dividers.pdf",
    ]
    runs = {"some": partial(run, ours[_SOME]), "many": partial(run, ours[_MANY]), "peer": partial(run, peer)}
    seconds = medians(runs, _LONG_ROUNDS)
    dividers = int(run([sys.executable, "-c", _COUNT_DIVIDERS]).stdout)
    basis = f"{seconds['peer']:.2f} s for {dividers} / {seconds['some']:.2f} s for {_SOME}"
    lead = (seconds["peer"] / dividers) / (seconds["some"] / _SOME)
    yield Result("Faster than domdiv, for each item", lead, 10, at_least=True, basis=basis)
    yield time_ratio(f"{_MANY:,} proxies, against {_SOME}", seconds["many"], seconds["some"], at_most=10)

    with_settings = ["env", *(f"{key}={value}" for key, value in settings.items()), *ours[_SOME]]
    yield Result(f"Peak memory for {_SOME} proxies", peak_mib(with_settings), 60, " MiB")
    pdfs = {size: folder / str(size) / "proxies.pdf" for size in ours}
    yield Result(f"File size of {_FEW} proxies", pdfs[_FEW].stat().st_size / 1000, 150, " kB")
    for size, pdf in pdfs.items():
        _check(pdf, size)
    yield from _full_against_starter(bench, settings)


def _full_against_starter(bench: Bench, settings: dict[str, str]) -> Iterator[Result]:
    homes = {"full": settings["KITGEN_HOME"], "starter": str(bench.folder / "no-list")}
    for words in ("deck build pangea", "print tank"):
        command = [sys.executable, "-m", "kitgen", *words.split(), "--seed", "1"]
        run = partial(subprocess.run, command, check=True, capture_output=True, cwd=bench.folder)
        runs = {name: partial(run, env=os.environ | settings | {"KITGEN_HOME": home}) for name, home in homes.items()}
        seconds = medians(runs, _KIT_ROUNDS)
        yield time_ratio(f"`{words}`, full list against starter", seconds["full"], seconds["starter"], at_most=1.5)


def _proxies(cards: list[Card], folder: Path) -> _Command:
    folder.mkdir(parents=True)
    deck = folder / "deck.txt"
    deck.write_text("".join(f"1 {card.name}\n" for card in cards), encoding="utf-8")
    return [sys.executable, "-m", "kitgen", "print", "proxies", "--deck", deck, "--paper", "a4", "-o", folder]


def _floor(cards: list[Card], folder: Path) -> _Command:
    texts = [
        [part for face in card.faces for part in (f"{face.name} {face.cost}", face.type_line, face.text, face.size)]
        for card in cards
    ]
    (folder / "cards.json").write_text(json.dumps(texts), encoding="utf-8")
    return [sys.executable, _FLOOR, folder / "cards.json", fonts.path(fonts.Font.REGULAR), folder / "plain.pdf"]


def _check(pdf: Path, size: int) -> None:
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    if (printed := text.count("Playtest card")) != size or "Not in the card list" in text:
        raise RuntimeError(f"Printed {printed} of {size} cards, or some of them blank.")
