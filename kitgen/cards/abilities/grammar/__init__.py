"""The grammar that reads Oracle text into abilities. `matching.py` says how its rules are written."""

# Importing a module adds its rules. Of two rules that fit the same words, the earlier is tried first.
from kitgen.cards.abilities.grammar import amounts, conditions, damage, effects, keywords, statics, triggers, zones  # noqa: F401
from kitgen.cards.abilities.grammar.faces import read_face

__all__ = ["read_face"]
