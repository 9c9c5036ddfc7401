"""Handles the cards while an action is decided. It decides who gets to see what."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from kitgen.game.changes import Arrange, Put
from kitgen.game.dealing.layout import LAND_DECK_SIZE, LAND_PILE_SIZE, Layout
from kitgen.game.dealing.piles import BOARD, HIDDEN_ZONES, Held, Place, Search, Step, Zone
from kitgen.game.dealing.seeing import SeenCard
from kitgen.game.dice import Dice, shuffled
from kitgen.game.draft import Draft, Happening
from kitgen.game.refusals import NoSuchCard, NotYours

T = TypeVar("T")


class Found(NamedTuple):
    place: Place
    card: Held


class Dealer:
    def __init__(self, draft: Draft, layout: Layout, dice: Dice, seat: str | None) -> None:
        self._draft, self._layout, self._dice, self._seat = draft, layout, dice, seat
        self.told: list[SeenCard] = []  # What the asker is shown.
        self.needs_consent = False

    def require_seat(self, player: str) -> None:
        if self._seat != player:
            raise NotYours(f"Only {player} can do that, from {player}'s own seat.")

    def locate(self, card_id: str) -> Found | None:
        found = self._draft.state.locate(card_id)
        return found and Found(*found)

    def find(self, card_id: str) -> Found:
        """Returns a card that the asker may pick up."""
        found = self.locate(card_id)
        if found is None or not (found.card.shows_to(self._seat) or found.place == BOARD):
            raise NoSuchCard
        if not found.card.shows_to(self._seat) or (found.place.zone in HIDDEN_ZONES and self._seat is None):
            holder = (*found.card.seen_by, found.card.owner or "a player")[0]
            raise NotYours(f"Only {holder} can move that card, from their own seat.")
        return found

    def pile(self, zone: Zone, player: str | None) -> tuple[Place, tuple[Held, ...]]:
        """It is for whatever depends on the order of the cards, so a search of them ends first."""
        place = self._layout.place(zone, player)
        if self.end_search(place):
            self._draft.news.append(f"The search is over, so {place} is shuffled.")
        return place, self._draft.state.pile(place)

    def in_random_order(self, items: Sequence[T]) -> list[T]:
        self.needs_consent = True
        return shuffled(self._dice, items)

    def deal(self, kept_decks: list[list[int]] | None = None) -> None:
        """Begins a game. `kept_decks` are the seats' libraries, where they are not dealt out afresh."""
        state, layout = self._draft.state, self._layout
        assert state.decks
        if Zone.LIBRARY in layout.shared:
            self._make_pile([card for each in state.decks.lists for card in each], Place(Zone.LIBRARY))
        else:
            for seat, library in enumerate(kept_decks or self._libraries(state.decks.lists, len(state.names))):
                self._make_pile(library, Place(Zone.LIBRARY, state.names[seat]), seat)
        for place in layout.places(state.names):
            if place.zone is Zone.LAND_DECK and layout.land_deck:
                size = LAND_PILE_SIZE if place.player else LAND_DECK_SIZE * len(state.names) // 2
                self._make_pile([state.decks.printed.index(layout.land_deck)] * size, place)
        for name in state.names:
            self.draw(name, state.hand_size(name))
        self._draft.note(step=Step.DRAW if layout.first_draws else Step.DONE)

    def draw(self, player: str, count: int, zone: Zone = Zone.LIBRARY) -> int:
        """Returns how many there were to draw."""
        library, _ = self.pile(zone, player)
        for drawn in range(count):
            if not self._draft.state.pile(library) and self._layout.recycles:
                self.shuffle_in(self._layout.place(Zone.GRAVEYARD, player), library)
            if not (cards := self._draft.state.pile(library)):
                return drawn
            self.move(Found(library, cards[0]), Place(Zone.HAND, player))
            self._draft.happenings.append(Happening("draws", player))
        return count

    def move(self, found: Found, to: Place, position: int = 0, *, face_down_for: str | None = None) -> Held:
        """A card that is hidden where it arrives gets a new id, so that nobody can follow it."""
        (source, card), seen_by = found, None
        owner = to.player or card.owner or face_down_for or self._seat
        if to.zone is Zone.HAND:
            seen_by, position = to.player, -1
        elif to.zone in HIDDEN_ZONES:
            seen_by, owner = (
                self._seat if source == to and position >= 0 and card.shows_to(self._seat) else None,
                to.player,
            )
        moved = Held(card.card_id, card.printed, card.deck, owner, is_public=True)
        if to.zone in HIDDEN_ZONES or face_down_for:
            moved = replace(moved, is_public=False, seen_by=tuple(filter(None, [face_down_for or seen_by])))
            is_still_secret = to.zone is not Zone.HAND and moved.seen_by and not card.is_public
            if not (source == to == BOARD or (is_still_secret and card.seen_by == moved.seen_by)):
                moved = replace(moved, card_id=self._new_id())
        self._draft.do(Put(moved, to, position, source, card.card_id))
        self.needs_consent |= not card.is_public and (moved.is_public or not {*card.seen_by} >= {*moved.seen_by})
        if moved.shows_to(self._seat) and not card.shows_to(self._seat):
            self._tell(moved, self._draft.state.pile(to).index(moved))
        if search := self._draft.state.turn_state.search_of(to):
            self._note_search(to, replace(search, placed=(*search.placed, moved.card_id)))
        return moved

    def move_chosen(self, found: Found, to: Place, position: int = 0, *, face_down_for: str | None = None) -> Held:
        """If it stays hidden, others forget the rest of its pile. Else they could tell which card was chosen."""
        moved, source = self.move(found, to, position, face_down_for=face_down_for), found.place
        keepers = tuple(sorted({*filter(None, (self._seat, source.player if source.zone is Zone.HAND else None))}))

        def unknown(card: Held) -> Held:
            is_known = card.shows_to(self._seat) and (card.is_public or not {*keepers} >= {*card.seen_by})
            return self._forgotten(card, keepers) if is_known else card

        if source.zone in HIDDEN_ZONES and not moved.is_public:
            self._rearrange(source, unknown)
        return moved

    def move_openly(self, found: Found, to: Place) -> None:
        """All go on seeing it, even in a hand."""
        self._draft.do(Put(replace(found.card, is_public=True), to, -1, found.place, found.card.card_id))

    def show(self, place: Place, cards: Sequence[Held], to: str | None) -> None:
        """Shows them where they lie, to one player or with None to all."""
        shown = {card.card_id for card in cards}

        def seen(card: Held) -> Held:
            if card.card_id not in shown or card.shows_to(to):
                return card
            self.needs_consent = True
            return replace(card, is_public=True) if to is None else replace(card, seen_by=(*card.seen_by, to))

        self._rearrange(place, seen)
        for position, card in enumerate(self._draft.state.pile(place)):
            if card.card_id in shown and to in (None, self._seat):
                self._tell(card, position)

    def begin_search(self, place: Place, player: str) -> None:
        """It is shuffled first too. Else an undo would bring back an order that the searcher has seen."""
        self.shuffle(place)
        self._note_search(place, Search(player, place))

    def end_search(self, place: Place) -> Search | None:
        """Shuffles all but the cards that were put in their place during it."""
        if search := self._draft.state.turn_state.search_of(place):
            self._note_search(place, None)
            placed = set(search.placed)
            others = iter(self.in_random_order([c for c in self._draft.state.pile(place) if c.card_id not in placed]))
            self._rearrange(place, lambda card: card if card.card_id in placed else self._forgotten(next(others)))
        return search

    def end_looks(self, player: str) -> None:
        """Nobody goes on seeing a card of that player's library, or one that they were shown of that hand."""
        self._rearrange(
            Place(Zone.HAND, player),
            lambda card: card if card.is_public or card.seen_by == (player,) else self._forgotten(card, (player,)),
        )
        library, _ = self.pile(Zone.LIBRARY, player)
        self._rearrange(library, lambda card: self._forgotten(card) if card.is_public or card.seen_by else card)

    def shuffle(self, place: Place, count: int | None = None, *, to_bottom: bool = False) -> None:
        """Shuffles the whole pile, or its top cards. What was seen of them is forgotten."""
        self.end_search(place)
        pile = self._draft.state.pile(place)
        top = tuple(map(self._forgotten, self.in_random_order(pile[:count])))
        self._draft.do(
            Arrange(place, len(pile), pile[len(top) :] + top) if to_bottom else Arrange(place, len(top), top)
        )

    def shuffle_in(self, source: Place, library: Place) -> None:
        self._note_search(library, None)
        taken, kept = self._draft.state.pile(source), self._draft.state.pile(library)
        cards = (self._forgotten(replace(card, owner=library.player)) for card in self.in_random_order(taken + kept))
        self._draft.do(Arrange(source, len(taken), ()), Arrange(library, len(kept), tuple(cards)))

    def _libraries(self, lists: tuple[tuple[int, ...], ...], seats: int) -> list[list[int]]:
        if len(lists) > 1 or not self._layout.splits:
            return [list(lists[seat % len(lists)]) for seat in range(seats)]
        stack = self.in_random_order(lists[0])
        size = min(self._layout.deck_size or len(stack), len(stack) // seats)
        return [stack[seat * size : (seat + 1) * size] for seat in range(seats)]

    def _make_pile(self, printed: Sequence[int], place: Place, deck: int = 0) -> None:
        cards = (Held(self._new_id(), each, deck, place.player) for each in self.in_random_order(printed))
        self._draft.do(Arrange(place, 0, tuple(cards)))

    def _note_search(self, place: Place, search: Search | None) -> None:
        others = (each for each in self._draft.state.turn_state.searches if each.place != place)
        self._draft.note(searches=(*others, search) if search else tuple(others))

    def _forgotten(self, card: Held, seen_by: tuple[str, ...] = ()) -> Held:
        return replace(card, card_id=self._new_id(), is_public=False, seen_by=seen_by)

    def _rearrange(self, place: Place, instead: Callable[[Held], Held]) -> None:
        """Puts another card, or the same one as others see it, in the place of each."""
        old = self._draft.state.pile(place)
        new = list(map(instead, old))
        while new and new[-1] is old[len(new) - 1]:
            new.pop()
        if new:
            self._draft.do(Arrange(place, len(new), tuple(new)))

    def _tell(self, card: Held, position: int) -> None:
        self.told.append(SeenCard(card.card_id, self._draft.state.printed(card), position))

    def _new_id(self) -> str:
        return f"d{self._dice.randint(0, 16**12 - 1):012x}"
