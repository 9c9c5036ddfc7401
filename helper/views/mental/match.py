"""How a match stands, and what comes after a game."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views import prompts
from helper.views.controls import Prompt, act
from helper.views.view import Region, Sight, View
from kitgen.variants.mental.ledger import Match, MentalState
from kitgen.variants.mental.rules import CallingRules

MentalSight = Sight[CallingRules, MentalState]


def _score(match: Match) -> str:
    return f"{match.goal.capitalize()}: {', '.join(f'{name} {wins}' for name, wins in match.wins.items())}"


def _ledger_url(sight: MentalSight) -> str | None:
    """This game's once it is over, and until then the last game's."""
    state = sight.state
    finished = state.game if state.over else state.game - 1
    return f"/t/{sight.table.code}/games/{finished}" if finished and state.lookup_is_open else None


def outcome(sight: MentalSight) -> Iterator[Prompt]:
    state, match = sight.state, sight.state.match
    by_hand = state.start.swaps_decks and state.zones is None
    if not state.over:
        yield from prompts.outcome(sight)
        if match and match.game > 1 and by_hand and not state.entries:
            yield Prompt(f"swap-{state.game}", f"{state.title}: swap decks first.", closes_with="Done")
        return
    (prompt,), url = prompts.outcome(sight), _ledger_url(sight)
    prompt = replace(prompt, links=(("Ledger and ideas", f"{url}"), ("CSV", f"{url}.csv")))
    if match and match.winner:
        prompt = replace(prompt, title=f"{prompt.title} the match", text=f"{_score(match)}.")
    elif match:
        text = f"{_score(match)}.{' Swap decks for the next game.' if by_hand else ''}"
        prompt = replace(prompt, text=text, keys=(act("Next game", "rematch").primary(),))
    yield prompt


class GameTitle(View, frozen=True):
    TEMPLATE = "mental/game_title.html"

    text: str
    last_ledger: str | None


def _game_title(sight: MentalSight) -> GameTitle:
    state, match = sight.state, sight.state.match
    text = f"{state.title} · {_score(match)}" if match and match.game > 1 else state.title
    return GameTitle(text, None if state.over else _ledger_url(sight))


GAME_TITLE = Region("game-title", _game_title)
