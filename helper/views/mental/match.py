"""How a match stands, and what comes after a game."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views import prompts
from helper.views.controls import Prompt, act
from helper.views.regions import DialogRequest, Region, ViewContext
from helper.views.view import View
from kitgen.variants.mental.ledger import Match, MentalState
from kitgen.variants.mental.rules import CallingRules

MentalViewContext = ViewContext[CallingRules, MentalState]
MentalRequest = DialogRequest[CallingRules, MentalState]


def _score(match: Match) -> str:
    return f"{match.goal.capitalize()}: {', '.join(f'{name} {wins}' for name, wins in match.wins.items())}"


def _ledger_url(context: MentalViewContext) -> str | None:
    """This game's once it is over, and until then the last game's."""
    state = context.state
    finished = state.game if state.over else state.game - 1
    return f"/t/{context.table.code}/games/{finished}" if finished and state.lookup_is_open else None


def outcome(context: MentalViewContext) -> Iterator[Prompt]:
    state, match = context.state, context.state.match
    by_hand = state.start.swaps_decks and not state.is_dealt
    if not state.over:
        yield from prompts.outcome(context)
        if match and match.game > 1 and by_hand and not state.entries:
            yield Prompt(f"swap-{state.game}", f"{state.title}: swap decks first.", closes_with="Done")
        return
    (prompt,), url = prompts.outcome(context), _ledger_url(context)
    prompt = replace(prompt, links=(("Ledger and ideas", f"{url}"), ("CSV", f"{url}.csv")))
    if match and match.winner:
        prompt = replace(prompt, title=f"{prompt.title} the match", text=f"{_score(match)}.")
    elif match:
        text = f"{_score(match)}.{' Swap decks for the next game.' if by_hand else ''}"
        prompt = replace(prompt, text=text, buttons=(act("Next game", "rematch").primary(),))
    yield prompt


class GameTitle(View, frozen=True):
    TEMPLATE = "mental/game_title.html"

    text: str
    last_ledger: str | None


def _game_title(context: MentalViewContext) -> GameTitle:
    state, match = context.state, context.state.match
    text = f"{state.title} · {_score(match)}" if match and match.game > 1 else state.title
    return GameTitle(text, None if state.over else _ledger_url(context))


GAME_TITLE = Region("game-title", _game_title)
