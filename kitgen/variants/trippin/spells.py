"""What a card does on Trippin's stack."""

import re
from typing import Any

from kitgen.cards.card import Face, Named
from kitgen.cards.traits import Trait
from kitgen.variants.trippin.state import Answer, Trip
from kitgen.variants.trippin.unseen import changes_hands_unseen

# The aims are here too, since the starter list has no rules text to read them from.
_OWN_WAYS: dict[str, dict[str, Any]] = {
    "Arcane Denial": {"target_draws": 2},
    "Bone to Ash": {"aims_at": "creature"},
    "Burnout": {"aims_at": "instant", "only_against": "U"},
    "Exclude": {"aims_at": "creature"},
    "Remand": {"answer": Answer.RETURN},
    "Scatter Arc": {"aims_at": "noncreature"},
}
_AIM = re.compile(r"Counter target ((?:non)?(?:creature|instant|sorcery|artifact|enchantment)) spell(?! or)")
_SEVERAL = re.compile(r"^(?:[^\n:•]*\. )?Draw (two|three|four) cards\.", re.MULTILINE)
_NUMBERS = {"two": 2, "three": 3, "four": 4}
_GIVES_BACK = re.compile(r"discard|from your hand", re.IGNORECASE)


def trip_of(face: Face) -> Trip:
    if Trait.SLOWTRIP in face.traits:
        return Trip.SLOW
    return Trip.FAST if Trait.FASTTRIP in face.traits or _several(face) else Trip.NONE


def _several(face: Face) -> int:
    """Returns the cards that a plain draw spell gives."""
    found = None if face.is_permanent or _GIVES_BACK.search(face.text) else _SEVERAL.search(face.text)
    return _NUMBERS[found[1]] if found else 0


def must_ask(named: Named, *, has_target: bool, draws_were_given: bool = False) -> bool:
    """Says whether the table must say what became of the hands when this resolves."""
    face = named.face
    if Trait.COUNTERS in face.traits and not has_target:
        return True  # It stopped a spell that was not on this stack, whose caster is a card down.
    if face.name in _OWN_WAYS:
        return False
    return changes_hands_unseen(named, draws=trip_of(face) is not Trip.NONE, draws_were_given=draws_were_given)


def cantrip_fields(face: Face) -> dict[str, Any]:
    trip = trip_of(face)
    return {
        "trip": trip,
        "draws": 0 if trip is Trip.NONE else _several(face) or 1,
        "draws_vary": trip is Trip.NONE and "draw" in face.text.lower(),
        "aims_at": aim[1] if (aim := _AIM.match(face.text)) else "",
        "answer": Answer.COUNTER if Trait.COUNTERS in face.traits and not face.is_permanent else None,
    } | _OWN_WAYS.get(face.name, {})
