"""Prints every kit and serves a table of each variant, with the kitgen that is installed beside this Python."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
import requests

import helper
from kitgen.variants.catalogue import VARIANTS

KITGEN = str(Path(sys.executable).with_name("kitgen"))


def check_files() -> None:
    """Every file that git tracks is installed, whether or not the checks below happen to read it."""
    command = ["git", "ls-files", "-z", "kitgen", "helper", "templates"]
    tracked = subprocess.check_output(command, cwd=Path(__file__).parents[1], encoding="utf-8").split("\0")[:-1]
    installed = Path(helper.__file__).parents[1]
    missing = [name for name in tracked if not (installed / re.sub("^templates/", "helper/templates/", name)).is_file()]
    assert tracked and not missing, f"Not installed: {missing}"


def check_printing(folder: Path) -> None:
    subprocess.run([KITGEN, "print", "-o", folder], check=True)
    for variant in VARIANTS.values():
        first_page = pypdfium2.PdfDocument(folder / f"{variant.id}.pdf")[0]
        assert variant.title in first_page.get_textpage().get_text_range()


def check_serving(url: str) -> None:
    http = requests.Session()
    http.trust_env = False
    pages = ["/", "/print", "/emblems.css", "/emblems/goblin.svg", "/fonts/regular.woff", "/fonts/bold.woff"]
    for variant in VARIANTS:
        table = http.post(f"{url}/api/tables", json={"variant": variant, "players": ["Ann", "Bo"]}).json()
        http.post(f"{url}/api/tables/{table['code']}/actions", json={"id": "1", "type": "coin"}).raise_for_status()
        pages += [f"/t/{table['code']}{page}" for page in ("", "/screen", "/tent.pdf")]
    for page in pages:
        response = http.get(url + page)
        response.raise_for_status()
        for file in re.findall(rb'"(/static/[^"]+)"', response.content):
            http.get(url + file.decode()).raise_for_status()


def main() -> None:
    assert Path(helper.__file__).is_relative_to(sys.prefix), "This is the checkout's kitgen, not an installed one."
    check_files()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KITGEN_HOME"] = folder
        check_printing(Path(folder))
        command = [KITGEN, "serve", "--no-browser", "--host", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                check_serving(next(m[0] for line in server.stdout if (m := re.search(r"http://[\d.]+:\d+", line))))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
