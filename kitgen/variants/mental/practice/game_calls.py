"""The calls in a player's games that show that they know a card."""

from collections.abc import Iterator

from kitgen.game.log import Game
from kitgen.variants.mental.hints import cards_told
from kitgen.variants.mental.ledger import Entry, How, MentalState, Standing, Verdict


def recalled_in(game: Game, player: str) -> Iterator[Entry]:
    """From all of a table's games. A card that was played as printed, hinted or looked up was read, not recalled."""
    for state in game.state.games:
        entries = [each for each in state.entries if _counts(each, player)] if isinstance(state, MentalState) else []
        told, since = set[str](), game.beginning_of(state.game)
        for entry in entries:
            events = (each for each in game.events[since : entry.number] if each.player == player)
            told |= {card["name"] for each in events for card in cards_told(each)}
            since = entry.number
            if entry.name not in told:
                yield entry


def _counts(entry: Entry, player: str) -> bool:
    call, stands = entry.call, entry.standing in (Standing.RECORDED, Standing.FREED)
    return call.player == player and stands and call.verdict is Verdict.LEGAL and call.how is not How.PRINTED
