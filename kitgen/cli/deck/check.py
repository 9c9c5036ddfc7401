"""`kitgen deck check`: what is wrong with a deck, and how to mend it."""

from pathlib import Path

import click

from kitgen.cards.card import Format
from kitgen.cli.card_list import card_list
from kitgen.cli.deck_file import DECK_FILE, load_deck
from kitgen.cli.house import chosen_variant, house_rules_option, warn_of_unknown_names
from kitgen.cli.json_output import json_option, print_json
from kitgen.decks.checking import check_deck

format_option = click.option(
    "--format",
    type=click.Choice([each.value for each in Format], case_sensitive=False),
    callback=lambda context, option, value: value and Format(value),
    help="Whose banned and restricted lists a REAL Magic deck follows (vintage).",
)
short_option = click.option("--short", is_flag=True, help="For our short game of REAL Magic, with decks of 60.")


@click.command("check")
@click.argument("file", type=DECK_FILE)
@click.option("--variant", metavar="ID", required=True, help="What the deck is for; `kitgen variants` lists the ids.")
@format_option
@short_option
@json_option
@house_rules_option
def check(
    file: Path, variant: str, format: Format | None, short: bool, as_json: bool, house_rules: Path | None
) -> None:
    """Say what is wrong with a deck, and how to mend it.

    FILE is a decklist; - is standard input. The exit code is 1 if there are problems.
    """
    chosen, cards = chosen_variant(variant, house_rules, short), card_list()
    unknown = warn_of_unknown_names(chosen, cards)
    deck = load_deck(file, cards)
    report = check_deck(deck, chosen, cards, format=format)
    if as_json:
        answer = {
            "ok": report.ok,
            "problems": report.problems,
            "not_checked": report.not_checked,
            "notes": report.notes,
            "needs": {extra.key: extra.count for extra in report.extras},
            "warnings": [*unknown, *deck.warnings],
        }
        print_json(answer)
    else:
        problems = (f"- {problem}" for problem in report.problems)
        click.echo("\n".join((report.summary, *problems, *report.not_checked, *report.notes)))
    if not report.ok:
        raise click.exceptions.Exit(1)
