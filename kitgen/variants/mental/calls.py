"""The ways to name a card."""

from typing import Annotated

from msgspec import Meta, field

from kitgen.cards.card import CARD_TYPES
from kitgen.errors import BadInput
from kitgen.variants.engine.model import MAX_NAME_LENGTH, Action, Event, Name
from kitgen.variants.mental.ledger import How, MentalState
from kitgen.variants.mental.referee import Now, referee
from kitgen.variants.mental.rules import CallingRules
from kitgen.words import listed

_Text = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None


class Call(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="call"):
    name: Name
    physical: _Text = field(name="from", default=None)

    def decide(self, now: Now) -> Event[MentalState]:
        return referee(now, self.player, How.HAND, self.name, self.physical or "")


class PlayAsPrinted(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="play-as-printed"):
    name: Name

    def decide(self, now: Now) -> Event[MentalState]:
        return referee(now, self.player, How.PRINTED, self.name)


class NameLand(Action[CallingRules, MentalState], frozen=True, kw_only=True, tag="name-land"):
    name: Name

    def decide(self, now: Now) -> Event[MentalState]:
        return referee(now, self.player, How.LAND, self.name)


class CallAnew(Call, frozen=True, kw_only=True, tag="call-anew"):
    printed_type: _Text = None

    def decide(self, now: Now) -> Event[MentalState]:
        types = tuple((self.printed_type or "").title().split())
        if not set(types) <= set(CARD_TYPES):
            raise BadInput(f"The printed type is {listed(CARD_TYPES, 'or').lower()}.")
        return referee(now, self.player, How.GRAVEYARD, self.name, self.physical or "", types)


class CallFromGraveyard(Call, frozen=True, kw_only=True, tag="call-from-graveyard"):
    def decide(self, now: Now) -> Event[MentalState]:
        return referee(now, self.player, How.GRAVEYARD_ABILITY, self.name, self.physical or "")


class CallForAbility(Call, frozen=True, kw_only=True, tag="call-for-ability"):
    def decide(self, now: Now) -> Event[MentalState]:
        return referee(now, self.player, How.HAND_ABILITY, self.name, self.physical or "")
