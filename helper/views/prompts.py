"""What any table may have to answer."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from helper.views.controls import Key, Prompt, Step, act
from helper.views.dealt import pile_key
from helper.views.every_table import AnySight, Listing
from helper.views.view import Region, Rows, Sight
from kitgen.game.actions.board_actions import whose
from kitgen.game.actions.combat import block_reminders
from kitgen.game.actions.hands import why_no_mulligan
from kitgen.game.dealing.piles import Zone
from kitgen.game.log_only_events import SeatTaken, UndoDeclined
from kitgen.game.rules.combat_damage import offer, why_doomed
from kitgen.messages.words import counted

_ANNOUNCED_FOR = 40  # Events.
_FITS_BESIDE_KEYS = 70  # Characters, on a phone.

Prompts = Callable[[Sight[Any, Any]], Iterable[Prompt]]


def outcome(sight: AnySight) -> Iterator[Prompt]:
    state = sight.state
    if state.over:
        title = f"{state.winner} wins" if state.winner else "No winner"
        yield Prompt(f"over-{state.game}", "", (act("Rematch", "rematch").primary(),), title, tone="over")
    elif decided := state.decided:
        key = act("End the game", "end", winner=decided.winner).primary()
        yield Prompt(f"decided-{state.names.index(decided.winner) if decided.winner else 'draw'}", decided.why, (key,))


def _about_seats(sight: AnySight) -> Iterator[Prompt]:
    has_claims = any(map(sight.table.is_private, sight.state.names))
    told = set()
    for line in islice(sight.table.lines(), _ANNOUNCED_FOR if has_claims else 0):
        if isinstance(line.event, SeatTaken) and line.event.changes_hands and line.event.player not in told:
            told.add(line.event.player)
            yield Prompt(f"seat-{line.version}", line.event.message, tone="unsure", closes_with="OK")
    if isinstance(last := sight.table.game.events[-1], UndoDeclined):
        yield Prompt(f"no-undo-{sight.table.game.version}", last.message, seat=last.asker, closes_with="OK")
    if asked := sight.table.game.undo_asked:
        for place, name in enumerate(sight.state.names):
            if name != asked.player:
                allow, refuse = (
                    act("Allow the undo", "undo", target=asked.target),
                    act("No", "decline", target=asked.target),
                )
                keys = (allow.primary(), refuse)
                yield Prompt(f"undo-{sight.table.game.version}-{place}", asked.message, keys, seat=name, closes_with="")


def _about_hands(sight: AnySight) -> Iterator[Prompt]:
    state = sight.state
    if state.zones is None or state.over:
        return
    tally = state.zones.tally
    if (ask := tally.ask) and (holder := ask.place.player):
        allow = act("Allow", "reveal", player=holder, zone=ask.place.zone, count=ask.count, to=ask.player).primary()
        part = f"the top {ask.count} of " if ask.count and ask.place.zone is Zone.LIBRARY else ""
        text = f"{ask.player} asks to look at {part}your {ask.place.zone}."
        yield Prompt(f"look-{sight.table.game.undoable}", text, (allow, act("Refuse", "decline")), seat=holder)
    for at, search in enumerate(tally.searches):
        shuffle = act("Shuffle", "shuffle", of=search.place.player).primary()
        text = f"You are searching {search.place}."
        yield Prompt(f"search-{at}", text, (shuffle, pile_key("Search on", search.place)), seat=search.player)
    for place, name in enumerate(state.names):
        may_mulligan, owed = not why_no_mulligan(state, sight.table.layout.mulligan, name), tally.owed.count(name)
        keys: tuple[Key, ...] = (act("Mulligan", "mulligan"),) if may_mulligan else ()
        step = f"{state.game}-{place}-{tally.mulligans.count(name)}"
        if owed:
            choose = act("Choose", "move", to=Zone.LIBRARY, position=-1).primary()
            keys = (choose.after(Step("card_id", "Tap a card for the bottom", ".held [data-card]")), *keys)
            yield Prompt(
                f"bottom-{step}", f"To keep this hand, put {counted(owed, 'card')} on the bottom.", keys, seat=name
            )
        elif keys and not (name in tally.mulligans and sight.table.layout.mulligan == "usual"):
            text = f"{state.first} {'goes' if state.turn == 1 else 'went'} first. Keep this hand?"
            yield Prompt(f"keep-{step}", text, (act("Keep", "keep").primary(), *keys), seat=name, closes_with="")


def doomed(sight: AnySight) -> Iterator[Prompt]:
    for card in () if sight.state.over else sight.state.board:
        if why := why_doomed(card):
            key = act("Graveyard", "move", card_id=card.card_id, to=Zone.GRAVEYARD).saying(f"{card.name}: graveyard")
            yield Prompt(f"doomed-{card.card_id}", f"{whose(card)} {why}.", (key.primary(),), closes_with="It stays")


def combat(sight: AnySight) -> Iterator[Prompt]:
    state = sight.state
    if not state.over and any(each.attacks for each in state.board):
        keys = (act("Deal damage", "damage").primary(), act("No damage", "damage", dealt=False))
        text = f"After blocks: {offer(state)}{block_reminders(state)}"
        yield Prompt(f"combat-{state.turn}", text, keys, tone="steady" if len(text) <= _FITS_BESIDE_KEYS else "")


def prompts_region(*sources: Prompts) -> Region:
    def build(sight: AnySight) -> Listing:
        prompts = (prompt for source in (_about_seats, *sources, _about_hands) for prompt in source(sight))
        return Listing(Rows("prompt-list", tuple(prompts)), "To answer")

    return Region("prompts", build)
