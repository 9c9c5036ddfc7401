"""Moving a card from one zone to another."""

from typing import Annotated

from msgspec import Meta

from kitgen.variants.engine.model import Context, Event, NoSuchCard, NotNow, State
from kitgen.variants.zones.board_actions import CardAction, whose
from kitgen.variants.zones.piles import Zone
from kitgen.variants.zones.tokens import Arrived, check_room

_DEPARTURES = {
    Zone.GRAVEYARD: "goes to the graveyard",
    Zone.EXILE: "is exiled",
    Zone.HAND: "returns to hand",
    Zone.LIBRARY: "goes into the library",
}


class Moved(Arrived, frozen=True, kw_only=True, tag="move"):
    to: Zone
    left: str = ""  # The id of the permanent that it was.

    def apply(self, state: State) -> State:
        return Arrived.apply(self, state.without_permanents(self.left))


class Move(CardAction, frozen=True, kw_only=True, tag="move"):
    to: Zone
    position: Annotated[int, Meta(ge=-1)] = 0  # From the top. -1 is the bottom.
    face_down: bool = False

    def decide(self, now: Context) -> Event:
        state, player = now.state, self.actor(now.state)
        if self.to is not Zone.BOARD:
            card = state.permanent(self.card_id)
            message = f"{whose(card)} {_DEPARTURES.get(self.to, 'leaves the board')}."
            return Moved(player=player, to=self.to, left=card.card_id, permanents=(), message=message)
        if any(each.card_id == self.card_id for each in state.board):
            raise NotNow("That card is on the board already.")
        for card in state.gone:
            if card.card_id == self.card_id and not card.token:
                check_room(state, 1)
                message = f"{whose(card)} returns to the board."
                return Moved(player=player, to=self.to, permanents=(card.afresh(),), message=message)
        raise NoSuchCard


ACTIONS = (Move,)
EVENTS = (Moved,)
