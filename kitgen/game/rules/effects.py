"""The moves that do what a resolved spell says. They are only ever offered, so a condition is passed over."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.cards.abilities.keywords import is_keyword
from kitgen.cards.abilities.notation import read, terms_in
from kitgen.cards.abilities.outline import possible
from kitgen.cards.abilities.terms import Amount, Both, Target, Things
from kitgen.game.dealing.piles import Zone
from kitgen.game.moves import Move, move
from kitgen.game.objects.counters import LOYALTY
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.spell import Effect
from kitgen.game.rules.board import has_lethal_damage
from kitgen.game.rules.targets import may_fit, places
from kitgen.game.state import State

_MAX_DIVIDED = 4
_DEPARTURES = {
    "graveyard": ("Graveyard", Zone.GRAVEYARD, None),
    "exile": ("Exile", Zone.EXILE, None),
    "hand": ("To hand", Zone.HAND, None),
    "top": ("To top of library", Zone.LIBRARY, None),
    "bottom": ("To bottom of library", Zone.LIBRARY, -1),
}


def _departure(card_id: str, to: str) -> Iterator[Move]:
    if to in _DEPARTURES:
        label, zone, position = _DEPARTURES[to]
        yield move(label, "move", card_id=card_id, to=zone, position=position)


class _Offers:
    """It works out the moves for one target of one mode, or for the caster."""

    def __init__(self, state: State, effect: Effect, mode: s.Do, role: Things, key: str) -> None:
        self.state, self.effect, self.mode, self.role, self.key = state, effect, mode, role, key

    def moves(self, part: s.Effect) -> Iterator[Move]:
        if self.key in self.state.names:
            yield from self._for_player(part)
        elif card := self.state.on_board.get(self.key):
            yield from self._for_permanent(part, card)
        elif spell := self.state.on_stack.get(self.key):
            match part:
                case s.CounterSpell(things, "graveyard") if self._is_among(things):
                    yield move(f"{spell.card.name} is countered", "counter", card_id=self.key)
                case s.CounterSpell(things, to) | s.Move(things, to, under=0) if self._is_among(things):
                    yield from _departure(self.key, to)

    def _is_among(self, things: Things) -> bool:
        return things == self.role or (isinstance(things, Both) and self.role in things.parts)

    def _number(self, amount: Amount) -> int | None:
        return amount if isinstance(amount, int) else self.effect.x if amount == "x" else None

    def _shares(self, amount: Amount, divided: bool = False) -> Sequence[int]:
        """Returns each amount that this target may get, and none where that is not known."""
        number = max(self._number(amount) or 0, 0)
        is_shared = divided and len(self.effect.named) > 1
        return range(1, min(number, _MAX_DIVIDED) + 1) if is_shared else [number] * bool(number)

    def _for_player(self, part: s.Effect) -> Iterator[Move]:
        changes: list[int] = []
        match part:
            case s.Damage(amount, to, _, divided) if self._is_among(to):
                changes = [-each for each in self._shares(amount, divided)]
            case s.Lose(amount, who) if self._is_among(who):
                changes = [-each for each in self._shares(amount)]
            case s.Gain(amount, who) if self._is_among(who):
                changes = [*self._shares(amount)]
        for change in changes:
            label = f"{self.key} {'gains' if change > 0 else 'loses'} {abs(change)}"
            yield move(label, "life", player=self.key, change=change)

    def _for_permanent(self, part: s.Effect, card: Permanent) -> Iterator[Move]:
        match part:
            case s.Damage(amount, to, _, divided) if self._is_among(to):
                yield from self._damage(card, self._shares(amount, divided), is_known=self._number(amount) is not None)
            case s.Destroy(things) if self._is_among(things) and not self.state.present(card).has("indestructible"):
                yield from self._death()
            case s.Sacrifice(things) if self._is_among(things):
                yield from self._death()
            case s.Move(things, to, under=0) if self._is_among(things) and not self._returns():
                yield from _departure(self.key, to)
            case s.Apply(things, change, "turn") if self._is_among(things):
                yield from self._boost(card, change)
            case s.Counters(kind, count, on, divided) if self._is_among(on):
                for n in self._shares(count, divided):
                    label = f"{kind} counter" if n == 1 else f"{kind} counters ×{n}"
                    yield move(label, "counters", card_id=self.key, kind=kind, change=n)
            case s.Tap(things) if self._is_among(things) and not card.tapped:
                yield move("Tap", "tap", card_id=self.key, tapped=True)
            case s.Untap(things) if self._is_among(things) and card.tapped:
                yield move("Untap", "tap", card_id=self.key, tapped=False)

    def _returns(self) -> bool:
        """Says whether what the spell exiles comes back."""
        return any(isinstance(each, s.Move) and each.to == "board" for each in terms_in(self.mode))

    def _death(self) -> Iterator[Move]:
        changes = (each for each in terms_in(self.mode) if isinstance(each, s.Change))
        return _departure(self.key, "exile" if any("exiled if it dies" in c.gains for c in changes) else "graveyard")

    def _damage(self, card: Permanent, amounts: Sequence[int], *, is_known: bool) -> Iterator[Move]:
        """Damage that it survives is marked, and any other takes it off the board."""
        for damage in amounts:
            hurt = replace(card, damage=card.damage + damage)
            if card.own_counter == LOYALTY:
                yield move(f"{damage} damage", "counters", card_id=self.key, kind=LOYALTY, change=-damage)
            elif self.state.present(card).size and not has_lethal_damage(self.state, hurt):
                yield move(f"{damage} damage", "boost", card_id=self.key, damage=damage)
            else:
                yield from self._death()
        if not is_known and not self.state.present(card).has("indestructible"):
            yield from self._death()

    def _boost(self, card: Permanent, change: s.Change) -> Iterator[Move]:
        size, power, toughness = self.state.present(card).size, *map(self._number, (change.power, change.toughness))
        if power is None or toughness is None or change.base:
            return
        ability = ", ".join(each for each in change.gains if is_keyword(each) and "chosen" not in each) or None
        by = f"{power:+}/{toughness:+}".replace("-", "−") if power or toughness else ""
        if size and (label := ", ".join(filter(None, (by, ability))).capitalize()):
            yield move(label, "boost", card_id=self.key, power=power, toughness=toughness, ability=ability)
        if toughness < 0 and (not size or size[1] + toughness <= card.damage):
            yield from self._death()


def _role_of(state: State, effect: Effect, mode: s.Do, target: str, *, is_modal: bool) -> Things | None:
    """Each named target takes the first free aim that it fits. Any target of a modal spell may be this mode's."""
    free = [*places(mode)]
    for named in effect.named if target in effect.named and not (is_modal and len(free) == 1) else (target,):
        place = next((each for each in free if may_fit(state, effect.player, mode.aims[each].among, named)), None)
        if named == target:
            return None if place is None else Target(place)
        if place is not None:
            free.remove(place)
    return None


def _parts(state: State, effect: Effect, target: str) -> Iterator[tuple[str, Move]]:
    """Gives each move with the name of its part. A part's moves are different ways to do it."""
    if effect.face.is_permanent:
        if (card := state.on_board.get(target)) and not card.attached_to:
            yield "attach", move("Attach", "attach", card_id=target)
        return
    modes: tuple[s.Do, ...] = read(effect.modes)
    for number, mode in enumerate(modes):
        if role := _role_of(state, effect, mode, target, is_modal=len(modes) > 1) if target else "you":
            offers = _Offers(state, effect, mode, role, target or effect.player)
            for at, part in enumerate(mode.effects):
                yield from ((f"{number}.{at}", found) for each in possible([part]) for found in offers.moves(each))


def moves_for(state: State, effect: Effect) -> dict[str, list[Move]]:
    """Returns the moves that are still open, by target. Those for its caster are under an empty key."""
    found = {}
    for place, target in enumerate((*effect.targets, "")):
        whose = f"{effect.version}-{place if target else 'own'}"
        parts = {(f"{whose}-{name}", each.label): each for name, each in _parts(state, effect, target)}
        found[target] = [
            each._replace(action=each.action | {"step": part})
            for (part, _), each in parts.items()
            if part not in state.parts_done
        ]
    return found
