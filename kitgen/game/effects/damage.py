"""Dealing damage, preventing it (120, 615), and changing life."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.cards.abilities.notation import read
from kitgen.game import changes
from kitgen.game.automatic.in_force import in_force, player_has, unread_on_board
from kitgen.game.draft import Happening
from kitgen.game.effects.counters import put_counters
from kitgen.game.effects.run import Run, does
from kitgen.game.limits import MAX_LIFE
from kitgen.game.objects.counters import LOYALTY, MINUS, POISON
from kitgen.game.objects.traits import Characteristics, Thing
from kitgen.game.rules.scope import Scope


class Blow(NamedTuple):
    source: str
    to: str
    amount: int


def change_life(run: Run, player: str, by: int) -> None:
    life = run.state.life_of(player)
    by = max(min(life + by, MAX_LIFE), -MAX_LIFE) - life
    if by < 0 or (by > 0 and not player_has(run.state, player, "can't gain life")):
        run.now.do(changes.Life(player, by))
        run.say(f"{player} {'gains' if by > 0 else 'loses'} {abs(by)} life, now {life + by}.")


@does(s.Gain)
def _gain(run: Run, effect: s.Gain) -> None:
    for player in run.players(effect.who):
        change_life(run, player, max(run.about(player).amount(effect.amount), 0))


@does(s.Lose)
def _lose(run: Run, effect: s.Lose) -> None:
    amounts = {player: max(run.about(player).amount(effect.amount), 0) for player in run.players(effect.who)}
    for player, amount in amounts.items():
        change_life(run, player, -amount)
    run.count("amount", sum(amounts.values()))


def _applies(run: Run, rule: s.Prevent, scope: Scope, blow: Blow, is_combat: bool) -> bool:
    scope = scope.with_bindings(last=run.bindings.last | scope.bindings.last)
    return rule.combat in (None, is_combat) and scope.fits(blow.to, rule.to) and scope.fits(blow.source, rule.source)


def _after_prevention(run: Run, blow: Blow, is_combat: bool, *, may_move: bool = True) -> Iterator[Blow]:
    """Changes of the amount come first, so that a shield is spent on what would really be dealt."""
    target, source = run.state.on_board.get(blow.to), run.thing(blow.source)
    if blow.amount <= 0 or (target and source and run.state.present(target).is_protected_from(source.present)):
        return
    rules = [
        each
        for each in in_force(run.state, s.Prevent)
        if each[0].next is None and _applies(run, *each, blow, is_combat)
    ]
    for rule, scope in sorted(rules, key=lambda each: each[0].becomes is None) if may_move else rules:
        if rule.becomes is not None:
            scope = scope.with_bindings(figures=scope.bindings.figures | {"amount": blow.amount})
            blow = blow._replace(amount=scope.amount(rule.becomes)) if may_move else blow
        elif rule.instead_to is None:
            run.say(f"{scope.bindings.name} prevents {blow.amount} damage.")
            return
        elif may_move and (others := scope.live(rule.instead_to)):
            yield from _after_prevention(run, blow._replace(to=others[0]), is_combat, may_move=False)
            return
    for shield in [each for each in run.state.play.floating if each.left]:
        rule, scope = read(shield.ability), Scope(run.state, shield.bindings)
        others = [] if rule.instead_to is None else scope.live(rule.instead_to)
        if (
            blow.amount > 0
            and _applies(run, rule, scope, blow, is_combat)
            and (rule.instead_to is None or (may_move and others))
        ):
            taken = min(shield.left, blow.amount)
            left = (
                replace(each, left=each.left - taken) if each is shield else each for each in run.state.play.floating
            )
            run.now.set_play(floating=tuple(left))
            blow = blow._replace(amount=blow.amount - taken)
            run.say(f"{scope.bindings.name} {'moves' if others else 'prevents'} {taken} damage.")
            for other in others[:1]:
                yield from _after_prevention(run, Blow(blow.source, other, taken), is_combat, may_move=False)
    if blow.amount > 0 and (blow.to in run.state.on_board or blow.to in run.state.names):
        yield blow


def _has(source: Thing | None, keyword: str) -> bool:
    return source is not None and source.present.has(keyword)


def _wound(run: Run, blow: Blow, source: Thing | None, present: Characteristics) -> None:
    now, card = run.now, run.state.on_board[blow.to]
    is_touched = _has(source, "deathtouch") and not present.has("indestructible")
    now.modify(blow.to, was_damaged=True, is_touched=card.is_touched or is_touched)
    now.set_play(spared=tuple(key for key in run.state.play.spared if key != blow.to))
    if "Creature" in present.types and (_has(source, "wither") or _has(source, "infect")):
        put_counters(now, blow.to, MINUS, blow.amount)
    elif "Creature" in present.types:
        now.do(changes.Damage(blow.to, blow.amount))
    if card.own_counter in (LOYALTY, "defense"):
        put_counters(now, blow.to, card.own_counter or "", -blow.amount)
    run.say(f"{card.name} takes {blow.amount} damage.")


def _poison(run: Run, blow: Blow, source: Thing | None, is_combat: bool) -> None:
    toxic = source.present.amount_of("toxic") if source and is_combat else 0
    if poison := toxic + (blow.amount if _has(source, "infect") else 0):
        run.now.do(changes.PlayerCounter(blow.to, POISON, poison))
        run.say(f"{blow.to} gets {poison} poison.")


def deal(run: Run, blows: Sequence[Blow], *, is_combat: bool = False) -> list[Blow]:
    """Deals them all at once, and returns what got through. Each source with lifelink is a gain of its own."""
    now, dealt = run.now, [each for blow in blows for each in _after_prevention(run, blow, is_combat)]
    sources = {blow.source: run.thing(blow.source) for blow in dealt}
    presents = {blow.to: run.state.present(card) for blow in dealt if (card := run.state.on_board.get(blow.to))}
    lost, by_source = Counter[str](), Counter[str]()
    for blow in dealt:
        source, amount = sources[blow.source], blow.amount
        if blow.to in presents:
            _wound(run, blow, source, presents[blow.to])
        else:
            _poison(run, blow, source, is_combat)
            lost[blow.to] += 0 if _has(source, "infect") else amount
        by_source[blow.source] += amount
        moments = ("deals damage", "deals combat damage") if is_combat else ("deals damage",)
        now.happenings += [Happening(each, blow.source, other=blow.to, amount=amount) for each in moments]
        now.happenings.append(Happening("is dealt damage", blow.to, other=blow.source, amount=amount))
    for player, amount in lost.items():
        change_life(run, player, -amount)
    for key, source in sources.items():
        if source and source.present.has("lifelink"):
            change_life(run, source.controller or run.you, by_source[key])
    return dealt


def table_allows(run: Run, player: str, what: str) -> bool:
    """The helper only offers damage while a card that it cannot read may alter it."""
    name = unread_on_board(run.state)
    if name and not run.confirm(player, f"{what}? The helper cannot read all of {name}."):
        run.say(f"{player} says no, because of {name}. Do that by hand.")
        return False
    return True


@does(s.Damage)
def _damage(run: Run, effect: s.Damage) -> None:
    run.purpose = "deal damage to"
    keys, blows = run.live(effect.to), []
    for source in run.things(effect.source):
        amounts = (run.share(key) if effect.divided else run.about(key).amount(effect.amount) for key in keys)
        blows += [Blow(source, key, amount) for key, amount in zip(keys, amounts, strict=True) if amount > 0]
    is_allowed = not blows or table_allows(run, run.you, f"Deal {run.bindings.name}'s damage to {run.named(keys)}")
    run.count("amount", sum(each.amount for each in deal(run, blows if is_allowed else ())))
