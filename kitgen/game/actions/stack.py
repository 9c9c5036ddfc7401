"""What the table does with a spell that waits on the stack."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.cards.abilities.outline import spell_modes
from kitgen.cards.abilities.reading import is_read
from kitgen.game.action import Action
from kitgen.game.changes import Push
from kitgen.game.dealing.piles import Zone
from kitgen.game.event import Event
from kitgen.game.limits import CardId, Targets, X
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.permanent import printed_script
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import NotNow
from kitgen.game.rules import targets as aiming
from kitgen.game.rules.board import leave
from kitgen.game.rules.paying import pay, untapped_lands
from kitgen.game.rules.stack import remove, resolve
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput


class StackAction(Action, frozen=True, kw_only=True):
    """It names its spell by id or by number. By default that is the top one."""

    MOVES_ON = False

    card_id: CardId | None = None
    spell: int | None = None

    def chosen(self, state: State) -> Spell[Any]:
        for each in reversed(state.stack):
            if self.card_id in (None, each.card.card_id) and self.spell in (None, each.card.number):
                return each
        raise NotNow("That spell is no longer on the stack." if state.stack or self.card_id else "The stack is empty.")

    def top(self, state: State) -> Spell[Any]:
        if (spell := self.chosen(state)) is not state.stack[-1]:
            raise NotNow(f"{state.stack[-1]} is on top of the stack.")
        return spell


class Resolve(StackAction, frozen=True, kw_only=True, tag="resolve"):
    """With `anyway` it resolves though the helper finds no legal target."""

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        for top in view.state.stack[-1:]:
            yield move(
                "Fizzle" if aiming.has_lost_targets(view.state, top) else "Resolve", "resolve", card_id=top.card.card_id
            )

    def decide(self, now: Context) -> Event:
        spell = self.top(now.state)
        fate = "resolves" if resolve(now, spell, anyway=self.anyway) else "fizzles, as it has no legal target"
        return self.event(now, f"{spell} {fate}.")


class Wait(StackAction, frozen=True, kw_only=True, tag="wait"):
    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        return (move("Wait", "wait", card_id=top.card.card_id) for top in view.state.stack[-1:] if not top.waits)

    def decide(self, now: Context) -> Event:
        name, player = self.chosen(now.state).card.name, self.player and now.state.seated(self.player)
        now.do(*(Push(replace(each, waits=True)) for each in now.state.stack if not each.waits))
        return self.event(now, f"{player or 'The table'} says wait: {name} stays on the stack.")


class CounterSpell(StackAction, frozen=True, kw_only=True, tag="counter"):
    MOVES_ON = True  # So one tap both resolves a counterspell and counters its target.

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        for card_id in reversed(view.state.just_cast):
            yield move(f"{view.state.on_board[card_id].name} is countered", "counter", card_id=card_id)

    def takes_back(self, card_id: str) -> bool:
        return self.card_id in (None, card_id) and self.spell is None

    def decide(self, now: Context) -> Event:
        if self.card_id in now.state.just_cast:
            leave(now, card := now.state.on_board[self.card_id], Zone.GRAVEYARD)
            return self.event(now, f"{card} is countered.")
        remove(now, spell := self.chosen(now.state))
        return self.event(now, f"{spell} is countered.")


class Fizzle(StackAction, frozen=True, kw_only=True, tag="fizzle"):
    def decide(self, now: Context) -> Event:
        remove(now, spell := self.chosen(now.state))
        return self.event(now, f"{spell} fizzles.")


def return_to_hand(now: Context, spell: Spell) -> str:
    remove(now, spell, Zone.HAND)
    fate = (
        "is gone, as a copy is no card" if spell.is_copy else "is exiled" if spell.is_flashback else "returns to hand"
    )
    return f"{spell} {fate}."


class Return(StackAction, frozen=True, kw_only=True, tag="return"):
    def decide(self, now: Context) -> Event:
        return self.event(now, return_to_hand(now, self.chosen(now.state)))


def aim_moves(state: State, spell: Spell) -> Iterator[Move]:
    """A spell that the helper cannot read may be aimed at anything."""
    card = spell.card
    targets = aiming.choices(state, card.controller, card.facts, card.card_id)
    if not targets and not card.face.is_permanent and not is_read(spell_modes(printed_script(card.facts))):
        targets = (tuple(each for each in (*state.in_play, *state.names) if each != card.card_id),)
    if targets and targets[0]:
        yield move("Aim", "aim", card_id=card.card_id)._replace(targets=targets)


class Aim(StackAction, frozen=True, kw_only=True, tag="aim"):
    """Gives a spell all of its targets."""

    targets: Targets = ()

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """It is for a spell that was cast with none, as a call is."""
        for top in view.state.stack[-1:]:
            yield from () if top.targets else aim_moves(view.state, top)

    def decide(self, now: Context) -> Event:
        spell, targets = self.chosen(now.state), aiming.checked(now.state, self.targets)
        if spell.card.card_id in targets:
            raise BadInput("A spell cannot target itself.")
        now.do(Push(replace(spell, targets=targets, lost=())))
        return self.event(now, f"{spell} targets {aiming.named(now.state, targets) or 'nothing'}.")


def _needs_x(spell: Spell) -> bool:
    return spell.x is None and "{X}" in spell.cost


class ChooseX(StackAction, frozen=True, kw_only=True, tag="choose-x"):
    """It is for a spell that was cast with no X, and pays for that."""

    x: X

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        for spell in (each for each in view.state.stack if _needs_x(each) and view.acts_for(each.card.controller)):
            most = len(untapped_lands(view.state, spell.card.controller)) // spell.cost.count("{X}")
            yield from (move(str(x), "choose-x", card_id=spell.card.card_id, x=x) for x in range(most + 1))

    def decide(self, now: Context) -> Event:
        if not _needs_x(spell := self.chosen(now.state)):
            raise NotNow(f"{spell} has no X left to choose.")
        pay(now, spell.card.controller, "{X}" * spell.cost.count("{X}"), self.x)
        now.do(Push(replace(spell, x=self.x)))
        return self.event(now, f"X is {self.x} for {spell}.")


class Done(Action, frozen=True, kw_only=True, tag="done"):
    """The screens send it to put away a resolved spell's buttons."""

    MOVES_ON = False

    def decide(self, now: Context) -> Event:
        return self.event(
            now, f"{now.state.seated(self.player) if self.player else 'The table'} is done with the spell."
        )


ACTIONS = (Resolve, Wait, CounterSpell, Fizzle, Return, Aim, ChooseX, Done)
