"""The ways to name a card."""

from typing import Annotated, ClassVar

from msgspec import Meta, field

from kitgen.cards.card import CARD_TYPES
from kitgen.game.action import Action
from kitgen.game.actions.playing import X
from kitgen.game.limits import MAX_NAME_LENGTH, Name
from kitgen.game.state import CardId, Event
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy
from kitgen.variants.mental.dealt_calls import call_from_card
from kitgen.variants.mental.ledger import How, MentalState
from kitgen.variants.mental.physical import read_physical
from kitgen.variants.mental.referee import Now, referee
from kitgen.variants.mental.rules import CallingRules

_Text = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None


class Naming(Action[CallingRules, MentalState], frozen=True, kw_only=True):
    HOW: ClassVar[How]

    card_id: CardId | None = None

    def judged(
        self, now: Now, name: str | None, physical: str = "", types: tuple[str, ...] = (), x: int = 0
    ) -> Event[MentalState]:
        player = now.state.seated(self.player)
        if now.dealer or self.card_id:
            return call_from_card(now, player, self.HOW, name, self.card_id, x)
        return referee(now, player, self.HOW, name or "", read_physical(tidy(physical), now), types)


class Call(Naming, frozen=True, kw_only=True, tag="call"):
    HOW = How.HAND

    name: Name
    physical: _Text = field(name="from", default=None)
    x: X = 0

    def decide(self, now: Now) -> Event[MentalState]:
        return self.judged(now, self.name, self.physical or "", x=self.x)


class PlayAsPrinted(Naming, frozen=True, kw_only=True, tag="play-as-printed"):
    HOW = How.PRINTED

    name: Name | None = None

    def decide(self, now: Now) -> Event[MentalState]:
        return self.judged(now, self.name)


class NameLand(Naming, frozen=True, kw_only=True, tag="name-land"):
    HOW = How.LAND

    name: Name

    def decide(self, now: Now) -> Event[MentalState]:
        return self.judged(now, self.name)


class CallAnew(Call, frozen=True, kw_only=True, tag="call-anew"):
    HOW = How.GRAVEYARD

    printed_type: _Text = None

    def decide(self, now: Now) -> Event[MentalState]:
        types = tuple((self.printed_type or "").title().split())
        if not set(types) <= set(CARD_TYPES):
            raise BadInput(f"The printed type is {listed(CARD_TYPES, 'or').lower()}.")
        return self.judged(now, self.name, self.physical or "", types)


class CallFromGraveyard(Call, frozen=True, kw_only=True, tag="call-from-graveyard"):
    HOW = How.GRAVEYARD_ABILITY


class CallForAbility(Call, frozen=True, kw_only=True, tag="call-for-ability"):
    HOW = How.HAND_ABILITY
