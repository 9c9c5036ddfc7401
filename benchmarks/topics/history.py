"""An action at a table of 10,000 events, against one at a table of 100, and the replay of large shuffles."""

import statistics
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

from benchmarks.bench import Bench
from benchmarks.measuring import medians
from benchmarks.players import Players, Repertoire
from benchmarks.results import Result, time_ratio
from benchmarks.saved_tables import save_tables
from benchmarks.screens import Screens
from helper.tables.live_table import DICE
from helper.tables.setting_up import first_event
from kitgen.game.log import Game
from kitgen.variants.catalogue import VARIANTS
from tests.served import Served

_LONG, _SHORT = 10_000, 100
_ROUNDS = 200


def measure(bench: Bench) -> Iterator[Result]:
    repertoire = Repertoire.of(bench.cards)
    for variant in VARIANTS:
        long, short = Players(variant, repertoire, 1), Players(variant, repertoire, 1)
        long.play(_LONG - _SHORT)
        long.play_out()
        for players in (long, short):  # The game in hand is the same at both.
            players.rng.seed(2)
            players.play(_SHORT)
        yield time_ratio(f"`{variant}`: 10,000 events, against 100", *_medians(bench, long, short), at_most=1.5)
    replays = medians({str(cards): _replay_of_shuffles(bench, cards) for cards in (1000, 250)}, rounds=9)
    yield time_ratio("Replaying shuffles of 1,000 cards, against 250", *replays.values(), at_most=5)


def _replay_of_shuffles(bench: Bench, cards: int) -> Callable[[], None]:
    variant = VARIANTS["utopia"]
    opening = first_event(
        variant, ("Ann", "Bo"), {"cardless": True}, bench.cards, [f"{cards // 2} Shock\n{cards // 2} Opt"]
    )
    game = Game(variant, opening)
    for kind in ("look", "shuffle", "shuffle") * 5:
        game.record(game.decide(variant.read_action({"type": kind, "player": "Ann"}), bench.cards, DICE, "Ann"))

    def replay() -> None:
        again = Game(variant, opening)
        for event in game.events[1:]:
            again.record(event)

    return replay


def _medians(bench: Bench, *everyone: Players) -> list[float]:
    """Each table has a helper of its own, so that neither gains by what the other has cached."""
    seconds: dict[tuple[str, Players, Screens], list[float]] = {}
    with ExitStack() as closer:
        for players in everyone:
            home = bench.full_home()
            (code,) = save_tables(home, [players])
            served = Served(home).start()
            closer.callback(served.stop)
            screens = closer.enter_context(closing(Screens(served.port)))
            screens.watch(code, 1)
            seconds[code, players, screens] = []
        for number in range(_ROUNDS):
            for code, players, screens in reversed(seconds) if number % 2 else seconds:
                taken, answer = screens.post({code: players.next_post()})[code]
                players.hear(answer)
                seconds[code, players, screens].append(taken)
    return [statistics.median(each) for each in seconds.values()]
