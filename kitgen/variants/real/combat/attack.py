"""An attack: declaring it by creatures' numbers, bribing an attacker, and rolling it or a fight outside combat."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.game.actions import combat
from kitgen.game.changes import Life
from kitgen.game.event import Event
from kitgen.game.limits import CardId
from kitgen.game.moves import Move, move
from kitgen.game.objects.fight import Fight, without
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import give_control
from kitgen.game.rules.combat_damage import needing_size, who_has_left
from kitgen.game.rules.declaring import may_fight
from kitgen.game.rules.melee import Kind
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat.rolling import RolledCombat
from kitgen.variants.real.combat.throws import DiceSource, RollingAction
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealContext, RealView
from kitgen.variants.real.state import RealState, Report, ReportLine
from kitgen.variants.real.turns import note_move


def _id_of(state: RealState, number: int | None, card_id: str) -> str:
    if (number is None) == (not card_id):
        raise BadInput("Name the creature by its number or by its “card_id”, and not by both.")
    return card_id or state.at_hand(number or 0).card_id


def _why_no_fight(state: RealState, card: Creature) -> str | None:
    if card.face_down and not card.own_size:
        return "Turn that card up first, from its tile."
    return (
        state.why_absent(card)
        if may_fight(card) or "Creature" in state.present(card).types
        else f"{card.name} is not a creature. If it has become one, set its size."
    )


class Attack(combat.Attack, frozen=True, kw_only=True, tag="attack"):
    card_id: CardId = ""
    creature: int | None = None

    @classmethod
    def why_not_with(cls, state: Any, card: Any) -> str | None:
        why = card.card_id in state.on_board and _why_no_fight(state, card)
        was_bribed = card.card_id in state.bribed and f"{card.name} was bribed in this combat."
        return why or super().why_not_with(state, card) or was_bribed or None

    def decide(self, now: AnyContext) -> Event:
        card_id = _id_of(now.state, self.creature, self.card_id)
        note_move(now, now.state.permanent(card_id).controller)
        return combat.Attack.decide(replace(self, card_id=card_id), now)


class Block(combat.Block, frozen=True, kw_only=True, tag="block"):
    card_id: CardId = ""
    creature: int | None = None
    attacker: int | None = None

    @classmethod
    def why_not_with(cls, state: Any, card: Any) -> str | None:
        return _why_no_fight(state, card) or super().why_not_with(state, card)

    @classmethod
    def why_not_against(cls, state: Any, card: Any, fight: Fight) -> str | None:
        was_bribed = (
            fight.attacker in state.bribed and f"{state.on_board[fight.attacker].name} was left unblocked for a bribe."
        )
        return super().why_not_against(state, card, fight) or was_bribed or None

    def decide(self, now: AnyContext) -> Event:
        state, newest = now.state, now.state.attack[-1].attacker if now.state.attack else None
        attacker_id = self.attacker_id or (newest if self.attacker is None else state.creature(self.attacker).card_id)
        return combat.Block.decide(
            replace(self, card_id=_id_of(state, self.creature, self.card_id), attacker_id=attacker_id), now
        )


class Withdraw(combat.Withdraw, frozen=True, kw_only=True, tag="withdraw"):
    card_id: CardId = ""
    creature: int | None = None

    def decide(self, now: AnyContext) -> Event:
        return combat.Withdraw.decide(replace(self, card_id=_id_of(now.state, self.creature, self.card_id)), now)


def _why_no_bribe(state: RealState, fight: Fight) -> str | None:
    name = state.on_board[fight.attacker].name
    if out := who_has_left(state, fight):
        return f"{out} is out: {state.why_out(out)}."
    if fight.is_blocked:
        return f"{name} is blocked. Only an unblocked attacker can be bribed."
    return f"{name} has had its one bribe of this combat." if fight.attacker in state.bribed else None


class Bribe(RollingAction, frozen=True, kw_only=True, tag="bribe"):
    creature: int

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        for fight in (each for each in view.state.attack if view.acts_for(each.against)):
            if not _why_no_bribe(view.state, fight):
                yield move("Bribe", "bribe", creature=view.state.on_board[fight.attacker].number)

    def play(self, now: RealContext, dice_source: DiceSource) -> Event:
        state, card = now.state, now.state.creature(self.creature)
        if not (fight := state.fights.get(card.card_id)) or fight.attacker != card.card_id:
            raise NotNow(f"{card.name} is not attacking.")
        if why := _why_no_bribe(state, fight):
            raise NotNow(why)
        faces = dice_source.throw(f"{(player := fight.against)}'s bribe for {card.name}", 2, 6)
        won = (total := sum(faces)) in now.rules.winning_bribes
        stopped = won or total in now.rules.stopping_bribes
        now.do(Life(player, -total))
        now.update(
            bribed=(*state.bribed, card.card_id),
            attack=without(state.attack, card.card_id) if stopped else state.attack,
        )
        if won:
            give_control(now, card, player)
        outcome = (
            f"{card.name} leaves combat{f' and joins {player}' if won else ''}."
            if stopped
            else f"{card.name} attacks on."
        )
        lines = (ReportLine("life", f"{player} loses {total} life.", faces), ReportLine("outcome", outcome))
        message, report = (
            f"{player} pays a bribe of {total} life. {outcome}",
            Report(f"{player} bribes {card.name}", lines),
        )
        return self.reported(
            now, message, (report,), player=player, creature=card.number, total=total, stopped=stopped, won=won
        )


class _Fighting(RollingAction, frozen=True, kw_only=True):
    def fought(self, now: RealContext, rolled: RolledCombat, title: str) -> Event:
        rolled.run().deal(now)
        now.update(deaths=(*now.state.deaths, *rolled.deaths))
        counts = {"life_lost": +rolled.lost, "life_gained": +rolled.gained, "poison": +rolled.poison}
        return self.reported(
            now, f"{title}: {rolled}", rolled.reports, **{key: dict(each) for key, each in counts.items()}
        )


class RollAttack(_Fighting, frozen=True, kw_only=True, tag="fight"):
    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        if (attack := view.state.attack) and not needing_size(view.state, attack):
            yield move("Roll", "fight")
            real_dice = not view.state.uses_real_dice
            yield move("Use real dice" if real_dice else "Roll for me", "fight", real_dice=real_dice)

    def play(self, now: RealContext, dice_source: DiceSource) -> Event:
        if (player := now.state.attacking_player) is None:
            raise NotNow("Nothing is attacking.")
        event = self.fought(
            now, RolledCombat(now.state, now.state.attack, now.rules, dice_source), f"{player}'s attack"
        )
        now.update(attack=(), active=player, turn_of=player, moved_on=None, before_move={})
        return event


class Duel(_Fighting, frozen=True, kw_only=True, tag="duel"):
    creature: int
    target: int
    bite: bool = False  # The target does not strike back.

    def play(self, now: RealContext, dice_source: DiceSource) -> Event:
        creature, target = now.state.at_hand(self.creature), now.state.at_hand(self.target)
        if creature == target:
            raise BadInput(f"{creature.name} needs another creature to {'bite' if self.bite else 'fight'}.")
        fight = Fight(creature.card_id, target.controller, blockers=(target.card_id,), is_blocked=True)
        rolled = RolledCombat(now.state, [fight], now.rules, dice_source, Kind.BITE if self.bite else Kind.FIGHT)
        return self.fought(now, rolled, f"{creature.name} {'bites' if self.bite else 'fights'} {target.name}")


ACTIONS = (Attack, Block, Withdraw, Bribe, RollAttack, Duel)
