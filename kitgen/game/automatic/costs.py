"""Whether a cost can be paid."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.cards.abilities import script as s
from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.terms import Pick, Stat, Target, Things, Top
from kitgen.cards.cost import ManaCost
from kitgen.game.automatic.aims import has_targets
from kitgen.game.automatic.in_force import in_force
from kitgen.game.automatic.mana import (
    LIFE_FOR_A_SYMBOL,
    Unit,
    is_sick,
    spending,
    units,
    with_generic,
    without_phyrexian,
)
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import Zone
from kitgen.game.rules.scope import Scope
from kitgen.game.state import State

MOST_X = 99


def things_of(effect: s.Effect) -> Things | None:
    """Returns the cards that a part of a cost uses up."""
    match effect:
        case s.Sacrifice(things) | s.Move(things) | s.Tap(things) | s.Untap(things):
            return things
        case s.Discard(things) | s.Reveal(things):
            return things
    return None


def crew_for(state: State, scope: Scope) -> dict[str, int]:
    own = (each for each in state.board if each.controller == scope.bindings.you and not each.tapped)
    sizes = ((each.card_id, state.present(each)) for each in own if each.card_id != scope.bindings.this)
    return {key: max(each.size[0], 0) for key, each in sizes if each.size and "Creature" in each.types}


def can_do(state: State, scope: Scope, effect: s.Effect) -> bool:
    you = scope.bindings.you
    match effect:
        case s.Lose():
            return scope.amount(effect.amount) <= max(state.life_of(you), 0)
        case s.Crew():
            return sum(crew_for(state, scope).values()) >= effect.power
        case s.Mill():
            return len(scope.things(Top(effect.count, effect.who))) >= scope.amount(effect.count)
        case s.Counters() if (count := scope.amount(effect.count)) < 0:
            return scope.amount(Stat(f"counter:{effect.kind}", effect.on)) >= -count
    if (term := things_of(effect)) is None:
        return True
    if not isinstance(term, Pick):
        found, needed = scope.live(term), int(isinstance(term, str | Target))
    else:
        found, needed = scope.live(term.among), scope.amount(term.most if term.least is None else term.least)
        found = [each for each in found if each != scope.bindings.this or each in state.on_board]
    if isinstance(effect, s.Tap | s.Untap):
        found = [each for each in found if each in state.on_board]
        found = [each for each in found if state.on_board[each].tapped == isinstance(effect, s.Untap)]
    elif isinstance(effect, s.Sacrifice):
        found = [each for each in found if each in state.on_board and state.on_board[each].controller == you]
    return len(found) >= needed


def joined(scope: Scope, costs: Sequence[s.Cost]) -> s.Cost:
    mana = "".join(each.mana * min(scope.amount(each.times), MOST_X) for each in costs)
    return s.Cost(mana, any(each.taps for each in costs), tuple(part for each in costs for part in each.also))


def has_x(cost: s.Cost) -> bool:
    return "{X}" in cost.mana or any("x" in (getattr(t, f) for f in t.__struct_fields__) for t in terms_in(cost.also))


class Bill(NamedTuple):
    """It is a whole cost, as one player must pay it now."""

    state: State
    layout: Layout
    scope: Scope
    cost: s.Cost
    more: int = 0  # Generic mana.

    @property
    def mana(self) -> ManaCost:
        return with_generic(self.cost.mana, self.more, self.scope.amount("x"))

    def units(self, spared: Sequence[str] = ()) -> list[Unit]:
        own = self.scope.bindings
        is_used = self.cost.taps or any(things_of(each) == "this" for each in self.cost.also)
        return units(self.state, own.you, [*spared, *[own.this] * is_used]) if self.layout.pays else []

    def helpers(self) -> list[Unit]:
        """Returns what convoke could tap, or delve could exile. `?` pays only generic mana."""
        state, own = self.state, self.scope.bindings
        spell = own.last.get(own.this) or self.scope.thing(own.this)
        if not spell or spell.zone != "stack" or "ability" in spell.states:
            return []
        if spell.present.has("delve"):
            cards = state.pile(self.layout.place(Zone.GRAVEYARD, own.you))
            return [Unit("?", each.card_id, free="?") for each in cards if each.card_id != own.this]
        makers = {each.card_id for each in self.units()}
        crew = (key for key in crew_for(state, self.scope) if spell.present.has("convoke") and key not in makers)
        return [Unit(letters := f"?{state.present(state.on_board[key]).colours}", key, free=letters) for key in crew]

    def life_options(self) -> list[int]:
        """Returns the numbers of Phyrexian symbols with which the rest can be paid. With none, it cannot."""
        mana, life = self.mana, self.state.life_of(self.scope.bindings.you)
        most = min(sum(each.endswith("/P") for each in mana.symbols), max(life, 0) // LIFE_FOR_A_SYMBOL)
        available = self.units() + self.helpers() if mana else []
        return [count for count in range(most + 1) if not spending(without_phyrexian(mana, count), available)[1]]

    def why_unpaid(self) -> str | None:
        state, own = self.state, self.scope.bindings
        card = state.on_board.get(own.this)
        if self.cost.taps and card and (card.tapped or is_sick(state, card)):
            return f"{card.name} is tapped." if card.tapped else f"{card.name} has summoning sickness."
        if not all(can_do(state, self.scope, each) for each in self.cost.also):
            return f"{own.you} cannot pay all of the cost of {own.name}."
        return None if self.life_options() else f"{own.you} cannot pay {self.mana} for {own.name}."


def cost_change(state: State, scope: Scope, script: s.Script) -> int:
    """Returns how much more generic mana the spell "this" costs."""
    own = scope.bindings
    rules = [*((each, scope) for each in script if isinstance(each, s.Costs) and each.spells == "this")]
    rules += [(each, other) for each, other in in_force(state, s.Costs) if each.spells != "this"]
    return sum(
        other.amount(each.more)
        for each, other in ((each, other.with_bindings(last=own.last)) for each, other in rules)
        if other.fits(own.this, each.spells) and other.holds(each.condition)
    )


def x_options(bill: Bill, body: s.Body, itself: str) -> list[int]:
    """Returns each X that can be paid and that leaves targets. A cost with no X has only 0."""
    options = []
    for x in range(MOST_X + 1 if has_x(bill.cost) else 1):
        scope = bill.scope.with_bindings(figures=bill.scope.bindings.figures | {"x": x})
        if bill._replace(scope=scope).why_unpaid():
            break
        options += [x] if has_targets(bill.state, scope, body, itself) else []
    return options
