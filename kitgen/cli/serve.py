"""`kitgen serve`: run the helper."""

import sys
import threading
import webbrowser
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import click

from helper.app import create_app
from helper.services import Services
from helper.tables.schema import StorageFault
from helper.web import server
from helper.web.devices import LOCAL
from helper.web.network import EVERYWHERE, ListenAddress, PublicUrl, is_loopback
from helper.web.qr import qr_lines
from kitgen.cli.card_list import card_list
from kitgen.cli.house import house_rules_option
from kitgen.files.home import data_folder
from kitgen.rule_files.house_file import load_variants
from kitgen.rule_files.house_rules import unknown_names


@click.command("serve")
@click.option("--host", default=EVERYWHERE, metavar="ADDRESS", help="Listen at this address only. By default, at all.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"By default {server.DEFAULT_PORT}, or the next that is free. 0 takes any.",
)
@click.option("--public-url", metavar="URL", help="The address that guests open, behind a proxy or tunnel.")
@click.option("--no-browser", is_flag=True, help="Do not open the host's page.")
@house_rules_option
def command(host: str, port: int | None, public_url: str | None, no_browser: bool, house_rules: Path | None) -> None:
    """Run the helper, for this laptop and the phones on its network."""
    variants = load_variants(house_rules)
    listen_address = ListenAddress(host or EVERYWHERE, 0, None if public_url is None else PublicUrl.read(public_url))
    services = Services(data_folder(), listen_address, house_rules)
    with closing(services), server.listen(listen_address.host, port) as listener:
        listen_address.port = listener.getsockname()[1]
        for warning in (*variants.mistakes.values(), *unknown_names(variants, card_list())):
            click.echo(warning, err=True)
        welcome = partial(_welcome, services, open_browser=not no_browser)
        server.run(create_app(services), listener, welcome, is_public=listen_address.public is not None)
    try:
        services.tables.store.check_in_place()
        click.echo("Stopped. Every table is saved.", err=True)
    except StorageFault:
        cause = f"The tables' file in {services.folder} was moved, deleted or replaced while the helper ran."
        click.echo(f"Stopped. {cause} To play on at those tables, put it or a backup there.", err=True)


def _welcome(services: Services, open_browser: bool) -> None:
    listen_address = services.listen_address
    host_link = f"/host/{services.host_key}"
    is_local = listen_address.host == EVERYWHERE or is_loopback(listen_address.host)
    path = f"{host_link}?{LOCAL}" if listen_address.public else "/" if is_local else host_link
    page = listen_address.for_this_machine + path
    with suppress(UnicodeEncodeError):
        "▀▄█".encode(sys.stdout.encoding)  # A terminal without these would show a square of question marks.
        for line in qr_lines(listen_address.for_phones):
            click.echo("  " + click.style(line, fg="black", bg="bright_white"))
    click.echo(f"\nPhones:       {listen_address.for_phones}")
    click.echo(f"Host's page:  {page}")
    click.echo(f"Host's link:  {listen_address.for_phones}{host_link}  (to host from another device; keep it private)")
    click.echo(f"{services.cards().info.label}. Press Ctrl-C to stop.")
    sys.stdout.flush()
    if advice := listen_address.advice():
        click.echo(advice, err=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
