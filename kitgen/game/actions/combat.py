"""Declaring attackers and blockers, and dealing their damage."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.game.action import Action
from kitgen.game.event import Event
from kitgen.game.limits import MAX_BLOCKERS, CardId, Count, Name
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.fight import Fight, without
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import change, tap
from kitgen.game.rules.combat_damage import Combat, needing_size
from kitgen.game.rules.declaring import attack_reminder, block_reminder, may_fight, planeswalkers
from kitgen.game.rules.melee import Melee
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed


def _with_fight(now: Context, fight: Fight) -> None:
    now.update(attack=tuple(({each.attacker: each for each in now.state.attack} | {fight.attacker: fight}).values()))


class Declaring(Action, frozen=True, kw_only=True):
    card_id: CardId

    @classmethod
    def why_not_with(cls, state: State, card: Permanent) -> str | None:
        return f"{card.name} is in this combat already." if card.card_id in state.fights else None

    @classmethod
    def free(cls, view: SeatView) -> list[Permanent]:
        own = (each for each in view.state.board if view.acts_for(each.controller))
        own = (each for each in own if may_fight(each) or "Creature" in view.state.present(each).types)
        return [each for each in own if not cls.why_not_with(view.state, each)]

    def declared(self, now: Context) -> Permanent:
        card = now.state.permanent(self.card_id)
        if why := self.why_not_with(now.state, card):
            raise NotNow(why)
        return card


class Attack(Declaring, frozen=True, kw_only=True, tag="attack"):
    against: Name | None = None  # A player, or a planeswalker's id.

    @classmethod
    def why_not_with(cls, state: State, card: Permanent) -> str | None:
        if state.attacking_player not in (None, card.controller):
            return f"{state.attacking_player} is attacking. Finish that combat, or withdraw from it, first."
        return super().why_not_with(state, card)

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """A creature that its caster attacks with resolves first."""
        state, walkers = view.state, planeswalkers(view.state)
        spells = [top.card for top in state.stack[-1:] if top.card.controller == view.seat and not top.waits]
        hasty = [each for each in spells if each.is_a("Creature") and not cls.why_not_with(state, each)]
        for card in (*cls.free(view), *hasty):
            foes = state.opponents(card.controller)
            aims = [(key, str(each)) for key, each in walkers.items() if each.controller in foes]
            for aim, name in (*zip(foes, foes, strict=True), *aims):
                yield move(f"Attack {name}", "attack", card_id=card.card_id, against=aim)

    def decide(self, now: Context) -> Event:
        card, walker = self.declared(now), planeswalkers(now.state).get(self.against or "")
        against = now.state.opponent(card.controller, walker.controller if walker else self.against)
        _with_fight(now, Fight(card.card_id, against, walker.card_id if walker else ""))
        card = change(now, card)
        tap(now, [] if now.state.present(card).has("vigilance") else [card.card_id])
        now.update(just_cast=())
        return self.event(now, f"{card.name} attacks {walker or against}.{attack_reminder(now.state, card)}")


class Block(Declaring, frozen=True, kw_only=True, tag="block"):
    attacker_id: CardId | None = None

    @classmethod
    def why_not_against(cls, state: State, card: Permanent, fight: Fight) -> str | None:
        if fight.against != card.controller:
            name = state.on_board[fight.attacker].name
            return f"{name} attacks {fight.against}, so only {fight.against}'s creatures can block it."
        return f"An attacker takes up to {MAX_BLOCKERS} blockers." if len(fight.blockers) == MAX_BLOCKERS else None

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        state = view.state
        for card in cls.free(view) if state.attack else ():
            for fight in (each for each in state.attack if not cls.why_not_against(state, card, each)):
                label = f"Block {state.on_board[fight.attacker].name}"
                yield move(label, "block", card_id=card.card_id, attacker_id=fight.attacker)

    def decide(self, now: Context) -> Event:
        card, attack = self.declared(now), now.state.attack
        fights = [each for each in attack if each.attacker == self.attacker_id]
        fights += [] if self.attacker_id else [each for each in attack if each.against == card.controller]
        if not fights:
            raise NotNow(f"That is not attacking {card.controller}." if attack else "Nothing is attacking.")
        if len(fights) > 1:
            raise BadInput("Say which attacker it blocks, by “attacker_id”.")
        if why := self.why_not_against(now.state, card, fight := fights[0]):
            raise NotNow(why)
        _with_fight(now, replace(fight, blockers=(*fight.blockers, card.card_id), is_blocked=True, amounts=()))
        card, attacker = change(now, card), now.state.on_board[fight.attacker]
        return self.event(now, f"{card.name} blocks {attacker.name}.{block_reminder(now.state, card, attacker)}")


class Withdraw(Action, frozen=True, kw_only=True, tag="withdraw"):
    """Takes a declaration back, so an attacker untaps, and one that loses its last blocker is unblocked."""

    card_id: CardId

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        own = (each for each in view.state.fights if view.acts_for(view.state.on_board[each].controller))
        return (move("Stay out of combat", "withdraw", card_id=each) for each in own)

    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        if not (fight := now.state.fights.get(card.card_id)):
            raise NotNow(f"{card.name} is not in combat.")
        now.update(attack=without(now.state.attack, card.card_id))
        if fight.attacker == card.card_id:
            tap(now, [card.card_id], tapped=False)
        elif fight.blockers == (card.card_id,):
            _with_fight(now, replace(fight, blockers=(), is_blocked=False, amounts=()))
        return self.event(now, f"{card.name} stays out of combat.")


class Divide(Action, frozen=True, kw_only=True, tag="divide"):
    """Says how an attacker's first damage is shared among its blockers (510.1c). The rest tramples over."""

    card_id: CardId
    amounts: Annotated[tuple[Count, ...], Meta(max_length=MAX_BLOCKERS)]

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """Each puts lethal damage on one blocker first."""
        state = view.state
        own = (each for each in state.attack if view.acts_for(state.on_board[each.attacker].controller))
        for fight in (each for each in own if len(each.blockers) > 1 and not needing_size(state, [each])):
            melee = Melee.of(state, fight).as_blocked()
            targets, power = melee.targets(0), melee.fighters[0].power
            for first in targets if len(targets) > 1 and power else ():
                amounts = melee.division(0, power, sorted(targets, key=lambda at: at != first))
                label = f"{melee.fighters[first].card.name} first"
                yield move(label, "divide", card_id=fight.attacker, amounts=tuple(amounts[at] for at in targets))

    def decide(self, now: Context) -> Event:
        card, fight = now.state.permanent(self.card_id), now.state.fights.get(self.card_id)
        if not fight or fight.attacker != card.card_id or not fight.blockers:
            raise NotNow(f"{card.name} is not attacking into a blocker.")
        melee = Melee.of(now.state, fight).as_blocked()
        names, power = [melee.fighters[at].card.name for at in melee.targets(0)], melee.fighters[0].power
        if not melee.may_divide(self.amounts, power):
            rest = ", or lethal damage for each" if melee.reaches_player(0) else ""
            raise BadInput(f"Give an amount for each of {listed(names)}: {power} in all{rest}.")
        _with_fight(now, replace(fight, amounts=self.amounts))
        shares = listed(f"{amount} to {name}" for amount, name in zip(self.amounts, names, strict=True))
        return self.event(now, f"{card.name} will deal {shares}.")


class DealDamage(Action, frozen=True, kw_only=True, tag="damage"):
    dealt: bool = True  # False ends the combat, and leaves its outcome to the table.

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        if view.state.attack:
            yield from [] if needing_size(view.state, view.state.attack) else [move("Deal damage", "damage")]
            yield move("No damage", "damage", dealt=False)

    def decide(self, now: Context) -> Event:
        if not now.state.attack:
            raise NotNow("Nothing is attacking.")
        combat = Combat(now.state, now.state.attack if self.dealt else ()).run()
        combat.deal(now)
        now.update(attack=())
        return self.event(now, f"Combat: {combat}" if self.dealt else "The combat ends with no damage.")


ACTIONS = (Attack, Block, Withdraw)
DAMAGE_ACTIONS = (Divide, DealDamage)  # For a variant in which a strike deals its power.
