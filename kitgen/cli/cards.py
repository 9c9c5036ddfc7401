"""`kitgen cards`: get a card list, and look into it."""

from itertools import islice
from math import inf
from pathlib import Path

import click

from kitgen.cards.abilities.reading import Plays, card_plays
from kitgen.cards.cost import typed_cost
from kitgen.cards.names.reading import Reading, read_name
from kitgen.cards.query import ANY_LANGUAGE, Query
from kitgen.cards.sources.importing import import_path
from kitgen.cards.store.cache import CardCache, kept_list, restore
from kitgen.cards.store.card_list import CardList
from kitgen.cards.store.data_status import Outcome, data_status, language_code
from kitgen.cli.card_list import card_list, consent_at_terminal, progress_bar
from kitgen.cli.card_output import card_json, card_text, face_json
from kitgen.cli.json_output import json_option, print_json
from kitgen.files.home import data_folder
from kitgen.game.names.search import outsiders_last
from kitgen.messages.errors import BadInput

_SUGGESTIONS, _CANDIDATES = 5, 12
_STARTER_HINT = "The starter list has only well-known cards; `kitgen cards update` gets them all."


@click.group("cards")
def command() -> None:
    """Get the card list, and look up cards."""


@command.command()
@click.option("--language", metavar="CODE", default="en", help="Also get the cards' names in this one, such as es.")
@json_option
def update(language: str, as_json: bool) -> None:
    """Download today's list and rulings from Scryfall, else from MTGJSON."""
    from kitgen.cards.sources.servers import download  # Imported late, as requests is slow to load.

    code = language_code(language)
    with progress_bar() as progress:
        outcome = download.update(data_folder(), progress, consent_at_terminal(progress), code)
    _print_outcome(outcome, as_json)


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@json_option
def import_(file: Path, as_json: bool) -> None:
    """Use a file that you downloaded yourself.

    FILE is Scryfall's Oracle Cards or Rulings, or MTGJSON's AtomicCards, packed or not; - is standard input.
    """
    with progress_bar() as progress:
        outcome = import_path(file, data_folder(), progress, consent_at_terminal(progress))
    _print_outcome(outcome, as_json)


@command.command("restore")
@json_option
def restore_(as_json: bool) -> None:
    """Bring back the last full list that was replaced, or else the starter list."""
    restore(data_folder())
    _print_list(as_json)


@command.command()
@json_option
def status(as_json: bool) -> None:
    """Say which list is in use, and what it holds. Never downloads."""
    _print_list(as_json)


@command.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@json_option
def show(words: tuple[str, ...], as_json: bool) -> None:
    """Show one card or token, with its rulings.

    A short name or another language's will do. Case, accents, punctuation and a small typo do not matter.
    """
    name, cards = " ".join(words), card_list()
    own = {} if cards.find(name) else _house_nicknames()
    reading = read_name(name, cards, language=ANY_LANGUAGE, own_nicknames=own)
    shown = (reading.named.card,) if reading.named else reading.tokens
    if not shown:
        raise BadInput(_not_found(name, reading, cards))
    if reading.is_reworded:
        click.echo(f"“{name}” read as {reading.name}.", err=True)
    first, *others = shown
    if as_json:
        more = {"other_tokens": [card_json(each, data_folder()) for each in others]} if first.is_token else {}
        print_json(card_json(first, data_folder()) | {"read_as": reading.name if reading.is_reworded else None} | more)
    else:
        click.echo("\n\n".join(card_text(each, data_folder()) for each in shown))


@command.command()
@click.argument("words", metavar="[NAME WORDS]", nargs=-1)
@click.option("--cost", metavar="COST", help="Exactly this mana cost, such as 1UU.")
@click.option("--type", "type_", metavar="WORDS", default="", help="Words of the type line.")
@click.option("--text", metavar="WORDS", default="", help="Words of the rules text.")
@click.option("--plays", type=click.Choice([each.value for each in Plays]), help="How it plays at an automatic table.")
@click.option("--limit", type=click.IntRange(0, 10**6), default=50, help="At most this many (50); 0 for all.")
@click.option("--table", metavar="ADDRESS", help="Ask a running table, by the address under its QR code.")
@click.option("--free-for", metavar="PLAYER", default="", help="Only what this player could still call at that table.")
@json_option
def search(
    words: tuple[str, ...],
    cost: str | None,
    type_: str,
    text: str,
    plays: str | None,
    limit: int,
    table: str | None,
    free_for: str,
    as_json: bool,
) -> None:
    """List the cards that match all that you give."""
    query = Query(name=" ".join(words), cost=None if cost is None else typed_cost(cost), type=type_, text=text)
    cards = card_list()
    if table is not None:
        from kitgen.cli.table_search import search_at  # Imported late, as requests is slow to load.

        matches = search_at(table, query, free_for, cards)
    elif free_for:
        raise BadInput("--free-for needs --table, with the address under the table's QR code.")
    else:
        matches = outsiders_last(cards.search(query))
    if plays:
        matches = (each for each in matches if card_plays(each.card) == plays)
    found = list(islice(matches, limit or None))
    more = next(matches, None) is not None
    if as_json:
        print_json({"cards": [face_json(each.face) | {"card": each.card.name} for each in found], "more": more})
        return
    name_width = max((len(each.name) for each in found), default=0)
    cost_width = max((len(each.face.mana_cost or "") for each in found), default=0)
    for face in (each.face for each in found):
        line = f"{face.name:{name_width}}  {face.mana_cost or '':{cost_width}}  {face.type_line}  {face.size}"
        click.echo(line.rstrip())
    if more:
        click.echo(f"These are the first {limit}. --limit 0 lists them all.", err=True)
    elif not found:
        click.echo(f"No card matches. {_STARTER_HINT if cards.info.is_starter else ''}".strip(), err=True)


def _house_nicknames() -> dict[str, str]:
    """Gather those of every variant. A lookup must not depend on the house rules being right."""
    from kitgen.rule_files.house_file import load_variants  # Imported late, as the variants are slow to load.

    try:
        return {short: full for each in load_variants(None).values() for short, full in each.rules.nicknames}
    except BadInput:
        return {}


def _print_outcome(outcome: Outcome, as_json: bool) -> None:
    if not outcome.is_new_list:
        click.echo(outcome.news, err=True)
    _print_list(as_json)
    if outcome.has_failed:
        raise BadInput(outcome.fault)
    if outcome.fault:
        click.echo(f"Warning: {outcome.fault}", err=True)


def _print_list(as_json: bool) -> None:
    cards = CardCache(data_folder()).current()
    info = cards.info
    if as_json:
        print_json({"source": info.source, "date": info.date, "count": info.count, "folder": str(data_folder())})
        return
    click.echo(f"{info.label}.")
    click.echo(_STARTER_HINT if info.is_starter else f"It is kept in {data_folder()}")
    for sentence in data_status(cards, data_folder()):
        click.echo(sentence)
    if kept := kept_list(data_folder()):
        click.echo(f"`kitgen cards restore` brings back the {kept.label}.")


def _not_found(name: str, reading: Reading, cards: CardList) -> str:
    fits = [each.name for each in sorted(reading.candidates, key=lambda each: each.card.rank or inf)]
    found = outsiders_last(cards.search(Query(name=name))) if name.strip() else ()
    near = "; ".join(islice((each.name for each in found if each.name not in fits), _SUGGESTIONS))
    if fits:
        more = f"; and {len(fits) - _CANDIDATES} more" if len(fits) > _CANDIDATES else ""
        others = f" Other names with those words: {near}." if near else ""
        return f"“{name}” fits {len(fits)} cards: {'; '.join(fits[:_CANDIDATES])}{more}.{others} Give the full name."
    hint = _STARTER_HINT if cards.info.is_starter else "Try `kitgen cards search` with a part of its name."
    if reading.is_short:
        return f"“{name}” is short for {reading.name}, which the card list lacks. {hint}"
    suggestion = f" Names with those words: {near}." if near else ""
    return f"No card is named “{name[:100]}”.{suggestion} {hint}"
