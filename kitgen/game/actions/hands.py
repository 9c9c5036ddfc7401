"""Drawing, mulligans, and looking at hidden cards. Each is logged, and names only cards that all may see."""

from typing import Annotated, Literal

from msgspec import Meta

from kitgen.game.action import Context
from kitgen.game.actions.board_actions import BoardAction
from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dealing.layout import Mulligan
from kitgen.game.dealing.piles import Ask, Place, Step, Zone
from kitgen.game.limits import Name
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed

_MAX_NAMES_LOGGED = 20

Count = Annotated[int, Meta(ge=1, le=999)]


class Handled(Event, frozen=True, kw_only=True):
    """All that it changes is in its private part."""

    def apply(self, state: State) -> State:
        return state


class SeatAction(BoardAction, frozen=True, kw_only=True):
    def own_seat(self, now: Context) -> tuple[Dealer, str]:
        dealer, player = now.deals(), now.state.seated(self.player)
        dealer.require_seat(player)
        return dealer, player


def _part_of(place: Place, count: int | None) -> str:
    if count is None or place.zone is Zone.HAND:
        return str(place)
    return f"the top {'card' if count == 1 else f'{count} cards'} of {place}"


def draw_cards(dealer: Dealer, player: str, count: int, zone: Zone = Zone.LIBRARY) -> str:
    drawn = dealer.draw(player, count, zone)
    if drawn == count:
        return f"draws {counted(count, 'card' if zone is Zone.LIBRARY else 'land')}"
    if zone is not Zone.LIBRARY:
        raise NotNow("There are not so many lands left.")
    if not dealer.layout.recycles and player not in dealer.tally.decked:
        dealer.note(decked=(*dealer.tally.decked, player))
    return f"draws {counted(drawn, 'card')}, and finds the library empty"


class Drew(Event, frozen=True, kw_only=True, tag="draw"):
    player: str
    untaps: bool

    def apply(self, state: State) -> State:
        return state.with_untapped(self.player) if self.untaps else state


class Draw(SeatAction, frozen=True, kw_only=True, tag="draw"):
    """The active player's first draw of a turn untaps too."""

    count: Count = 1
    zone: Literal["library", "land-deck"] = "library"
    turn: int | None = None  # Given for the turn's own draw, which then cannot be taken twice.

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        step = dealer.tally.step if player == now.state.active else Step.DONE
        if self.turn is not None and (self.turn != now.state.turn or step is Step.DONE):
            raise NotNow("That turn's card has been drawn already.")
        if step is not Step.DONE:
            dealer.note(step=Step.DONE)
        dealer.keep_hand(player)
        news = draw_cards(dealer, player, self.count, Zone(self.zone))
        untaps = step is Step.UNTAP
        return Drew(player=player, untaps=untaps, message=f"{player} {'untaps and ' if untaps else ''}{news}.")


class Mulliganed(Handled, frozen=True, kw_only=True, tag="mulligan"):
    pass


def why_no_mulligan(state: State, mulligan: Mulligan, player: str) -> str | None:
    if state.zones is None or mulligan is Mulligan.NONE:
        return "This game has no mulligans."
    if player in (*state.zones.tally.kept, *state.zones.tally.said_keep):
        return f"{player} has kept this hand."
    is_spent = state.zones.tally.mulligans.count(player) >= state.hand_size(player)
    return f"{player} has no card left to give up." if is_spent else None


class TakeMulligan(SeatAction, frozen=True, kw_only=True, tag="mulligan"):
    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        if why := why_no_mulligan(now.state, dealer.layout.mulligan, player):
            raise NotNow(why)
        taken, size = dealer.tally.mulligans.count(player) + 1, now.state.hand_size(player)
        owes = taken if dealer.layout.mulligan is Mulligan.USUAL else 0
        hand, cards = dealer.pile(Zone.HAND, player)
        # A variant that takes each turn's draw itself may have taken this player's first.
        drawn = max(len(cards) - (size - taken + 1 + dealer.tally.owed.count(player)), 0)
        dealer.shuffle_in(hand, dealer.layout.place(Zone.LIBRARY, player))
        dealer.draw(player, size - taken + owes + drawn)
        owed = (*(name for name in dealer.tally.owed if name != player), *(player,) * owes)
        dealer.note(mulligans=(*dealer.tally.mulligans, player), owed=owed)
        return Mulliganed(player=player, message=f"{player} takes a mulligan to {size - taken}.")


class Kept(Handled, frozen=True, kw_only=True, tag="keep"):
    pass


class Keep(SeatAction, frozen=True, kw_only=True, tag="keep"):
    MOVES_ON = False

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        if player not in dealer.tally.said_keep:
            dealer.note(said_keep=(*dealer.tally.said_keep, player))
        return Kept(player=player, message=f"{player} keeps.")


class Shuffled(Handled, frozen=True, kw_only=True, tag="shuffle"):
    pass


class Shuffle(SeatAction, frozen=True, kw_only=True, tag="shuffle"):
    count: Count | None = None
    to_bottom: bool = False
    zone: Literal["library", "hand", "graveyard"] = "library"  # Any other is shuffled into the library.
    card_id: CardId | None = None  # It goes on top afterwards.
    of: Name | None = None  # Another player whose library the asker is searching.

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        owner = now.state.seated(self.of or player)
        library, source = (dealer.layout.place(zone, owner) for zone in (Zone.LIBRARY, Zone(self.zone)))
        search = dealer.zones.search_of(library)
        ends_search = search and source == library and self.count is None
        if owner != player and not (search and ends_search and search.player == player):
            dealer.require_seat(owner)
        if self.card_id:
            place, card = dealer.find(self.card_id)
            if not ends_search or place != library:
                raise NotNow("Only a card that a search of that library has found can stay on top.")
            dealer.move_chosen(place, card, library)
        if ends_search:
            search = dealer.zones.search_of(library)
            placed = f", and leaves {counted(len(search.placed), 'card')} in place" if search and search.placed else ""
            dealer.end_search(library)
            dealer.news.clear()
            return Shuffled(player=player, message=f"{player} shuffles {library}{placed}.")
        if source != library:
            dealer.shuffle_in(source, library)
            return Shuffled(player=player, message=f"{player} shuffles {source} into {library}.")
        dealer.shuffle(library, self.count, to_bottom=self.to_bottom)
        where = ", and puts them on the bottom" if self.count and self.to_bottom else ""
        return Shuffled(player=player, message=f"{player} shuffles {_part_of(library, self.count)}{where}.")


class Looked(Handled, frozen=True, kw_only=True, tag="look"):
    pass


class Look(SeatAction, frozen=True, kw_only=True, tag="look"):
    """At another player's cards, it only asks. They answer with `reveal` or `decline`."""

    zone: Literal["library", "hand"] = "library"
    count: Count | None = None  # None is a search of all of it.
    of: Name | None = None

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        place = dealer.layout.place(Zone(self.zone), now.state.seated(self.of or player))
        what = _part_of(place, self.count)
        if place.player not in (None, player):
            dealer.note(ask=Ask(player, place, self.count))
            return Looked(player=player, message=f"{player} asks to look at {what}.")
        dealer.keep_hand(player)
        dealer.show(place, dealer.pile(place.zone, place.player)[1][: self.count], player)
        if searches := self.count is None and place.zone is Zone.LIBRARY:
            dealer.begin_search(place, player)
        return Looked(player=player, message=f"{player} {'searches' if searches else 'looks at'} {what}.")


class Revealed(Handled, frozen=True, kw_only=True, tag="reveal"):
    pass


class Reveal(SeatAction, frozen=True, kw_only=True, tag="reveal"):
    card_id: CardId | None = None
    zone: Literal["library", "hand"] = "hand"
    count: Count | None = None
    to: Name | None = None  # None shows everyone.

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        to = now.state.seated(self.to) if self.to else None
        if self.card_id:
            place, card = dealer.find(self.card_id)
            if place.zone is Zone.BOARD:
                raise NotNow("To show a card on the board, turn it face up.")
            cards, what = [card], f"a card in {place}"
        else:
            place, pile = dealer.pile(Zone(self.zone), player)
            cards, what = list(pile if place.zone is Zone.HAND else pile[: self.count]), _part_of(place, self.count)
        dealer.show(place, cards, to)
        if not self.card_id and place.zone is Zone.LIBRARY and self.count is None:
            dealer.begin_search(place, to or player)
        if (ask := dealer.tally.ask) and ask.place == place and to in (None, ask.player):
            dealer.note(ask=None)
        if to:
            return Revealed(player=player, message=f"{player} shows {what} to {to}.")
        names = [dealer.zones.facts(card).name for card in cards]
        named = f": {listed(names) or 'nothing'}" if len(names) <= _MAX_NAMES_LOGGED else ""
        return Revealed(player=player, message=f"{player} reveals {what}{named}.")


class Declined(Handled, frozen=True, kw_only=True, tag="decline"):
    pass


class Decline(SeatAction, frozen=True, kw_only=True, tag="decline"):
    MOVES_ON = False

    target: int | None = None  # An event that another player asks to undo. `Game` decides that.

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        if not (ask := dealer.tally.ask) or player not in (ask.player, ask.place.player):
            raise NotNow(f"Nobody is asking to look at {player}'s cards.")
        dealer.note(ask=None)
        return Declined(player=player, message=f"{ask.player} does not get to look at {ask.place}.")


class DiscardedAtRandom(Handled, frozen=True, kw_only=True, tag="discard-at-random"):
    pass


class DiscardAtRandom(SeatAction, frozen=True, kw_only=True, tag="discard-at-random"):
    count: Count = 1

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        hand, cards = dealer.pile(Zone.HAND, player)
        if not cards:
            raise NotNow(f"{player} holds no card.")
        chosen = dealer.in_random_order(cards)[: self.count]
        for card in chosen:
            dealer.move(hand, card, dealer.layout.place(Zone.GRAVEYARD, player))
        names = listed(dealer.zones.facts(card).name for card in chosen)
        return DiscardedAtRandom(player=player, message=f"{player} discards at random: {names}.")


class SkippedSpells(Handled, frozen=True, kw_only=True, tag="skip-spells"):
    pass


class SkipSpells(SeatAction, frozen=True, kw_only=True, tag="skip-spells"):
    """Gives up the turn's spells, to discard a card and draw another."""

    card_id: CardId

    def decide(self, now: Context) -> Event:
        dealer, player = self.own_seat(now)
        hand, card = dealer.find(self.card_id)
        if hand != Place(Zone.HAND, player):
            raise BadInput(f"Choose a card in {player}'s hand.")
        tally = dealer.tally
        warning = f" Mind: {player} has had this turn's spells." if player in (*tally.spells, *tally.skipped) else ""
        dealer.move(hand, card, dealer.layout.place(Zone.GRAVEYARD, player))
        dealer.note(skipped=(*tally.skipped, player))
        news = f"discards {dealer.zones.facts(card).name} and {draw_cards(dealer, player, 1)}"
        return SkippedSpells(player=player, message=f"{player} plays no spell this turn, {news}.{warning}")


ACTIONS = (Draw, Keep, TakeMulligan, Shuffle, Look, Reveal, Decline, DiscardAtRandom)
EVENTS = (Drew, Kept, Mulliganed, Shuffled, Looked, Revealed, Declined, DiscardedAtRandom)
