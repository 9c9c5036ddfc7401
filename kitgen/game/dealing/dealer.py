"""Handles the cards while an action is decided, and notes each move for the event. It decides who gets to see what."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import BOARD, HIDDEN_ZONES, Held, Place, Put, Search, Tally, Zone, Zones
from kitgen.game.dealing.private import Private, Secret
from kitgen.game.dealing.seeing import SeenCard
from kitgen.game.dice import Dice, shuffled
from kitgen.game.refusals import NoSuchCard, NotYours


class Dealer:
    def __init__(self, zones: Zones, layout: Layout, dice: Dice, seat: str | None) -> None:
        self.zones, self.layout, self.seat = zones, layout, seat
        self.taps: dict[str, bool] = {}
        # By player, the cards that were moved into a hand, less those out of it, which the event counts as well.
        self.counted: Counter[str] = Counter()
        self.news: list[str] = []  # Sentences on what it did by itself.
        self._dice, self._tally_before = dice, zones.tally
        self._puts: list[Put] = []
        self._told: list[SeenCard] = []
        self._needs_consent = False

    @property
    def tally(self) -> Tally:
        return self.zones.tally

    def note(self, **changes: Any) -> None:
        self.zones = replace(self.zones, tally=replace(self.tally, **changes))

    def keep_hand(self, player: str) -> None:
        if player not in self.tally.kept:
            self.note(kept=(*self.tally.kept, player))

    def pile(self, zone: Zone, player: str | None) -> tuple[Place, tuple[Held, ...]]:
        """For whatever depends on the order of its cards, so a search of it ends first."""
        place = self.layout.place(zone, player)
        self.end_search(place)
        return place, self.zones.pile(place)

    def require_seat(self, player: str) -> None:
        if self.seat != player:
            raise NotYours(f"Only {player} can do that, from {player}'s own seat.")

    def find(self, card_id: str) -> tuple[Place, Held]:
        """A card that the asker may pick up."""
        place, card = self.zones.locate(card_id) or (None, None)
        if place is None or card is None or not (card.shows_to(self.seat) or place == BOARD):
            raise NoSuchCard
        if not card.shows_to(self.seat) or (place.zone in HIDDEN_ZONES and self.seat is None):
            raise NotYours(f"Only {card.owner or 'a player'} can move that card, from their own seat.")
        return place, card

    def deal(self, printed: Sequence[int], place: Place, deck: int = 0) -> None:
        cards = (Held(self._new_id(), each, deck, place.player) for each in self.in_random_order(printed))
        self._put(*(Put(card, place, -1) for card in cards))

    def in_random_order(self, items: Sequence[Any]) -> list[Any]:
        self._needs_consent = True
        return shuffled(self._dice, items)

    def move(self, source: Place, card: Held, to: Place, position: int = 0, *, face_down: bool = False) -> Held:
        """A card that is hidden where it arrives gets a new id, so that nobody can follow it."""
        owner = to.player or card.owner or self.seat
        if to.zone is Zone.HAND:
            moved, position = Held(self._new_id(), card.printed, card.deck, owner, seen_by=(owner or "",)), -1
        elif to.zone in HIDDEN_ZONES or face_down:
            is_reordered = source == to and position >= 0
            knows = self.seat is not None and card.shows_to(self.seat) and (face_down or is_reordered)
            seen_by = (self.seat or "",) if knows else ()
            is_still_secret = knows and not card.is_public and card.seen_by == seen_by
            card_id = card.card_id if is_still_secret else self._new_id()
            moved = Held(card_id, card.printed, card.deck, owner if face_down else to.player, seen_by=seen_by)
        else:
            moved = Held(card.card_id, card.printed, card.deck, owner, is_public=True)
        self._replace(source, card, moved, to, position)
        if search := self.zones.search_of(to):
            self._note_search(to, replace(search, placed=(*search.placed, moved.card_id)))
        return moved

    def move_chosen(self, source: Place, card: Held, to: Place, position: int = 0, *, face_down: bool = False) -> Held:
        """If it stays hidden, others forget the rest of its pile. Else they could tell which card was chosen."""
        moved = self.move(source, card, to, position, face_down=face_down)
        if source.zone in HIDDEN_ZONES and not moved.is_public:
            keepers = {self.seat, source.player if source.zone is Zone.HAND else None}
            seen_by = tuple(sorted(filter(None, keepers)))
            self._rearrange(
                source,
                lambda each: (
                    self._forgotten(each, seen_by)
                    if each.shows_to(self.seat) and (each.is_public or not keepers.issuperset(each.seen_by))
                    else each
                ),
            )
        return moved

    def move_openly(self, source: Place, card: Held, to: Place) -> None:
        """All go on seeing it, even in a hand."""
        self._replace(source, card, replace(card, is_public=True), to, -1)

    def show(self, place: Place, cards: Sequence[Held], to: str | None) -> None:
        """Where they lie, to one player or with None to all."""
        shown = {card.card_id for card in cards}

        def seen(card: Held) -> Held:
            if card.card_id not in shown or card.shows_to(to):
                return card
            self._needs_consent = True
            return replace(card, is_public=True) if to is None else replace(card, seen_by=(*card.seen_by, to))

        self._rearrange(place, seen)
        for position, card in enumerate(self.zones.pile(place)):
            if card.card_id in shown and to in (None, self.seat):
                self._tell(card, position)

    def begin_search(self, place: Place, player: str) -> None:
        self._note_search(place, Search(player, place))

    def end_search(self, place: Place) -> None:
        """Shuffles all but the cards that were put in their place during it."""
        if search := self.zones.search_of(place):
            self._note_search(place, None)
            others = iter(self.in_random_order([c for c in self.zones.pile(place) if c.card_id not in search.placed]))
            self._rearrange(place, lambda c: c if c.card_id in search.placed else self._forgotten(next(others)))
            self.news.append(f"The search is over, so {place} is shuffled.")

    def end_looks(self, player: str) -> None:
        """Nobody goes on seeing a card of that player's library, or one that they were shown of that hand."""
        self._rearrange(
            Place(Zone.HAND, player),
            lambda card: card if card.is_public or card.seen_by == (player,) else self._forgotten(card, (player,)),
        )
        library, _ = self.pile(Zone.LIBRARY, player)
        self._rearrange(library, lambda card: self._forgotten(card) if card.is_public or card.seen_by else card)

    def shuffle(self, place: Place, count: int | None = None, *, to_bottom: bool = False) -> None:
        """The whole pile, or its top cards. What was seen of them is forgotten."""
        self.end_search(place)
        cards, position = self.in_random_order(self.zones.pile(place)[:count]), -1 if to_bottom else 0
        self._put(*(Put(self._forgotten(card), place, position, place, card.card_id) for card in cards))

    def shuffle_in(self, source: Place, library: Place) -> None:
        self._note_search(library, None)
        cards = self.zones.pile(source)
        self._put(*(Put(replace(card, owner=library.player), library, 0, source, card.card_id) for card in cards))
        self.shuffle(library)

    def draw(self, player: str, count: int, zone: Zone = Zone.LIBRARY) -> int:
        """How many there were to draw."""
        (library, _), hand = self.pile(zone, player), Place(Zone.HAND, player)
        for drawn in range(count):
            if not self.zones.pile(library) and self.layout.recycles:
                self.shuffle_in(self.layout.place(Zone.GRAVEYARD, player), library)
            if not self.zones.pile(library):
                return drawn
            self.move(library, self.zones.pile(library)[0], hand)
        return count

    def private(self, *, resolves_first: bool = False) -> Private:
        return Private(
            secret=Secret(self.seat, tuple(card.view() for card in self._told)) if self.seat and self._told else None,
            resolves_first=resolves_first,
            puts=tuple(self._puts),
            taps=self.taps,
            tally=None if self.tally == self._tally_before else self.tally,
            needs_consent=self._needs_consent,
        )

    def _note_search(self, place: Place, search: Search | None) -> None:
        others = (each for each in self.tally.searches if each.place != place)
        self.note(searches=(*others, search) if search else tuple(others))

    def _forgotten(self, card: Held, seen_by: tuple[str, ...] = ()) -> Held:
        return replace(card, card_id=self._new_id(), is_public=False, seen_by=seen_by)

    def _rearrange(self, place: Place, instead: Callable[[Held], Held]) -> None:
        """Puts another card, or the same one as others see it, in the place of each."""
        pairs = [(card, instead(card)) for card in self.zones.pile(place)]
        while pairs and pairs[-1][0] is pairs[-1][1]:
            pairs.pop()
        self._put(*(Put(new, place, 0, place, old.card_id) for old, new in reversed(pairs)))

    def _replace(self, source: Place, old: Held, new: Held, to: Place, position: int) -> None:
        self._put(Put(new, to, position, source, old.card_id))
        if not old.is_public and (new.is_public or not set(old.seen_by).issuperset(new.seen_by)):
            self._needs_consent = True
        if new.shows_to(self.seat) and not old.shows_to(self.seat):
            self._tell(new, self.zones.pile(to).index(new))

    def _tell(self, card: Held, position: int) -> None:
        self._told.append(SeenCard(card.card_id, self.zones.facts(card), position))

    def _put(self, *puts: Put) -> None:
        self.zones = self.zones.with_puts(*puts)
        self._puts += puts

    def _new_id(self) -> str:
        return f"d{self._dice.randint(0, 16**12 - 1):012x}"
