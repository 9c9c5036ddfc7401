"""The calls in a player's games that show that they know a card."""

from collections.abc import Iterator

from kitgen.variants.engine.model import State
from kitgen.variants.mental.ledger import Entry, How, MentalState, Standing, Verdict


def recalled_in(state: State, player: str) -> Iterator[Entry]:
    """From all of a table's games. A card that was played as printed was read, and not recalled."""
    for game in (*state.past, state):
        for entry in game.entries if isinstance(game, MentalState) else ():
            call, stands = entry.call, entry.standing in (Standing.RECORDED, Standing.FREED)
            if call.player == player and stands and call.verdict is Verdict.LEGAL and call.how is not How.PRINTED:
                yield entry
