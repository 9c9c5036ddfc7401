"""Finishing what has been put on the stack: its way, modes, X, targets and payment (601.2)."""

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.cards.abilities.notation import read
from kitgen.game import changes
from kitgen.game.automatic import aims, costs
from kitgen.game.automatic.costs import Bill
from kitgen.game.automatic.legal import Way, use_key, way_to_use, ways_to_cast, why_not_this_way
from kitgen.game.automatic.mana import is_mana_ability
from kitgen.game.dealing.piles import Zone
from kitgen.game.draft import Happening
from kitgen.game.effects.aiming import aim_modes, place_on_stack
from kitgen.game.effects.paying import pay_bill
from kitgen.game.effects.run import Run, does
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import Illegal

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
        str(at): run.words(each) for at, each in enumerate(body.options) if aims.has_targets(run.state, run, each, item)
    }
    chosen = run.ask(run.you, "mode", f"{run.bindings.name}: choose what it does", able, body.least, body.most)
    return [body.options[at] for at in sorted(map(int, chosen))]


@does("announce")
def _announce(run: Run) -> None:
    if not (spell := run.state.on_stack.get(run.frame.item)):
        return
    now, item, way = run.now, spell.card.card_id, _way(run, spell)
    ability = read(spell.ability) if spell.ability else None
    if isinstance(ability, s.Trigger) and not aims.has_targets(run.state, run, way.body, item):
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
    aimed = aim_modes(run, modes, spell)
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
    place_on_stack(run, spell, modes, aimed)


def _note_use(run: Run, ability: s.Activated) -> None:
    for card in run.permanents("this") if ability.once_a_turn or ability.timing == "loyalty" else ():
        run.now.modify(card.card_id, used=(*card.used, use_key(ability)))
    if ability.name == "cycling":
        run.now.happenings.append(Happening("is cycled", run.bindings.this, run.you))
