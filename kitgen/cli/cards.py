"""`kitgen cards`: get a card list, and look into it."""

import textwrap
from itertools import islice
from pathlib import Path

import click

from kitgen.cards.cache import CardCache, import_file, kept_list, restore
from kitgen.cards.card import Card, Face
from kitgen.cards.cost import typed_cost
from kitgen.cards.query import ListInfo, Query
from kitgen.cards.store import CardList
from kitgen.cli.card_list import card_list, consent_at_terminal, progress_bar
from kitgen.cli.json_output import json_option, print_json
from kitgen.errors import BadInput
from kitgen.home import data_folder
from kitgen.variants.engine.search import outsiders_last

_TEXT_WIDTH = 78
_SUGGESTIONS = 5
_STARTER_HINT = "The starter list has only well-known cards; `kitgen cards update` gets them all."


@click.group("cards")
def command() -> None:
    """Get the card list, and look up cards."""


@command.command()
@json_option
def update(as_json: bool) -> None:
    """Download today's list from Scryfall, else from MTGJSON."""
    from kitgen.cards.sources import download  # Imported late, as it is slow to load.

    with progress_bar() as progress:
        info = download.update(data_folder(), progress, consent_at_terminal(progress))
    _print_list(info, as_json)


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@json_option
def import_(file: Path, as_json: bool) -> None:
    """Use a file that you downloaded yourself.

    FILE is Scryfall's Oracle Cards or MTGJSON's AtomicCards, packed or not; - is standard input.
    """
    with progress_bar() as progress:
        info = import_file(file, data_folder(), progress, consent_at_terminal(progress))
    _print_list(info, as_json)


@command.command("restore")
@json_option
def restore_(as_json: bool) -> None:
    """Bring back the last full list that was replaced."""
    _print_list(restore(data_folder()), as_json)


@command.command()
@json_option
def status(as_json: bool) -> None:
    """Say which list is in use. Never downloads."""
    _print_list(CardCache(data_folder()).current().info, as_json)


@command.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@json_option
def show(words: tuple[str, ...], as_json: bool) -> None:
    """Show one card. Case, accents, punctuation and a small typo do not matter."""
    name, cards = " ".join(words), card_list()
    exact = cards.find(name)
    named = exact or cards.mend(name)
    if named is None:
        raise BadInput(_not_found(name, cards))
    if not exact:
        click.echo(f"“{name}” read as {named.name}.", err=True)
    if as_json:
        print_json(_card_json(named.card) | {"read_as": None if exact else named.name})
    else:
        click.echo(_card_text(named.card))


@command.command()
@click.argument("words", metavar="[NAME WORDS]", nargs=-1)
@click.option("--cost", metavar="COST", help="Exactly this mana cost, such as 1UU.")
@click.option("--type", "type_", metavar="WORDS", default="", help="Words of the type line.")
@click.option("--text", metavar="WORDS", default="", help="Words of the rules text.")
@click.option("--limit", type=click.IntRange(0, 10**6), default=50, help="At most this many (50); 0 for all.")
@click.option("--table", metavar="ADDRESS", help="Ask a running table, by the address under its QR code.")
@click.option("--free-for", metavar="PLAYER", default="", help="Only what this player could still call at that table.")
@json_option
def search(
    words: tuple[str, ...],
    cost: str | None,
    type_: str,
    text: str,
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
    found = list(islice(matches, limit or None))
    more = next(matches, None) is not None
    if as_json:
        print_json({"cards": [_face_json(each.face) | {"card": each.card.name} for each in found], "more": more})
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


def _print_list(info: ListInfo, as_json: bool) -> None:
    if as_json:
        print_json({"source": info.source, "date": info.date, "count": info.count, "folder": str(data_folder())})
        return
    click.echo(f"{info.label}.")
    click.echo(_STARTER_HINT if info.is_starter else f"It is kept in {data_folder()}")
    if kept := kept_list(data_folder()):
        click.echo(f"`kitgen cards restore` brings back the {kept.label}.")


def _not_found(name: str, cards: CardList) -> str:
    near = [each.name for each in islice(cards.search(Query(name=name)), _SUGGESTIONS)] if name.strip() else []
    hint = _STARTER_HINT if cards.info.is_starter else "Try `kitgen cards search` with a part of its name."
    suggestion = f" Names with those words: {'; '.join(near)}." if near else ""
    return f"No card is named “{name[:100]}”.{suggestion} {hint}"


def _card_text(card: Card) -> str:
    statuses = [f"{name.title()}: {status.replace('_', ' ')}" for name, status in card.all_statuses.items()]
    return "\n\n".join(filter(None, [*map(_face_text, card.faces), textwrap.fill(", ".join(statuses), _TEXT_WIDTH)]))


def _face_text(face: Face) -> str:
    rules = [textwrap.fill(line, _TEXT_WIDTH) for line in face.text.splitlines()]
    title = f"{face.name}  {face.mana_cost or ''}".rstrip()
    return "\n".join(filter(None, [title, face.type_line, *rules, face.size]))


def _card_json(card: Card) -> dict[str, object]:
    return {
        "name": card.name,
        "faces": [_face_json(face) for face in card.faces],
        "legalities": {name: status.value for name, status in card.all_statuses.items()},
    }


def _face_json(face: Face) -> dict[str, object]:
    return {
        "name": face.name,
        "mana_cost": face.mana_cost,
        "type_line": face.type_line,
        "text": face.text,
        "power": face.power or None,
        "toughness": face.toughness or None,
        "loyalty": face.loyalty or None,
    }
