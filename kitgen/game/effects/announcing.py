"""Finishing what has been put on the stack: its way, modes, X, targets and payment (601.2)."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.cards.abilities.notation import read, terms_in, written
from kitgen.cards.abilities.terms import Target
from kitgen.game import changes
from kitgen.game.automatic import costs
from kitgen.game.automatic.costs import Bill
from kitgen.game.automatic.legal import Way, use_key, way_to_use, ways_to_cast, why_forbidden, why_not_this_way
from kitgen.game.automatic.mana import is_mana_ability
from kitgen.game.automatic.priority import open_to_answers
from kitgen.game.dealing.piles import STACK, Zone
from kitgen.game.draft import Happening
from kitgen.game.effects.paying import pay_bill
from kitgen.game.effects.run import Run, does
from kitgen.game.objects.play import Frame
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import Illegal
from kitgen.game.rules.board import has_room, new_card
from kitgen.game.rules.scope import as_printed, bindings_of
from kitgen.game.variant_rules import Context
from kitgen.messages.words import listed

_MOST_KICKS = 20


def _way(run: Run, spell: Spell) -> Way:
    state, layout, name = run.state, run.now.layout, spell.card.name
    if spell.ability:
        ability = read(spell.ability)
        is_used = isinstance(ability, s.Activated)
        return (
            way_to_use(state, layout, run, ability)
            if is_used
            else Way("", Bill(state, layout, run, s.Cost()), ability.body)
        )
    ways = [*ways_to_cast(state, layout, spell.card, spell.origin)] or [*ways_to_cast(state, layout, spell.card, None)]
    ways = [each for each in ways if not why_not_this_way(each, spell.card.card_id)] or ways[:1]
    labels = {
        str(at): f"{each.name.capitalize() or 'Cast'} {run.words(each.bill.cost)}" for at, each in enumerate(ways)
    }
    return ways[int(run.ask(run.you, "cost", f"How do you cast {name}?", labels)[0])]


def _with_extras(run: Run, spell: Spell, bill: Bill) -> tuple[Bill, list[str]]:
    """Also returns the name of each optional cost, as often as it is paid."""
    names: list[str] = []
    for extra in (each for each in read(spell.card.abilities) if isinstance(each, s.ExtraCost) and each.name):
        bills = [bill]
        while len(bills) <= (_MOST_KICKS if extra.repeats else 1):
            if (more := bill._replace(cost=costs.joined(run, [bills[-1].cost, extra.cost]))).why_unpaid():
                break
            bills.append(more)
        text = f"{spell.card.name}: pay {extra.name} {run.words(extra.cost)}?"
        options = (
            {str(at): f"{at} times" for at in range(len(bills))}
            if extra.repeats
            else dict(zip(("no", "yes"), ("No", "Yes")[: len(bills)], strict=False))
        )
        (answer,) = run.ask(
            run.you, "number" if extra.repeats else "yes-no", text, options, always="hand" in str(extra)
        )
        times = [*options].index(answer)
        bill, names = bills[times], names + [extra.name] * times
    return bill, names


def _modes(run: Run, body: s.Body, item: str) -> list[s.Do]:
    if isinstance(body, s.Do):
        return [body]
    able = {
        str(at): run.words(each)
        for at, each in enumerate(body.options)
        if costs.has_targets(run.state, run, each, item)
    }
    chosen = run.ask(run.you, "mode", f"{run.bindings.name}: choose what it does", able, body.least, body.most)
    return [body.options[at] for at in sorted(map(int, chosen))]


def _aim(run: Run, mode: s.Do, item: str, given: list[str] | None, is_forced: bool) -> None:
    """Binds the targets of one mode. Those that were given ahead are used up from the front."""
    for place, aim in enumerate(mode.aims):
        found = costs.candidates(run.state, run, aim, place, item)
        least, most = costs.least_of(run, aim), run.amount(aim.most)
        shares = [each.amount if isinstance(each, s.Damage) else each.count for each in _divided(mode, place)]
        most = min([most, *map(run.amount, shares)])
        if given:
            chosen = [*takewhile(lambda key: key in found or is_forced, given[:most])]
            del given[: len(chosen)]
            if len(chosen) < least and not is_forced:
                raise Illegal(f"{run.label(given[0]) if given else 'That'} is no legal target for {run.bindings.name}.")
        else:
            if most == 1 and least:
                found = [
                    each
                    for each in found
                    if costs.has_targets(run.state, costs.with_target(run, place, [each]), mode, item, place + 1)
                ]
            text = f"{run.bindings.name}: target {run.words(aim)}"
            chosen = run.cards(run.you, text, found, least, most, kind="target")
        run.bind(str(place), chosen)
        for total in map(run.amount, shares):
            for at, key in enumerate(chosen):
                others = len(chosen) - at - 1
                options = range(1, total - others + 1) if others else [total]
                run.count(key, share := run.number(run.you, f"How much of {total} for {run.label(key)}?", options))
                total -= share


def _divided(mode: s.Do, place: int) -> list[s.Damage | s.Counters]:
    shared = (each for each in terms_in(mode) if isinstance(each, s.Damage | s.Counters) and each.divided)
    return [each for each in shared if (each.to if isinstance(each, s.Damage) else each.on) == Target(place)]


def _aimed(run: Run, modes: Sequence[s.Do], spell: Spell) -> tuple[tuple[tuple[str, ...], ...], ...]:
    given, aimed = list(spell.targets), []
    for mode in modes:
        _aim(run, mode, spell.card.card_id, given, spell.is_forced)
        aimed.append(tuple(run.bindings.things[str(place)] for place in range(len(mode.aims))))
    if given and not spell.is_forced and "ByHand" not in written(tuple(modes)):
        raise Illegal(f"{run.label(given[0])} is no legal target for {run.bindings.name}.")
    return tuple(aimed)


def _place_on_stack(
    run: Run, spell: Spell, modes: Sequence[s.Do], aimed: tuple[tuple[tuple[str, ...], ...], ...]
) -> None:
    targets = tuple(dict.fromkeys(key for mode in aimed for each in mode for key in each)) or spell.targets
    own = replace(run.bindings, things={key: each for key, each in run.bindings.things.items() if not key.isdecimal()})
    spell = replace(spell, modes=written(tuple(modes)), aimed=aimed, targets=targets, bindings=own, lost=())
    legal = costs.targets_left(run.state, spell) if spell.is_forced else targets
    run.now.do(changes.Push(replace(spell, forced_targets=tuple(each for each in targets if each not in legal))))
    if targets:
        run.say(f"{spell.card.name} targets {listed(map(run.label, targets))}.")
    run.now.happenings += [Happening("is targeted", each, run.you, spell.card.card_id) for each in targets]
    open_to_answers(run.now, run.state.on_stack[spell.card.card_id])


@does("announce")
def _announce(run: Run) -> None:
    if not (spell := run.state.on_stack.get(run.frame.item)):
        return
    now, item, way = run.now, spell.card.card_id, _way(run, spell)
    ability = read(spell.ability) if spell.ability else None
    if isinstance(ability, s.Trigger) and not costs.has_targets(run.state, run, way.body, item):
        now.do(changes.Leave(item))
        run.say(f"{spell.card.name} has no target.")
        return
    bill, extras = (way.bill, []) if ability else _with_extras(run, spell, way.bill)
    if not ability:
        figures = {"kicked": len(extras), "cast": 1, "other cost": int(bool(way.name))}
        run.bindings = replace(run.bindings, figures=run.bindings.figures | figures)
    if has_x := costs.has_x(bill.cost):
        options = costs.x_options(bill, way.body, item)
        if spell.x is not None and spell.x not in options and not spell.is_forced:
            raise Illegal(f"X cannot be {spell.x} for {spell.card.name} now.")
        run.count(
            "x",
            run.number(
                run.you, f"What is X for {spell.card.name}?", (options or [0]) if spell.x is None else [spell.x], "x"
            ),
        )
    modes = _modes(run, way.body, item)
    aimed = _aimed(run, modes, spell)
    pay_bill(run, bill._replace(scope=bill.scope.with_bindings(figures=run.bindings.figures)))
    run.now.news += [f"X is {run.amount('x')}."] * has_x + [
        f"It is cast with {each}." for each in (way.name, *dict.fromkeys(extras)) if each and not ability
    ]
    spell = replace(
        spell, x=run.amount("x") if has_x else None, is_flashback=spell.is_flashback or way.name == "flashback"
    )
    if isinstance(ability, s.Activated):
        _note_use(run, ability)
        if is_mana_ability(ability):
            now.do(changes.Leave(item))
            run.first(modes[0].effects)
            return
    elif not ability:
        kept = tuple(
            (name, each)
            for name, each in run.bindings.figures.items()
            if each and name in ("x", "kicked", "cast", "other cost")
        )
        spell = replace(
            spell,
            card=replace(spell.card, figures=kept),
            goes_to=Zone.HAND if "buyback" in extras else spell.goes_to,
        )
        now.happenings.append(Happening("is cast", item))
    _place_on_stack(run, spell, modes, aimed)


def _note_use(run: Run, ability: s.Activated) -> None:
    for card in run.permanents("this") if ability.once_a_turn or ability.timing == "loyalty" else ():
        run.now.modify(card.card_id, used=(*card.used, use_key(ability)))
    if ability.name == "cycling":
        run.now.happenings.append(Happening("is cycled", run.bindings.this, run.you))


@does(s.CastFree)
def _cast_free(run: Run, effect: s.CastFree) -> None:
    state, now = run.state, run.now

    def may_cast(key: str) -> bool:
        if not (found := run.found(key)) or key in state.in_play or not has_room(state):
            return False
        card = as_printed(state.printed(found.card), run.you, key)
        ways = ways_to_cast(state, now.layout, card, None)
        return (
            not card.is_a("Land")
            and not why_forbidden(state, card)
            and not all(why_not_this_way(each, key) for each in ways)
        )

    keys = run.live(effect.cards)
    chosen = run.cards(
        run.you,
        f"{run.bindings.name}: cast one for free, or none",
        [*filter(may_cast, keys)],
        0,
        1,
        always=any(map(run.is_hidden, keys)),
    )
    for found in filter(None, map(run.found, chosen)):
        if card := run.overrides.as_printed(now, run.you, found):
            run.say(f"{run.you} casts {card.name} for free.")
            now.dealer.move(found, STACK)
            goes_to = Zone.BOARD if card.face.is_permanent else Zone.GRAVEYARD
            now.do(
                changes.Push(Spell(now.rules.prepared(now, card), goes_to, waits=True, is_exiled_after=effect.exiles))
            )
            run.next_frames.append(Frame(bindings_of(card), job="announce", item=card.card_id))
            run.bindings = replace(run.bindings, lost=(*run.bindings.lost, card.card_id))


@does(s.CopySpell)
def _copy(run: Run, effect: s.CopySpell) -> None:
    for spell in [run.state.on_stack[each] for each in run.live(effect.things) if each in run.state.on_stack]:
        for _ in range(run.amount(effect.count)):
            if has_room(run.state) and spell.bindings:
                run.next_frames.append(copy_spell(run.now, spell, run.you))


def copy_spell(now: Context, spell: Spell, player: str) -> Frame:
    """Returns the frame in which its targets may be changed."""
    card = new_card(now, player, spell.card.facts, figures=spell.card.figures, token=spell.goes_to is Zone.BOARD)
    own = replace(spell.bindings or bindings_of(card), you=player, this=card.card_id, lost=(), last={})
    copy = replace(spell, card=now.rules.prepared(now, card), bindings=own, is_copy=True, is_flashback=False)
    now.do(changes.Push(replace(copy, goes_to=Zone.BOARD if card.token else Zone.GRAVEYARD)))
    now.news.append(f"{spell.card.name} is copied.")
    return Frame(own, job="aim again", item=card.card_id)


@does("aim again")
def _aim_again(run: Run) -> None:
    if spell := run.state.on_stack.get(run.frame.item):
        modes, item = read(spell.modes), spell.card.card_id
        can_aim = spell.targets and all(costs.has_targets(run.state, run, each, item) for each in modes)
        _place_on_stack(run, spell, modes, _aimed(run, modes, replace(spell, targets=())) if can_aim else spell.aimed)
