"""`kitgen deck check`: what is wrong with a deck, and how to mend it."""

from pathlib import Path

import click

from kitgen.cards.card import Format
from kitgen.cli.card_list import card_list
from kitgen.cli.deck_file import load_deck
from kitgen.cli.house import house_rules_option
from kitgen.cli.json_output import json_option, print_json
from kitgen.decks.checking import check_deck
from kitgen.house_file import load_variants
from kitgen.variants.catalogue import VARIANTS

VARIANT = click.Choice(list(VARIANTS), case_sensitive=False)
format_option = click.option(
    "--format",
    type=click.Choice([each.value for each in Format], case_sensitive=False),
    callback=lambda context, option, value: value and Format(value),
    help="Whose banned and restricted lists a REAL Magic deck follows (vintage).",
)


@click.command("check")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--variant", type=VARIANT, required=True, help="The variant that the deck is for.")
@format_option
@json_option
@house_rules_option
def check(file: Path, variant: str, format: Format | None, as_json: bool, house_rules: Path | None) -> None:
    """Say what is wrong with a deck, and how to mend it.

    FILE is a decklist; - is standard input. The exit code is 1 if there are problems.
    """
    chosen, cards = load_variants(house_rules)[variant], card_list()
    deck = load_deck(file, cards)
    report = check_deck(deck, chosen, cards, format=format)
    if as_json:
        answer = {
            "ok": report.ok,
            "problems": report.problems,
            "not_checked": report.not_checked,
            "notes": report.notes,
            "needs": {extra.key: extra.count for extra in report.extras},
            "warnings": deck.warnings,
        }
        print_json(answer)
    else:
        problems = (f"- {problem}" for problem in report.problems)
        click.echo("\n".join((report.summary, *problems, *report.not_checked, *report.notes)))
    if not report.ok:
        raise click.exceptions.Exit(1)
