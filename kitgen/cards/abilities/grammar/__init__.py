"""The grammar that reads Oracle text into abilities. `matching.py` says how its rules are written."""

# Importing a module adds its rules.
from kitgen.cards.abilities.grammar import (  # noqa: F401
    amounts,
    conditions,
    damage,
    effects,
    keywords,
    statics,
    triggers,
    zones,
)
from kitgen.cards.abilities.grammar.faces import read_face

__all__ = ["read_face"]
