"""Trippin's numbers, how a game starts, and which rules are in force."""

from msgspec.structs import replace

from kitgen.cards.card import Card, Face
from kitgen.game.dealing.dealer import Found
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.objects.facts import plain_facts
from kitgen.game.setup.options import Option
from kitgen.game.setup.start import Options, Start
from kitgen.game.variant_rules import Rules
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
from kitgen.variants.trippin.counting import TrippinContext, change_hand, count_cards, draw, move_on
from kitgen.variants.trippin.options import (
    COUNT_HANDS,
    DRAW_GAP,
    EGO,
    FEWER_PER_EXTRA_PLAYER,
    HEAD,
    LONG,
    LONG_HAND,
    QUICK,
    ROUND,
    SLEEVES,
    TRIPS,
)
from kitgen.variants.trippin.spells import cantrip_fields, trip_of
from kitgen.variants.trippin.state import Cantrip, Trip, TrippinStart, TrippinState

DECK_SIZE = 80
HAND = 10
MIN_REMINDERS = 10
MAX_CARDS = 999
MAX_SPELLS = 100

REMINDER_TEXT = (
    "Take this into your hand when your slowtrip resolves. It counts as a card in hand.\n"
    "At the very next upkeep, whoever's it is, put it back in the pool and draw a card."
)


class TrippinRules(Rules, frozen=True, kw_only=True):
    STATE = TrippinState

    def proxy_mark(self, card: Card, face: Face) -> str:
        return {Trip.FAST: "Fast", Trip.SLOW: "Slow"}.get(trip_of(card, face), "")

    def options(self) -> tuple[Option, ...]:
        return *TRIPS, COUNT_HANDS, SLEEVES, *super().options()

    def layout(self, start: Start) -> Layout:
        shared, is_long = (Zone.LIBRARY, Zone.GRAVEYARD), LONG.is_on(start.options)
        layout = Layout(shared=shared, draws_itself=True, recycles=True, pays=is_long, spells_wait=True, max_hand=None)
        return replace(layout, land_by_colour=True, face_down=plain_facts("Land", "Land")) if is_long else layout

    def changing_first(self, now: TrippinContext, player: str) -> None:
        """Under Quick Trip the first player's hand is a card short."""
        state, library = now.state, Place(Zone.LIBRARY)
        if player != state.first and state.start.first_hand < state.start.hand and state.counting:
            draw(now, state.first, 1)
            count_cards(now, player, -1)
            for card in state.pile(hand := Place(Zone.HAND, player))[-1:]:
                now.dealer.move(Found(hand, card), library)
                now.dealer.shuffle(library)

    def prepared(self, now: TrippinContext, card: Cantrip) -> Cantrip:
        if card.trip or card.token or card.face_down:
            return card
        named = now.cards.find(card.face.name)
        return replace(card, **cantrip_fields(named) if named else {"trip": Trip.NONE})

    def has_left(self, now: TrippinContext, card: Cantrip, to: Zone) -> None:
        if to is Zone.HAND and not card.token:
            ahead = now.state.hand(card.controller).counted_ahead
            if ahead and card in now.state.gone:
                change_hand(now, card.controller, counted_ahead=ahead - 1)
            else:
                count_cards(now, card.controller, 1)

    def has_acted(self, now: TrippinContext, before: TrippinState) -> None:
        if now.state.is_automatic and not now.state.play.frames:
            move_on(now)
        state = now.state
        now.news += state.knock_outs(before) if state.game == before.game else []
        if state.stack != before.stack:
            now.update(steps=())
        elif state.active != before.active and state.turn == before.turn:
            now.update(steps=(), discarded=False)

    def start(self, players: tuple[str, ...], options: Options) -> Start:
        trips = [trip for trip in TRIPS if trip.is_on(options)]
        hand = (LONG_HAND if LONG in trips else HAND) - FEWER_PER_EXTRA_PLAYER * (len(players) - 2)
        first_hand = hand - 1 if QUICK in trips else hand
        if first_hand < 1:
            mix = listed(trip.label for trip in trips if trip in (LONG, QUICK))
            raise BadInput(f"{mix} for {len(players)} players would leave a hand with no cards. Drop an option.")
        return TrippinStart(players=players, life=self.life, options=options, hand=hand, first_hand=first_hand)

    def in_force(self, state: TrippinState) -> tuple[str, ...]:
        """Returns the chosen options, after those basic rules that they leave standing."""
        basics = {
            LONG: f"Spells are free. In your draw step, draw only if an opponent holds {DRAW_GAP} more cards.",
            QUICK: "A slowtrip gives a reminder, which becomes a card at the very next upkeep.",
            HEAD if state.is_on(HEAD) else EGO: "With the stack empty, no cards and no reminders loses.",
        }
        return (
            *(rule for replaced_by, rule in basics.items() if not state.is_on(replaced_by)),
            *(f"{trip.label}: {trip.help}" for trip in TRIPS if state.is_on(trip) and trip is not ROUND),
        )
