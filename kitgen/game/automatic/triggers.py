"""Following what has just happened: the cards that moved, and the abilities that trigger (603)."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from kitgen.cards.abilities.notation import read, written
from kitgen.cards.abilities.script import Move, Trigger
from kitgen.game import changes
from kitgen.game.dealing.piles import Zone
from kitgen.game.draft import Happening
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.play import Floating, Frame, Phase
from kitgen.game.objects.traits import NO_ABILITIES, Bindings, Thing
from kitgen.game.rules.scope import Scope, as_printed, bindings_of
from kitgen.game.state import State
from kitgen.game.variant_rules import Context

_LOOKS_BACK = ("dies", "leaves", "is sacrificed")  # 603.10a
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
        _trigger(now, happenings, before, last)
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


@lru_cache(maxsize=4096)
def _triggers(abilities: str, zone: str) -> tuple[Trigger, ...]:
    return tuple(each for each in read(abilities) if isinstance(each, Trigger) and each.zone == zone)


def _watchers(state: State) -> Iterator[tuple[Trigger, Permanent | Floating]]:
    for card in state.board:
        yield from ((each, card) for each in _triggers(state.present(card).abilities, "board"))
    for spell in (each for each in state.stack if not each.ability and not each.is_copy):
        yield from ((each, spell.card) for each in _triggers(spell.card.abilities, "stack"))
    for place, pile in state.piles.items():
        for held in pile if place.zone is Zone.GRAVEYARD and place.player else ():
            card = as_printed(state.printed(held), place.player, held.card_id)
            yield from ((each, card) for each in _triggers(card.abilities, "graveyard"))
    for floating in state.floating:
        yield from ((each, floating) for each in _triggers(f"[{floating.ability}]", "board"))


def _bound(scope: Scope, happening: Happening, subjects: list[str], last: dict[str, Thing]) -> Bindings:
    own, state = scope.bindings, scope.state
    thing = last.get(happening.subject) or scope.thing(happening.subject)
    player = happening.player or (happening.other if happening.other in state.names else "")
    things: dict[str, tuple[str, ...]] = {"that player": (player or (thing and thing.controller) or happening.subject,)}
    things |= {"other": (happening.other,)} if happening.other else {}
    things |= {"it": tuple(subjects)} if happening.subject not in state.names else {}
    own = replace(own, things=own.things | things, figures=own.figures | {"amount": happening.amount})
    return replace(own, last={key: each for key, each in last.items() if own.holds(key)} | own.last)


def _trigger(now: Context, happenings: list[Happening], before: State, last: dict[str, Thing]) -> None:
    back = [each for each in happenings if each.moment in _LOOKS_BACK]
    for state, own in ((before, back), (now.state, [each for each in happenings if each not in back])):
        moments = {each.moment for each in own}
        for trigger, source in [*_watchers(state)] if own else ():
            if any(when.moment in moments for when in trigger.when):
                _match(now, state, trigger, source, own, last if own is back else {})


def _match(
    now: Context,
    state: State,
    trigger: Trigger,
    source: Permanent | Floating,
    happenings: list[Happening],
    last: dict[str, Thing],
) -> None:
    scope = Scope(state, source.bindings if isinstance(source, Floating) else bindings_of(source))
    fitting = [
        each
        for each in happenings
        for when in trigger.when
        if each.moment == when.moment and scope.fits(each.subject, when.subject) and scope.fits(each.other, when.other)
    ]
    if isinstance(source, Floating) and source.once:
        fitting = [each for each in fitting if each.moment != "upkeep" or state.turn > source.turn][:1]
    subjects = [*dict.fromkeys(each.subject for each in fitting)]
    if trigger.batches or all(each.moment == "is dealt damage" or "deals" in each.moment for each in fitting):
        fitting = _summed(fitting, trigger)
    for each in fitting:
        bindings = _bound(scope, each, subjects if trigger.batches else [each.subject], last)
        if not all(map(Scope(now.state, bindings).holds, (trigger.only_if, trigger.condition))):
            continue
        if trigger.once_a_turn and (card := now.state.on_board.get(bindings.this)):
            if written(trigger) in card.used:
                return
            now.modify(card.card_id, used=(*card.used, written(trigger)))
        play = now.state.play
        floating = tuple(other for other in play.floating if not _is_spent(other, source))
        now.set_play(triggered=(*play.triggered, Floating(written(trigger), bindings, source.facts)), floating=floating)


def _is_spent(floating: Floating, source: Permanent | Floating) -> bool:
    """Since a trigger that looks back was found, its bindings may have noted the cards that moved."""
    if not isinstance(source, Floating) or not source.once:
        return False
    return (
        replace(floating, bindings=replace(floating.bindings, last=source.bindings.last, lost=source.bindings.lost))
        == source
    )


def _summed(happenings: list[Happening], trigger: Trigger) -> list[Happening]:
    """Damage that is dealt at once triggers once, unless the trigger asks who is on its other end."""
    sums: dict[object, Happening] = {}
    is_apart = any(when.other is not None for when in trigger.when)
    for each in happenings:
        key = (None if trigger.batches else each.subject, each.other if is_apart else None)
        sums[key] = sums[key]._replace(amount=sums[key].amount + each.amount) if key in sums else each
    return [*sums.values()]
