"""The --house-rules option, which several commands take."""

from pathlib import Path

import click

house_rules_option = click.option(
    "--house-rules",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="House rules in TOML. By default house-rules.toml in the data folder, if it is there.",
)
