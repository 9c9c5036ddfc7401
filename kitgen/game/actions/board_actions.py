"""Changes to a permanent where it lies, counters, and the end of a turn."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.cards.abilities.grants import NO_GRANT, grant_in
from kitgen.cards.abilities.keywords import keywords_among
from kitgen.game.action import Action, Context
from kitgen.game.limits import Name
from kitgen.game.objects.counters import count_of, with_change
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed, tidy

MAX_COUNTERS = 9999
MAX_KINDS_OF_COUNTER = 12
MAX_GAINED = 20
MAX_SIZE = 999

Size = Annotated[int, Meta(ge=-MAX_SIZE, le=MAX_SIZE)]
Count = Annotated[int, Meta(ge=0, le=9999)]


class BoardAction(Action, frozen=True, kw_only=True):
    def check_timing(self, state: State) -> None:
        super().check_timing(state)
        state.check_board_may_change()


def whose(permanent: Permanent) -> str:
    return f"{permanent.player}'s {permanent.name}"


class CardEvent(Event, frozen=True, kw_only=True):
    card_id: str

    def changed(self, permanent: Permanent) -> Permanent:
        raise NotImplementedError

    def apply(self, state: State) -> State:
        return state.with_permanents(self.changed(state.permanent(self.card_id)))


class CardAction(BoardAction, frozen=True, kw_only=True):
    card_id: CardId


class Tapped(CardEvent, frozen=True, kw_only=True, tag="tap"):
    tapped: bool

    def changed(self, permanent: Permanent) -> Permanent:
        return replace(permanent, tapped=self.tapped)


class Tap(CardAction, frozen=True, kw_only=True, tag="tap"):
    tapped: bool | None = None  # By default, the other way round.

    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        tapped = not card.tapped if self.tapped is None else self.tapped
        message = f"{whose(card)} {'is' if tapped != card.tapped else 'stays'} {'tapped' if tapped else 'untapped'}."
        return Tapped(player=self.actor(now.state), card_id=card.card_id, tapped=tapped, message=message)


class AllUntapped(Event, frozen=True, kw_only=True, tag="untap-all"):
    player: str

    def apply(self, state: State) -> State:
        return state.with_untapped(self.player)


class UntapAll(BoardAction, frozen=True, kw_only=True, tag="untap-all"):
    def decide(self, now: Context) -> Event:
        player = now.state.seated(self.player)
        return AllUntapped(player=player, message=f"{player} untaps.")


class CountersChanged(Event, frozen=True, kw_only=True, tag="counters"):
    card_id: str | None
    kind: str
    change: int

    def apply(self, state: State) -> State:
        if self.card_id is None:
            return state.with_counters(self.player or "", self.kind, self.change)
        card = state.permanent(self.card_id)
        return state.with_permanents(replace(card, counters=with_change(card.counters, self.kind, self.change)))


class ChangeCounters(BoardAction, frozen=True, kw_only=True, tag="counters"):
    kind: Annotated[str, Meta(min_length=1, max_length=24)]
    change: Annotated[int, Meta(ge=-MAX_COUNTERS, le=MAX_COUNTERS)]
    card_id: CardId | None = None  # Without one, they are the player's.

    def decide(self, now: Context) -> Event:
        state, kind = now.state, tidy(self.kind).lower().replace("−", "-").replace("–", "-")
        card = state.permanent(self.card_id) if self.card_id else None
        player = self.actor(state) if card else state.seated(self.player)
        holder, counters = (whose(card), card.counters) if card else (player, state.counters_of(player or ""))
        had = count_of(counters, kind)
        if not kind or not self.change:
            raise BadInput("Give a kind of counter, and a change that is not 0.")
        if self.change < 0 and not had:
            raise NotNow(f"{holder} has no {kind} counter.")
        after = with_change(counters, kind, self.change)
        if had + self.change > MAX_COUNTERS or len(after) > MAX_KINDS_OF_COUNTER:
            raise BadInput(f"One holds up to {MAX_COUNTERS:,} counters each of {MAX_KINDS_OF_COUNTER} kinds.")
        change = max(self.change, -had)
        news = f"{'gets' if change > 0 else 'loses'} {counted(abs(change), f'{kind} counter')}"
        message = f"{holder} {news}, now {count_of(after, kind)}."
        return CountersChanged(player=player, card_id=self.card_id, kind=kind, change=change, message=message)


class Attached(CardEvent, frozen=True, kw_only=True, tag="attach"):
    to: str

    def changed(self, permanent: Permanent) -> Permanent:
        return replace(permanent, attached_to=self.to)


class Attach(CardAction, frozen=True, kw_only=True, tag="attach"):
    to: CardId | None = None  # None takes it off.

    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        host = below = now.state.permanent(self.to) if self.to else None
        while below and below != card:
            below = now.state.permanent(below.attached_to) if below.attached_to else None
        if below:
            raise BadInput(f"{card.name} cannot be attached to itself, or to what it carries.")
        message = f"{whose(card)} is attached to {host.name if host else 'nothing'}."
        message += " Apply what it says yourselves." if host and grant_in(card.face.text) == NO_GRANT else ""
        return Attached(player=self.actor(now.state), card_id=card.card_id, to=self.to or "", message=message)


class ControlGiven(CardEvent, frozen=True, kw_only=True, tag="control"):
    to: str

    def changed(self, permanent: Permanent) -> Permanent:
        return replace(permanent.out_of_combat(), player=self.to)


class GiveControl(CardAction, frozen=True, kw_only=True, tag="control"):
    to: Name

    def decide(self, now: Context) -> Event:
        card, to = now.state.permanent(self.card_id), now.state.seated(self.to)
        if to == card.player:
            raise NotNow(f"{to} controls {card.name} already.")
        message = f"{to} gains control of {whose(card)}."
        return ControlGiven(player=self.actor(now.state), card_id=card.card_id, to=to, message=message)


class FaceTurned(CardEvent, frozen=True, kw_only=True, tag="turn-face"):
    face: int

    def changed(self, permanent: Permanent) -> Permanent:
        assert permanent.facts
        facts = replace(permanent.facts, chosen=self.face)
        return replace(permanent, facts=facts, name=facts.face.name, own_size=None).with_own_counters()


def other_face(permanent: Permanent) -> int | None:
    """An Adventure is a second face too, but no permanent."""
    facts = permanent.facts
    others = (place for place, face in enumerate(facts.faces) if face.is_permanent) if facts else ()
    return next((place for place in others if facts and place != facts.chosen), None)


class TurnFace(CardAction, frozen=True, kw_only=True, tag="turn-face"):
    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        if not card.facts or (face := other_face(card)) is None:
            raise NotNow(f"{card.name} has no other face.")
        message = f"{whose(card)} turns into {card.facts.faces[face].name}."
        return FaceTurned(player=self.actor(now.state), card_id=card.card_id, face=face, message=message)


class SizeSet(CardEvent, frozen=True, kw_only=True, tag="set-size"):
    size: tuple[int, int] | None

    def changed(self, permanent: Permanent) -> Permanent:
        return replace(permanent, own_size=self.size)


class SetSize(CardAction, frozen=True, kw_only=True, tag="set-size"):
    power: Size | None = None
    toughness: Size | None = None

    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        size = None if self.power is None or self.toughness is None else (self.power, self.toughness)
        if size is None and (self.power, self.toughness) != (None, None):
            raise BadInput("Give both power and toughness, or neither for the printed size.")
        message = f"{whose(card)} is {f'{size[0]}/{size[1]}' if size else 'its printed size'}, before counters."
        return SizeSet(player=self.actor(now.state), card_id=card.card_id, size=size, message=message)


class Boosted(CardEvent, frozen=True, kw_only=True, tag="boost"):
    by: tuple[int, int]
    damage: int = 0
    gained: tuple[str, ...] = ()

    def changed(self, permanent: Permanent) -> Permanent:
        boost = permanent.boost[0] + self.by[0], permanent.boost[1] + self.by[1]
        gained = tuple(dict.fromkeys(permanent.gained + self.gained))
        return replace(permanent, boost=boost, gained=gained, damage=permanent.damage + self.damage)


def told_for_turn(power: int, toughness: int, gained: tuple[str, ...], damage: int) -> list[str]:
    """Each part of a change that lasts for the turn, to follow a name."""
    news = [f"gets {power:+}/{toughness:+} this turn".replace("-", "−")] if power or toughness else []
    news += [f"has {listed(gained)} this turn"] if gained else []
    news += [f"takes {damage} damage"] if damage else []
    if not news:
        raise BadInput("Give a change of power or toughness, some damage or an ability.")
    return news


class Boost(CardAction, frozen=True, kw_only=True, tag="boost"):
    power: Size = 0
    toughness: Size = 0
    damage: Count = 0
    ability: Name | None = None

    def decide(self, now: Context) -> Event:
        card, by = now.state.permanent(self.card_id), (self.power, self.toughness)
        gained = keywords_among(tidy(self.ability or "").lower())
        if self.ability and not gained:
            raise BadInput(f"“{tidy(self.ability)}” is no keyword that the helper knows. Put it in a note instead.")
        if len({*card.gained, *gained}) > MAX_GAINED:
            raise BadInput(f"One gains up to {MAX_GAINED} keywords in a turn.")
        message = f"{whose(card)} {listed(told_for_turn(*by, gained, self.damage))}."
        player = self.actor(now.state)
        return Boosted(player=player, card_id=card.card_id, by=by, damage=self.damage, gained=gained, message=message)


class Noted(CardEvent, frozen=True, kw_only=True, tag="note"):
    text: str

    def changed(self, permanent: Permanent) -> Permanent:
        return replace(permanent, note=self.text)


class Note(CardAction, frozen=True, kw_only=True, tag="note"):
    text: Annotated[str, Meta(max_length=60)] = ""

    def decide(self, now: Context) -> Event:
        card, text = now.state.permanent(self.card_id), tidy(self.text)
        message = f"{whose(card)}: “{text}”." if text else f"{whose(card)} loses its note."
        return Noted(player=self.actor(now.state), card_id=card.card_id, text=text, message=message)


class TurnEnded(Event, frozen=True, kw_only=True, tag="end-turn"):
    active: str

    def apply(self, state: State) -> State:
        return state.with_turn_of(self.active)


class EndTurn(BoardAction, frozen=True, kw_only=True, tag="end-turn"):
    turn: int | None = None

    def decide(self, now: Context) -> Event:
        state = now.state
        state.check_turn_may_end(self.turn)
        active = state.next_player
        return TurnEnded(player=self.actor(state), active=active, message=f"Turn {state.turn + 1} is {active}'s.")


class TurnGiven(Event, frozen=True, kw_only=True, tag="whose-turn"):
    player: str

    def apply(self, state: State) -> State:
        return state.with_active(self.player)


class GiveTurn(BoardAction, frozen=True, kw_only=True, tag="whose-turn"):
    def decide(self, now: Context) -> Event:
        player = now.state.seated(self.player)
        message = f"It is {player}'s turn." if now.state.first_is_settled else f"{player} goes first."
        return TurnGiven(player=player, message=message)


ACTIONS = (Tap, UntapAll, ChangeCounters, Attach, GiveControl, TurnFace, SetSize, Boost, Note, EndTurn, GiveTurn)
EVENTS = (
    *(Tapped, AllUntapped, CountersChanged, Attached, ControlGiven, FaceTurned, SizeSet, Boosted, Noted),
    *(TurnEnded, TurnGiven),
)
