"""Trippin's numbers, how a game starts, and which rules are in force."""

from msgspec.structs import replace

from kitgen.cards.card import Face
from kitgen.game.action import Action, Context
from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dealing.layout import Layout
from kitgen.game.dealing.piles import Place, Zone
from kitgen.game.names.table_names import NAME_OPTIONS
from kitgen.game.objects.facts import plain_facts
from kitgen.game.setup.options import DEALING_OPTIONS, Option
from kitgen.game.state import Options, Start
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed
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
    TRIPS,
)
from kitgen.variants.trippin.spells import trip_of
from kitgen.variants.trippin.state import Trip, TrippinStart, TrippinState
from kitgen.variants.variant import Rules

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
    def proxy_mark(self, face: Face) -> str:
        return {Trip.FAST: "Fast", Trip.SLOW: "Slow"}.get(trip_of(face), "")

    def options(self) -> tuple[Option, ...]:
        return (*TRIPS, COUNT_HANDS, *NAME_OPTIONS, *DEALING_OPTIONS)

    def layout(self, state: TrippinState) -> Layout:
        layout = Layout(
            shared=(Zone.LIBRARY, Zone.GRAVEYARD), draws_itself=True, recycles=True, pays=False, max_hand=None
        )
        if state.is_on(LONG):
            return replace(layout, pays=True, land_by_colour=True, face_down=plain_facts("Land", "Land"))
        return layout

    def deal_for(self, after: TrippinState, dealer: Dealer) -> None:
        """The draws that an event has counted. At an upkeep the active player draws last."""
        zones = after.zones
        assert zones
        for name in sorted(after.names, key=lambda name: name == after.active):
            hand = Place(Zone.HAND, name)
            change = (after.hand(name).cards or 0) - len(zones.pile(hand)) - dealer.counted[name]
            dealer.draw(name, max(change, 0))
            if change < 0:  # Under Quick Trip, another player goes first after all.
                dealer.move(hand, dealer.zones.pile(hand)[-1], Place(Zone.LIBRARY))
                dealer.shuffle(Place(Zone.LIBRARY))

    def start(self, players: tuple[str, ...], options: Options) -> Start:
        trips = [trip for trip in TRIPS if trip.is_on(options)]
        hand = (LONG_HAND if LONG in trips else HAND) - FEWER_PER_EXTRA_PLAYER * (len(players) - 2)
        first_hand = hand - 1 if QUICK in trips else hand
        if first_hand < 1:
            mix = listed(trip.label for trip in trips if trip in (LONG, QUICK))
            raise BadInput(f"{mix} for {len(players)} players would leave a hand with no cards. Drop an option.")
        return TrippinStart(
            message=f"{listed(players)} sit down.",
            players=players,
            life=self.life,
            options=options,
            hand=hand,
            first_hand=first_hand,
        )

    def in_force(self, state: TrippinState) -> tuple[str, ...]:
        """The chosen options, after those basic rules that they leave standing."""
        basics = {
            LONG: f"Spells are free. In your draw step, draw only if an opponent holds {DRAW_GAP} more cards.",
            QUICK: "A slowtrip gives a reminder, which becomes a card at the very next upkeep.",
            HEAD if state.is_on(HEAD) else EGO: "With the stack empty, no cards and no reminders loses.",
        }
        return (
            *(rule for replaced_by, rule in basics.items() if not state.is_on(replaced_by)),
            *(f"{trip.label}: {trip.help}" for trip in TRIPS if state.is_on(trip) and trip is not ROUND),
        )


Now = Context[TrippinRules, TrippinState]
TrippinAction = Action[TrippinRules, TrippinState]
