"""Terms in our own plain words, for buttons, questions and the stack."""

from kitgen.cards.abilities.notation import written


def words_for(term: object, name: str = "this") -> str:
    """Takes an ability, a body, a cost, a filter, an effect or several effects. `name` is that of the card."""
    return written(term)
