"""Changes by hand to a permanent where it lies, and counters."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.cards.abilities.keywords import keywords_among
from kitgen.game import changes
from kitgen.game.action import Action
from kitgen.game.event import Event
from kitgen.game.limits import CardId, Count, Name, Strength
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.counters import count_of, with_change
from kitgen.game.objects.permanent import Permanent, showing
from kitgen.game.objects.traits import Size
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import change, give_control, hosts_for, tap
from kitgen.game.rules.combat_damage import needing_size
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed, tidy

MAX_COUNTERS = 9999
MAX_KINDS_OF_COUNTER = 12
MAX_GAINED = 100


class CardAction(Action, frozen=True, kw_only=True):
    card_id: CardId

    def decide(self, now: Context) -> Event:
        return self.event(now, self.change(now, now.state.permanent(self.card_id)))

    def change(self, now: Context, card: Permanent) -> str:
        """Returns the event's message."""
        raise NotImplementedError


class Tap(CardAction, frozen=True, kw_only=True, tag="tap"):
    tapped: bool | None = None  # By default, the other way round.

    def change(self, now: Context, card: Permanent) -> str:
        tapped = not card.tapped if self.tapped is None else self.tapped
        tap(now, [card.card_id], tapped=tapped)
        return f"{card} {'is' if tapped != card.tapped else 'stays'} {'tapped' if tapped else 'untapped'}."


class ChangeCounters(Action, frozen=True, kw_only=True, tag="counters"):
    kind: Annotated[str, Meta(min_length=1, max_length=24)]
    change: Annotated[int, Meta(ge=-MAX_COUNTERS, le=MAX_COUNTERS)]
    card_id: CardId | None = None  # Without one, they are the player's.

    def decide(self, now: Context) -> Event:
        state, kind = now.state, tidy(self.kind).lower().replace("−", "-").replace("–", "-")
        card = state.permanent(self.card_id) if self.card_id else None
        holder = str(card or state.seated(self.player))
        counters = card.counters if card else state.counters_of(holder)
        had, after = count_of(counters, kind), with_change(counters, kind, self.change)
        if not kind or not self.change:
            raise BadInput("Give a kind of counter, and a change that is not 0.")
        if self.change < 0 and not had:
            raise NotNow(f"{holder} has no {kind} counter.")
        if had + self.change > MAX_COUNTERS or len(after) > MAX_KINDS_OF_COUNTER:
            raise BadInput(f"One holds up to {MAX_COUNTERS:,} counters each of {MAX_KINDS_OF_COUNTER} kinds.")
        by = max(self.change, -had)
        now.do(changes.Counter(card.card_id, kind, by) if card else changes.PlayerCounter(holder, kind, by))
        news = f"{'gets' if by > 0 else 'loses'} {counted(abs(by), f'{kind} counter')}"
        return self.event(now, f"{holder} {news}, now {count_of(after, kind)}.")


class Attach(CardAction, frozen=True, kw_only=True, tag="attach"):
    to: CardId | None = None  # None takes it off.

    def change(self, now: Context, card: Permanent) -> str:
        host = now.state.permanent(self.to) if self.to else None
        if host and host.card_id not in hosts_for(now.state, card):
            raise BadInput(f"{card.name} cannot be attached to itself, or to what it carries.")
        now.modify(card.card_id, attached_to=self.to or "", since=now.version)
        now.warn(host and "Static(" not in card.abilities and "Apply what it says yourselves.")
        return f"{card} is attached to {host.name if host else 'nothing'}."


class GiveControl(CardAction, frozen=True, kw_only=True, tag="control"):
    to: Name

    def change(self, now: Context, card: Permanent) -> str:
        if (to := now.state.seated(self.to)) == card.controller:
            raise NotNow(f"{to} controls {card.name} already.")
        give_control(now, card, to)
        return f"{to} gains control of {card}."


class TurnFace(CardAction, frozen=True, kw_only=True, tag="turn-face"):
    def change(self, now: Context, card: Permanent) -> str:
        if card.other_face is None:
            raise NotNow(f"{card.name} has no other face.")
        turned = change(now, card, **showing(replace(card.facts, chosen=card.other_face)), own_size=None)
        return f"{card} turns into {turned.name}."


def size_given(power: int | None, toughness: int | None) -> Size | None:
    if (power is None) != (toughness is None):
        raise BadInput("Give both power and toughness, or neither.")
    return None if power is None or toughness is None else (power, toughness)


class SetSize(CardAction, frozen=True, kw_only=True, tag="set-size"):
    power: Strength | None = None
    toughness: Strength | None = None

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """Only the table knows the size, so a screen asks for one in place of the move's."""
        for card in needing_size(view.state, view.state.attack):
            yield move(
                f"How big is {card} now, before counters?", "set-size", card_id=card.card_id, power=1, toughness=1
            )

    def change(self, now: Context, card: Permanent) -> str:
        size = change(now, card, own_size=size_given(self.power, self.toughness)).own_size
        return f"{card} is {f'{size[0]}/{size[1]}' if size else 'its printed size'}, before counters."


def boost(now: Context, card: Permanent, by: Size, gained: tuple[str, ...], damage: int) -> list[str]:
    """Changes it until the turn ends. Returns each part of that in words, to follow its name."""
    news = [f"gets {by[0]:+}/{by[1]:+} this turn".replace("-", "−")] if any(by) else []
    news += [f"has {listed(gained)} this turn"] if gained else []
    news += [f"takes {damage} damage"] if damage else []
    if not news:
        raise BadInput("Give a change of power or toughness, some damage or an ability.")
    if len(card.gained + gained) > MAX_GAINED:
        raise BadInput(f"One gains up to {MAX_GAINED} abilities in a turn.")
    now.modify(card.card_id, boost=(card.boost[0] + by[0], card.boost[1] + by[1]), gained=card.gained + gained)
    now.do(*([changes.Damage(card.card_id, damage)] if damage else []))
    return news


class Boost(CardAction, frozen=True, kw_only=True, tag="boost"):
    power: Strength = 0
    toughness: Strength = 0
    damage: Count = 0
    ability: Name | None = None

    def change(self, now: Context, card: Permanent) -> str:
        gained = keywords_among(tidy(self.ability or "").lower())
        if self.ability and not gained:
            raise BadInput(f"“{tidy(self.ability)}” is no keyword that the helper knows. Put it in a note instead.")
        return f"{card} {listed(boost(now, card, (self.power, self.toughness), gained, self.damage))}."


class Note(CardAction, frozen=True, kw_only=True, tag="note"):
    text: Annotated[str, Meta(max_length=60)] = ""

    def change(self, now: Context, card: Permanent) -> str:
        now.modify(card.card_id, note=(text := tidy(self.text)))
        return f"{card}: “{text}”." if text else f"{card} loses its note."


ACTIONS = (Tap, ChangeCounters, Attach, GiveControl, TurnFace, SetSize, Boost, Note)
