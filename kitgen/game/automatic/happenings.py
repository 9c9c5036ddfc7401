"""Following what has just happened: the cards that moved, and the turn's tallies."""

from collections.abc import Iterator

from msgspec.structs import replace

from kitgen.cards.abilities.notation import written
from kitgen.cards.abilities.script import Move
from kitgen.game import changes
from kitgen.game.automatic.triggers import find_triggers
from kitgen.game.dealing.piles import Zone
from kitgen.game.draft import Happening
from kitgen.game.objects.play import Frame, Phase
from kitgen.game.objects.traits import NO_ABILITIES, Bindings, Thing
from kitgen.game.rules.scope import Scope
from kitgen.game.state import State
from kitgen.game.variant_rules import Context

_TALLIES = {"gains life": "life gained", "loses life": "life lost", "draws": "cards drawn"}
_TALLIES |= {"is cast": "spells cast", "attacks": "attackers"}


def note_happenings(now: Context, running: Bindings | None = None) -> Bindings:
    """Looks at the changes since it was last called. Returns the running step's bindings, brought up to date."""
    before, new, happenings = now.news_since_last_look()
    moved = {each.was for each in new if isinstance(each, changes.Put) and each.source != each.to}
    left = [each.card_id for each in new if isinstance(each, changes.Leave)]
    earlier = Scope(before, Bindings(""))
    last = {key: _bare(thing) for key in left if key in before.in_play and (thing := earlier.thing(key))}
    entered = [each.card.card_id for each in new if isinstance(each, changes.Enter)]
    if moved or left:
        _mark_as_moved(now, {*moved, *left}, last, entered)
    for card in (before.on_board[key] for key in left if key in before.on_board):
        if held := tuple(key for key in card.holds if key in card.exiled):
            back = Frame(
                Bindings(card.controller, name=card.name, things={"it": held}), (written(Move("it", "board")),)
            )
            now.set_play(frames=(*now.state.play.frames, back))
    happenings = [*happenings, *_told_by(new, now.state, before)]
    if happenings:
        _count(now, happenings, last)
        find_triggers(now, happenings, before, last)
    return _followed(running or Bindings(""), last, entered)


def _bare(thing: Thing) -> Thing:
    return replace(thing, present=replace(thing.present, abilities=NO_ABILITIES))


def _followed(bindings: Bindings, last: dict[str, Thing], entered: list[str]) -> Bindings:
    """An effect that is under way can follow a card to where it has gone."""
    known = bindings.last | {
        key: thing for key, thing in last.items() if bindings.holds(key) and key not in bindings.lost
    }
    return replace(
        bindings, last={key: each for key, each in known.items() if key not in entered or key in bindings.lost}
    )


def _mark_as_moved(now: Context, moved: set[str], last: dict[str, Thing], entered: list[str]) -> None:
    def marked(bindings: Bindings) -> Bindings:
        lost = sorted(key for key in moved if bindings.holds(key) and key not in bindings.lost)
        known = {key: last[key] for key in lost if key in last} | bindings.last
        return replace(bindings, last=known, lost=(*bindings.lost, *lost)) if lost else bindings

    play = now.state.play
    for spell in now.state.stack:
        if spell.bindings and spell.card.card_id not in moved and (new := marked(spell.bindings)) is not spell.bindings:
            now.do(changes.Push(replace(spell, bindings=new)))
    now.set_play(
        frames=tuple(replace(each, bindings=_followed(each.bindings, last, entered)) for each in play.frames),
        triggered=tuple(replace(each, bindings=marked(each.bindings)) for each in play.triggered),
        floating=tuple(
            replace(each, bindings=marked(each.bindings)) for each in play.floating if each.until not in last
        ),
    )
    for card in now.state.board:
        if card.grants or card.exiled:
            grants = tuple(each for each in card.grants if each.until not in last)
            now.modify(
                card.card_id, grants=grants, exiled=tuple(key for key in card.exiled if _is_in_exile(now.state, key))
            )


def _is_in_exile(state: State, key: str) -> bool:
    return bool((found := state.locate(key)) and found[0].zone is Zone.EXILE)


def _told_by(new: list[changes.Change], state: State, before: State) -> Iterator[Happening]:
    for change in new:
        match change:
            case changes.Enter(card) if card.card_id in state.on_board:
                yield Happening("enters", card.card_id)
            case changes.Life(player, by):
                yield Happening("gains life" if by > 0 else "loses life", player, amount=abs(by))
            case changes.Tap(card_ids, tapped) if state.play.phase is not Phase.ATTACKERS:
                yield from (Happening("is tapped" if tapped else "is untapped", each) for each in card_ids)


def _count(now: Context, happenings: list[Happening], last: dict[str, Thing]) -> None:
    tallies, scope = dict(now.state.play.tallies), Scope(now.state, Bindings("", last=last))
    for each in happenings:
        thing = scope.thing(each.subject)
        types, player = (thing.present.types, thing.controller) if thing else (frozenset[str](), each.subject)
        name = "lands entered" if each.moment == "enters" and "Land" in types else _TALLIES.get(each.moment)
        name = "damaged" if each.moment == "is dealt damage" and not thing else name
        if key := "died" if each.moment == "dies" and "Creature" in types else name and f"{name}:{player}":
            tallies[key] = tallies.get(key, 0) + (each.amount or 1)
    now.set_play(tallies=tallies)
