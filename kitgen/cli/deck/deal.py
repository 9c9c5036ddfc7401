"""`kitgen deck deal`: split a stack into the players' decks, or into packs."""

from pathlib import Path
from random import randrange

import click

from kitgen.cli.card_list import card_list
from kitgen.cli.deck.show import entries_json
from kitgen.cli.deck_file import DECK_FILE, FOLDER, load_deck
from kitgen.cli.json_output import json_option, print_json
from kitgen.decks.dealing import PACK_SIZE, PACKS_EACH, Share, deal_stack
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted

_MAX_PLAYERS = 16
_MAX_ROUNDS = 20
_FRESH_SEEDS = 1_000_000


@click.command("deal")
@click.argument("file", type=DECK_FILE)
@click.option("--players", type=click.IntRange(1, _MAX_PLAYERS), default=2, metavar="N", help="How many play (2).")
@click.option(
    "--size", type=click.IntRange(1), metavar="N", help=f"Cards in a deck (an even split) or in a pack ({PACK_SIZE})."
)
@click.option("--balanced", is_flag=True, help="Share out each colour and each mana value evenly.")
@click.option("--packs", is_flag=True, help="Deal packs for a draft.")
@click.option(
    "--rounds", type=click.IntRange(1, _MAX_ROUNDS), metavar="N", help=f"With --packs: packs a player ({PACKS_EACH})."
)
@click.option("--seed", type=int, metavar="N", help="Repeat a deal. Without it, each deal is new.")
@click.option(
    "-o",
    "folder",
    type=FOLDER,
    metavar="DIR",
    help="Write player-1.txt, player-2.txt and so on there, and show no cards.",
)
@json_option
def deal(
    file: Path,
    players: int,
    size: int | None,
    balanced: bool,
    packs: bool,
    rounds: int | None,
    seed: int | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Split a stack into the players' decks, or into packs.

    FILE is a decklist; - is standard input. Its sideboard is not dealt.

    \b
      kitgen deck deal stack.txt --size 60 --balanced
      kitgen deck deal cube.csv --players 8 --packs -o draft
    """
    if rounds and not packs:
        raise BadInput("--rounds counts the packs of a draft. Add --packs, or leave it out.")
    stack = load_deck(file, card_list())
    seed = randrange(_FRESH_SEEDS) if seed is None else seed
    each = (rounds or PACKS_EACH) if packs else 1
    size = size or (PACK_SIZE if packs else None)
    dealt = deal_stack(stack, players * each, size, seed, balanced=balanced)
    hands = [dealt.shares[start : start + each] for start in range(0, players * each, each)]
    lists = {f"player-{number}.txt": _hand_text(number, hand, packs) for number, hand in enumerate(hands, 1)}
    paths = _save(lists, folder, file) if folder else []
    if as_json:
        seats = [{"packs": [*map(entries_json, hand)]} if packs else {"deck": entries_json(hand[0])} for hand in hands]
        print_json({"seed": seed, "players": seats, "left_over": entries_json(dealt.left_over)})
        return
    rest = [_text("Left over", dealt.left_over)] if dealt.left_over else []
    click.echo("\n".join([*map(str, paths)] or [*lists.values(), *rest]))
    sideboard = " The sideboard is not dealt." if stack.sideboard else ""
    what = f"{counted(players * each, 'pack' if packs else 'deck')} of {_size(dealt.shares[0])}"
    left_over = counted(_size(dealt.left_over), "card")
    click.echo(f"Dealt {what} with seed {seed}; {left_over} left over.{sideboard}", err=True)


def _size(share: Share) -> int:
    return sum(entry.count for entry in share)


def _text(title: str, share: Share) -> str:
    lines = (f"{entry.count} {entry.name}\n" for entry in share)
    return f"# {title}: {counted(_size(share), 'card')}\n{''.join(lines)}"


def _hand_text(player: int, hand: tuple[Share, ...], packs: bool) -> str:
    """No blank line parts the packs, since one would start a sideboard."""
    return "".join(_text(f"Player {player}{f', pack {n}' if packs else ''}", share) for n, share in enumerate(hand, 1))


def _save(lists: dict[str, str], folder: Path, stack: Path) -> list[Path]:
    paths = [folder / name for name in lists]
    try:
        if stack.exists() and any(path.exists() and path.samefile(stack) for path in paths):
            raise BadInput(f"The deal would replace {stack}, the stack itself. Choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            path.write_text(lists[path.name], encoding="utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or folder}: {error.strerror}. Choose another folder.") from None
    if older := sorted(path.name for path in folder.glob("player-*.txt") if path not in paths):
        click.echo(f"Also in {folder}, and no part of this deal: {', '.join(older)}.", err=True)
    return paths
