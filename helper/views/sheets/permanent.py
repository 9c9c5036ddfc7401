"""The sheet of a permanent, and that of a player's lands."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from helper.views.controls import Field, Form, Key, Keys, Sheet, Step, Words, act, opens, stepper
from helper.views.every_table import token_keys
from helper.views.view import Asked, View
from kitgen.game.actions.activating import abilities_of
from kitgen.game.actions.board_actions import other_face
from kitgen.game.dealing.piles import Zone
from kitgen.game.dealing.seeing import find_seen
from kitgen.game.objects.counters import MINUS, PLUS, count_of
from kitgen.game.objects.facts import plain_facts
from kitgen.game.objects.permanent import Permanent
from kitgen.game.state import State

AnyAsked = Asked[Any, State]

# "Counter" is a verb too, and may follow a word that names no kind.
_KIND = re.compile(r"[+-][0-9]/[+-][0-9]|(?!(?:that|those|many|more|with|then|each|other)$)[a-z]{4,}")
_BOOSTS = {"+1/+0": (1, 0), "+0/+1": (0, 1), "+1/+1": (1, 1), "−1/−0": (-1, 0), "−1/−1": (-1, -1)}
THIS_TURN = "This turn"
SIZE_FIELDS = (Field("power", "Power", is_number=True), Field("toughness", "Toughness", is_number=True))
_TURN_FIELDS = (*SIZE_FIELDS, Field("damage", "Damage", is_number=True), Field("ability", "Ability"))


def counter_form(**whose: object) -> Form:
    return Form(
        "Other counters", act("Add", "counters", change=1, **whose), (Field("kind", "Kind of counter", is_needed=True),)
    )


def _likely_counter(card: Permanent) -> str | None:
    """The kind that its type or its text speaks of."""
    words = card.face.text.replace("counters", "counter").split()
    named = [kind for kind, word in pairwise(words) if word.rstrip(".,:") == "counter" and _KIND.fullmatch(kind)]
    return card.own_counter or (named[0].lower()[:24] if named else PLUS if card.is_a("Creature") else None)


def _counters(card: Permanent) -> Iterator[View]:
    for kind in dict.fromkeys(filter(None, (_likely_counter(card), *dict(card.counters)))):
        count = count_of(card.counters, kind)
        yield stepper(f"{kind} counters", count, card.name, "counters", card_id=card.card_id, kind=kind)


def boost_keys(type: str, **whose: object) -> Keys:
    """They add up, so that most spells take no typing."""
    keys = (
        act(label, type, power=power, toughness=toughness, **whose) for label, (power, toughness) in _BOOSTS.items()
    )
    return Keys(tuple(key.repeating() for key in keys), THIS_TURN)


def attach_key(card: Permanent) -> Key:
    among = f'.tile [data-card]:not([data-card="{card.card_id}"])'
    return act("Attach", "attach", card_id=card.card_id).after(Step("to", f"Tap what {card.name} goes on", among))


def _ability_keys(card: Permanent) -> Iterator[Key]:
    for which, ability in enumerate(abilities_of(card)):
        parts = {
            f"pay {ability.mana}": ability.mana,
            "tap": ability.taps and not ability.sacrifices,
            "sacrifice": ability.sacrifices,
            f"draw {ability.draws}": ability.draws,
            f"gain {ability.gains}": ability.gains,
        }
        label = ", ".join(words for words, applies in parts.items() if applies)
        key = act(label[0].upper() + label[1:], "activate", card_id=card.card_id, which=which)
        yield key.only_if(not (ability.taps and card.tapped))


def _more(asked: AnyAsked, card: Permanent) -> Iterator[View]:
    card_id, others = card.card_id, [name for name in asked.state.names if name != card.player]
    keys = [
        attach_key(card),
        *([act("Take off", "attach", card_id=card_id)] if card.attached_to else []),
        act("Copy as a token", "copy-token", card_id=card_id),
        act("To top of library", "move", card_id=card_id, to=Zone.LIBRARY),
        act("To bottom", "move", card_id=card_id, to=Zone.LIBRARY, position=-1),
        *(act(f"Give to {name}", "control", card_id=card_id, to=name) for name in others),
        *(act(f"{kind} counter", "counters", card_id=card_id, kind=kind, change=1) for kind in (PLUS, MINUS)),
    ]
    if asked.seen and not card.token:
        keys.append(
            act(
                f"Turn face {'up' if card.face_down else 'down'}",
                "move",
                card_id=card_id,
                to=Zone.BOARD,
                face_down=not card.face_down,
            )
        )
    yield Keys(tuple(keys))
    yield counter_form(card_id=card_id)
    yield Form("Until the turn ends", act("Add", "boost", card_id=card_id), _TURN_FIELDS)
    yield Form("Its size", act("Set", "set-size", card_id=card_id), SIZE_FIELDS)
    yield Form("A note", act("Note", "note", card_id=card_id), (Field("text", "A short note", value=card.note),))


def permanent_sheet(asked: AnyAsked) -> Sheet:
    card = asked.state.permanent(asked.about.get("id", ""))
    facts, card_id = card.facts or plain_facts(card.name), card.card_id
    printed = seen[1].facts if (seen := find_seen(asked.seen, card_id)) else None
    shown = asked.shown_cards.described(
        asked.table.code, facts, is_token=card.token or card.face_down or not card.facts
    )
    size = asked.state.size_of(card)
    notes = [
        f"Now {size[0]}/{size[1]}{f', with {card.damage} damage' if card.damage else ''}." if size else "",
        f"Its card is {printed.name}." if printed and printed.name != facts.name else "",
    ]
    parts = [Words(" ".join(filter(None, notes))), *_counters(card)]
    own = list(_ability_keys(card)) if asked.state.zones and asked.seat == card.player else []
    own += token_keys(facts.name, shown.tokens, card.player)
    if card.is_a("Aura") or card.is_a("Equipment"):
        own.insert(0, attach_key(card))
    if (face := other_face(card)) is not None:
        own.append(act(f"Turn into {facts.faces[face].name}", "turn-face", card_id=card_id))
    if own:
        parts.append(Keys(tuple(own)))
    if size:
        parts.append(boost_keys("boost", card_id=card_id))
    elif "/" in card.face.size:
        parts.append(Form("Its size now", act("Set", "set-size", card_id=card_id), SIZE_FIELDS))
    keys = (
        act("Untap" if card.tapped else "Tap", "tap", card_id=card_id, tapped=not card.tapped).primary(),
        act("Dies" if card.is_a("Creature") else "Graveyard", "move", card_id=card_id, to=Zone.GRAVEYARD),
        act("Exile", "move", card_id=card_id, to=Zone.EXILE),
        act("To hand", "move", card_id=card_id, to=Zone.HAND),
    )
    return Sheet(f"{card.player}'s {card.name}", shown, tuple(parts), tuple(_more(asked, card)), keys)


def lands_sheet(asked: AnyAsked) -> Sheet:
    player, board = asked.state.seated(asked.about.get("player")), asked.state.board
    lands = [each for each in board if each.player == player and each.is_land]
    rows = (
        Keys(
            (
                opens(land.name, "permanent", id=land.card_id),
                act("Untap" if land.tapped else "Tap", "tap", card_id=land.card_id, tapped=not land.tapped)
                .primary(not land.tapped)
                .repeating(),
            )
        )
        for land in lands
    )
    return Sheet(f"{player}'s lands", parts=tuple(rows), keys=(act("Untap all", "untap-all", player=player),))
