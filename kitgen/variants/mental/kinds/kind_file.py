"""A kind from the keys of its file, and back."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

import msgspec
import tomli_w
from msgspec import structs

from kitgen.cards.names.spelling import fold
from kitgen.game.setup.decoding import decode
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy, visible
from kitgen.variants.mental.kinds.kind import RECIPE_SIZE, BanKind, Kind, Library, NamedLands, StackRecipe
from kitgen.variants.mental.kinds.kind_keys import GROUPS, KEYS
from kitgen.variants.mental.kinds.lands import BASIC_TYPES

BASED_ON = "based_on"
MIN_DECK_SIZE = 20
_MAX_RECIPE_DECK_SIZE = RECIPE_SIZE // 2
_WHAT = "This kind"


def read_kind(written: Mapping[str, object], bases: Mapping[str, Kind]) -> Kind:
    """A key that is written replaces the base's, and a list does so whole."""
    own = {key: _tidied(value) for key, value in written.items() if key != BASED_ON}
    _check_keys(own)
    kind = _settled(_decoded({**_inherited(written, bases), **own}), own)
    for key, problem in _mistakes(kind):
        raise _mistake(key, problem)
    return kind


def kind_text(kind: Kind) -> str:
    """Write a TOML file that states every key, and says what each means."""
    values = msgspec.to_builtins(kind)
    lines = ["# A kind of Mental Magic. Save it as variants/ID.toml in kitgen's data folder, under an ID of your own."]
    for heading, keys in GROUPS.items():
        lines += ["", f"# --- {heading} ---"]
        for name, key in keys.items():
            lines += ["", f"# {key.label}. {key.help}"]
            lines += [f'#   "{value}": {label}' for value, label in key.choices.items()]
            lines.append(tomli_w.dumps({name: values[name]}).rstrip())
    return "\n".join(lines) + "\n"


def _mistake(key: str, problem: str) -> BadInput:
    return BadInput(f"{_WHAT}, key “{key}”: {problem}")


def _decoded(keys: Mapping[str, object]) -> Kind:
    if "title" not in keys:
        raise _mistake("title", 'it is missing. Add a line like title = "Friday Mental Magic".')
    try:
        return decode(keys, Kind, _WHAT)
    except BadInput as error:
        # A mistake in a list is its key's, and a length is of characters or of items.
        message = re.sub(r"\[(\d+)\]”: ", lambda found: f"”: in item {int(found[1]) + 1}, ", str(error), count=1)
        message = re.sub(r"text of length (at most \d+)", r"text of \1 characters", message)
        raise BadInput(re.sub(r"list of length (at most \d+)", r"list of \1 items", message)) from None


def _tidied(value: object) -> object:
    if isinstance(value, list | tuple):
        return [tidy(item) if isinstance(item, str) else item for item in value]
    return tidy(value) if isinstance(value, str) else value


def _check_keys(own: Mapping[str, object]) -> None:
    for name, value in own.items():
        if name not in KEYS:
            near = get_close_matches(name[:40].lower(), [BASED_ON, *KEYS], n=1)
            way_out = f"Did you mean “{near[0]}”?" if near else f"The keys are {listed((BASED_ON, *KEYS))}."
            raise _mistake(tidy(name)[:40], f"there is no such key. {way_out}")
        choices = KEYS[name].choices
        for item in value if isinstance(value, list) else [value]:
            if choices and isinstance(item, str) and item not in choices:
                allowed = listed((f"“{choice}”" for choice in choices), "or")
                raise _mistake(name, f"it cannot be “{item[:40]}”. Choose {allowed}.")


def _inherited(written: Mapping[str, object], bases: Mapping[str, Kind]) -> dict[str, Any]:
    if BASED_ON not in written:
        return {}
    base = written[BASED_ON]
    if not isinstance(base, str) or base not in bases:
        raise _mistake(BASED_ON, f"there is no kind “{tidy(str(base))[:40]}”. Choose from {', '.join(bases)}.")
    inherited: dict[str, Any] = msgspec.to_builtins(bases[base])
    if written.get("title", inherited["title"]) != inherited["title"]:
        del inherited["credit"]  # Rules under another title are not that author's.
    return inherited


def _settled(kind: Kind, own: Mapping[str, object]) -> Kind:
    """Lists lose their repeats, and an inherited rule gives way to a written one that leaves no place for it."""
    ban, unban = _first_spellings(kind.ban), _first_spellings(kind.unban)
    if "ban" not in own:
        ban = {key: name for key, name in ban.items() if key not in unban}
    if "unban" not in own:
        unban = {key: name for key, name in unban.items() if key not in ban}
    shared = kind.library is Library.SHARED
    no_swap = "swap_decks" not in own and (shared or kind.best_of == 1)
    return structs.replace(
        kind,
        pool=kind.pool.lower(),
        ban=tuple(ban.values()),
        unban=tuple(unban.values()),
        ban_kinds=tuple(each for each in BanKind if each in kind.ban_kinds),
        deck_size=0 if shared and "deck_size" not in own else kind.deck_size,
        swap_decks=kind.swap_decks and not no_swap,
        tutors_by_type=kind.tutors_by_type and ("tutors_by_type" in own or BanKind.SEARCHES not in kind.ban_kinds),
    )


def _first_spellings(names: tuple[str, ...]) -> dict[str, str]:
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(fold(name), name)
    return spellings


def _mistakes(kind: Kind) -> Iterator[tuple[str, str]]:
    for key, texts in (("title", [kind.title]), ("land_name", [kind.land_name]), ("notes", kind.notes)):
        if not all(visible(text) for text in texts):
            yield key, "it has only invisible characters. Type it again."
    if fold(kind.land_name) in map(fold, BASIC_TYPES):
        yield "land_name", f"{kind.land_name} is a real land, which taps for one colour. Give yours another name."
    for key, names in (("ban", kind.ban), ("unban", kind.unban)):
        for name in names:
            if not fold(name):
                yield key, f"“{name}” is not a card's name."
    if not re.fullmatch(r"[a-z][a-z0-9]*", kind.pool):
        yield "pool", f"“{kind.pool}” is not a format's name. Write “any”, or one word such as “modern”."
    banned = {fold(name) for name in kind.ban}
    for name in kind.unban:
        if fold(name) in banned:
            yield "unban", f"“{name}” is under “ban” too. Take one of them out."
    if kind.best_of % 2 == 0:
        yield "best_of", "a match is an odd number of games, such as 1 or 3."
    if kind.tutors_by_type and BanKind.SEARCHES in kind.ban_kinds:
        yield "tutors_by_type", "“ban_kinds” bans every search. Turn this off, or allow searches."
    yield from _deck_mistakes(kind)


def _deck_mistakes(kind: Kind) -> Iterator[tuple[str, str]]:
    if kind.library is Library.SHARED:
        if kind.swap_decks:
            yield "swap_decks", "a shared library leaves no decks to swap. Turn this off, or set “library” to “own”."
        if kind.deck_size:
            yield "deck_size", "a shared library is not dealt into decks. Make this 0, or set “library” to “own”."
    if kind.swap_decks and kind.best_of == 1:
        yield "swap_decks", "decks swap between the games of a match. Turn this off, or raise “best_of”."
    if 0 < kind.deck_size < MIN_DECK_SIZE:
        yield "deck_size", f"a deck has {MIN_DECK_SIZE} cards or more. With 0, the stack is split evenly."
    if 0 < kind.deck_size < 2 * kind.hand:
        yield "deck_size", "the starting hand would take most of the deck. Raise this, or lower “hand”."
    if kind.recipe is StackRecipe.MCKEOWN:
        if kind.deck_size > _MAX_RECIPE_DECK_SIZE:
            yield "deck_size", f"McKeown's recipe makes two decks of at most {_MAX_RECIPE_DECK_SIZE}."
        if kind.named_lands is NamedLands.NONE:
            yield "named_lands", "McKeown's recipe holds nonbasic lands. Let them be named, or set “recipe” to “any”."
