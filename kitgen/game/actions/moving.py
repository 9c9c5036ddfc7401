"""Moving a card from one zone to another."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.game.action import Context
from kitgen.game.actions.board_actions import BoardAction, CardAction, whose
from kitgen.game.actions.playing import face_down
from kitgen.game.actions.tokens import MAX_AT_ONCE, Arrived, check_room
from kitgen.game.dealing.piles import BOARD, STACK, Held, Place, Zone
from kitgen.game.limits import Name
from kitgen.game.objects.permanent import Cast, Permanent, cast_of, entering
from kitgen.game.refusals import NoSuchCard, NotNow
from kitgen.game.state import Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed

Position = Annotated[int, Meta(ge=-1, le=9999)]  # From the top. -1 is the bottom.

_DEPARTURES = {
    Zone.GRAVEYARD: "goes to the graveyard",
    Zone.EXILE: "is exiled",
    Zone.HAND: "returns to hand",
    Zone.LIBRARY: "goes into the library",
}


class Moved(Arrived, frozen=True, kw_only=True, tag="move"):
    to: Zone
    left: str = ""  # Its id, if it was on the board or the stack.
    cast: Cast | None = None

    def apply(self, state: State) -> State:
        state = Arrived.apply(self, state.without_cards(self.left))
        return state.with_cast(self.cast) if self.cast else state


def _place_for(now: Context, zone: Zone, player: str | None) -> Place:
    place = now.deals().layout.place(zone, player)
    if place not in now.deals().layout.places(now.state.names):
        raise BadInput("This table has no land deck." if player else "Say which player.")
    return place


def _into(to: Place, position: int, is_face_down: bool) -> str:
    if to.zone not in (Zone.LIBRARY, Zone.LAND_DECK):
        return f"to {'exile' if to.zone is Zone.EXILE else to}{', face down' if is_face_down else ''}"
    return {0: f"on top of {to}", -1: f"on the bottom of {to}"}.get(
        position, f"into {to}, under {counted(position, 'card')}"
    )


def _as_printed(now: Context, card: Held, player: str) -> Permanent:
    if not card.is_public:
        return face_down(now, card, player)
    facts = now.deals().zones.facts(card)
    permanent = entering(card.card_id, player, facts.face.name, now.version, facts)
    return replace(permanent, is_plain_land=True) if facts == now.deals().layout.land_deck else permanent


class Move(CardAction, frozen=True, kw_only=True, tag="move"):
    to: Zone
    position: Position = 0
    face_down: bool = False
    of: Name | None = None  # Whose zone, if not the owner's.

    def takes_back(self, card_id: str) -> bool:
        return self.card_id == card_id

    def decide(self, now: Context) -> Event:
        is_dealt = now.dealer and now.dealer.zones.locate(self.card_id)
        return self._of_dealt_card(now) if is_dealt else self._of_board_alone(now)

    def _of_board_alone(self, now: Context) -> Event:
        """A real card, or a token."""
        state, player = now.state, self.actor(now.state)
        if self.to is not Zone.BOARD:
            card = state.permanent(self.card_id)
            message = f"{whose(card)} {_DEPARTURES.get(self.to, 'leaves the board')}."
            return Moved(player=player, to=self.to, left=card.card_id, permanents=(), message=message)
        if any(each.card_id == self.card_id for each in state.board):
            raise NotNow("That card is on the board already.")
        for card in () if now.dealer else state.gone:
            if card.card_id == self.card_id and not card.token:
                check_room(state, 1)
                message = f"{whose(card)} returns to the board."
                return Moved(player=player, to=self.to, permanents=(card.afresh(),), message=message)
        raise NoSuchCard

    def _of_dealt_card(self, now: Context) -> Event:
        state, dealer = now.state, now.deals()
        source, card = dealer.find(self.card_id)
        actor, is_face_down = self.actor(state) or now.seat, self.face_down and self.to in (Zone.BOARD, Zone.EXILE)
        played = (*state.board, *(each.card for each in state.casts))
        meaning = next((each for each in played if each.card_id == card.card_id), None)
        player = state.seated(self.of or self._receiver(now, source, card, meaning) or actor)
        to = _place_for(now, self.to, player)
        if to == source and to.zone is not Zone.LIBRARY and card.is_public != is_face_down:
            raise NotNow(f"That card is in {to} already.".replace("in the board", "on the board"))
        if to in (BOARD, STACK):
            check_room(state, 1 + len(state.casts))
        moved = dealer.move_chosen(source, card, to, self.position, face_down=is_face_down)
        self._count_mulligan(now, source, to)
        arrival = None
        if to in (BOARD, STACK):
            # A spell that is put on the board stays what it was cast as.
            arrival = meaning if source == STACK and meaning and moved.is_public else _as_printed(now, moved, player)
        name = dealer.zones.facts(card).name if card.is_public or moved.is_public else "a card"
        if meaning and meaning.name not in name:
            name = meaning.name if name == "a card" else f"{meaning.name} ({name})"
        origin = "" if source == to else f" from {source}"
        return Moved(
            player=actor,
            to=self.to,
            left=card.card_id if source in (BOARD, STACK) else "",
            permanents=(arrival,) if arrival and to == BOARD else (),
            cast=cast_of(arrival) if arrival and to == STACK else None,
            message=f"{actor or 'The table'} puts {name}{origin} {_into(to, self.position, is_face_down)}.",
        )

    def _receiver(self, now: Context, source: Place, card: Held, meaning: Permanent | None) -> str | None:
        """None where it is whoever moves the card."""
        if self.to in (Zone.BOARD, Zone.STACK):
            return meaning.player if meaning else None
        if Zone.GRAVEYARD in now.deals().layout.shared:  # Such cards have no owner but their controller.
            return meaning.player if meaning else source.player or (card.owner if source == STACK else None)
        return card.owner

    def _count_mulligan(self, now: Context, source: Place, to: Place) -> None:
        owed = list(now.deals().tally.owed)
        if source.zone is Zone.HAND and to.zone is Zone.LIBRARY and source.player in owed:
            owed.remove(source.player)
            now.deals().note(owed=tuple(owed))


class Milled(Moved, frozen=True, kw_only=True, tag="mill"):
    pass


class Mill(BoardAction, frozen=True, kw_only=True, tag="mill"):
    """Moves the top cards of a library, with no look at them first."""

    count: Annotated[int, Meta(ge=1, le=MAX_AT_ONCE)] = 1
    to: Zone = Zone.GRAVEYARD
    position: Position = -1
    face_down: bool = False

    def decide(self, now: Context) -> Event:
        dealer, player = now.deals(), now.state.seated(self.player)
        dealer.require_seat(player)
        (library, cards), to = dealer.pile(Zone.LIBRARY, player), _place_for(now, self.to, player)
        if to == STACK:
            raise BadInput("Look at the card first, and then play it.")
        if not cards:
            raise NotNow(f"There is no card in {library}.")
        check_room(now.state, self.count if to == BOARD else 0)
        is_face_down, position = self.face_down and self.to in (Zone.BOARD, Zone.EXILE), self.position
        position = position if to.zone in (Zone.LIBRARY, Zone.LAND_DECK) else 0
        moved = [dealer.move(library, card, to, position, face_down=is_face_down) for card in cards[: self.count]]
        names = listed(dealer.zones.facts(card).name for card in moved if card.is_public)
        what = f"the top {counted(len(moved), 'card')} of {library} {_into(to, position, is_face_down)}"
        return Milled(
            player=player,
            to=self.to,
            permanents=tuple(_as_printed(now, card, player) for card in moved if to == BOARD),
            message=f"{player} puts {what}{f': {names}' if names else ''}.",
        )


ACTIONS = (Move, Mill)
EVENTS = (Moved, Milled)
