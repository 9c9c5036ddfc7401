"""Where the helper deals: a phone's hand, the stack, and the keys of a turn."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from helper.views.controls import Key, Keys, Sheet, Step, act, opens
from helper.views.every_table import AnySight, Listing
from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.game.dealing import piles
from kitgen.game.dealing.piles import HIDDEN_ZONES, Place, Zone
from kitgen.game.dealing.seeing import SeenCard
from kitgen.game.objects.facts import FaceFacts
from kitgen.game.rules.targets import named_targets
from kitgen.messages.errors import BadInput

_OWN_TILES = "[data-mine] .tile [data-card]"
_ANY_TILES = ".tile [data-card]"
_REMINDER_TEXT = re.compile(r" ?\([^)]*\)")


def short_text(face: FaceFacts) -> str:
    """On one line, and with no reminder text."""
    lines = filter(None, _REMINDER_TEXT.sub("", face.text).splitlines())
    return " ".join(f"{line}." if line[-1].isalnum() else line for line in lines)


class HeldCard(RowView, frozen=True):
    TEMPLATE = "table/held_card.html"

    card_id: str
    face: FaceFacts
    key: Key | None  # What a tap does. With none it chooses the card, to be called.
    shows_text: bool = False
    is_public: bool = False

    @property
    def text(self) -> str:
        return short_text(self.face)


Holding = Callable[[Sight[Any, Any], SeenCard], HeldCard]


class Hand(View, frozen=True):
    TEMPLATE = "table/hand.html"

    cards: Rows


class WholeHand(View, frozen=True):
    TEMPLATE = "parts/whole_hand.html"

    cards: tuple[HeldCard, ...]


def _held_cards(sight: AnySight, held: Holding) -> tuple[HeldCard, ...]:
    cards = sight.seen[Place(Zone.HAND, sight.seat)].cards
    return tuple(replace(held(sight, card), is_public=card.is_public) for card in cards)


def hand_region(held: Holding) -> Region:
    return Region("hand", lambda sight: Hand(Rows("held", _held_cards(sight, held))), by_seat=True)


def hand_sheet(sight: AnySight, held: Holding) -> Sheet:
    if not sight.seen or sight.seat is None:
        raise BadInput("This screen holds no hand.")
    return Sheet("Your hand", parts=(WholeHand(_held_cards(sight, held)),))


def pile_key(label: str, place: Place) -> Key:
    return opens(label, "pile", zone=place.zone, player=place.player)


def _glimpses(sight: AnySight) -> Keys | None:
    """The hidden piles of which this seat has been shown something."""
    keys = tuple(
        pile_key(f"{place.zone.capitalize()} {len(pile.cards)} seen", place).saying(f"{place}: {len(pile.cards)} shown")
        for place, pile in sight.seen.items()
        if place.zone in HIDDEN_ZONES and pile.cards and place != Place(Zone.HAND, sight.seat)
    )
    return Keys(keys) if keys else None


class Waiting(RowView, frozen=True):
    """A spell on the stack."""

    TEMPLATE = "table/waiting.html"

    card_id: str
    title: str
    place: int  # Its caster's.
    face: FaceFacts | None
    notes: tuple[str, ...]
    sheet: str
    keys: tuple[Key, ...]

    @property
    def text(self) -> str:
        return (short_text(self.face) or self.face.type_line) if self.face else ""


def _stack(sight: AnySight) -> Listing:
    state, spells = sight.state, []
    for cast in reversed(state.casts):
        card_id, is_top = cast.card.card_id, cast is state.casts[-1]
        resolve, wait = act("Resolve", "resolve", card_id=card_id).primary(), act("Wait", "wait", card_id=card_id)
        keys = (resolve, wait.only_if(not cast.waits)) if is_top else (act("Countered", "counter", card_id=card_id),)
        title, sheet = f"{cast.card.player}'s {cast.card.name}", opens("", "card", id=card_id).sheet
        place = state.names.index(cast.card.player)
        notes = (f"at {named_targets(state, cast.targets)}",) if cast.targets else ()
        spells.append(Waiting(f"cast-{card_id}", card_id, title, place, cast.card.face, notes, sheet, keys))
    return Listing(Rows("spells", tuple(spells)), "The stack")


def end_turn_key(sight: AnySight) -> Key:
    """On a phone that holds cards it is each step of that player's own turn."""
    state = sight.state
    is_in_combat = any(each.attacks for each in state.board)  # Ending the turn would drop its damage.
    end = act("End turn", "end-turn", turn=state.turn).only_if(not is_in_combat)
    if state.zones is None or sight.seat is None:
        return end
    step = state.zones.tally.step
    if sight.table.layout.discards_due(sight.seen[Place(Zone.HAND, sight.seat)].count):
        end = opens("End turn", "discard")
    if sight.seat != state.active or step is piles.Step.DONE:
        return end.only_if(sight.seat == state.active and not is_in_combat)
    own = (each for each in state.board if each.player == sight.seat or "your upkeep" not in each.face.text)
    if step is piles.Step.UNTAP and any("upkeep" in each.face.text for each in own):
        return act("Untap", "untap-all").primary()
    return act("Draw", "draw", turn=state.turn).primary()


def combat_key(sight: AnySight, attacked: Iterable[str]) -> Key:
    """Attack, or Block for whoever is attacked."""
    tiles = _OWN_TILES if sight.seat else _ANY_TILES
    if (attacked := set(attacked)) and (sight.seat is None or sight.seat in attacked):
        attacker = Step("attacker_id", "Tap what it blocks", ".attacking [data-card]", alone=True)
        return act("Block", "block").after(Step("card_id", "Tap a blocker", tiles), attacker, again_from=0)
    return attack_key(sight)


def attack_key(sight: AnySight) -> Key:
    state, attackers = sight.state, [_OWN_TILES if sight.seat else _ANY_TILES]
    for top in state.casts[-1:]:  # Attacking with it resolves it.
        if top.card.player == sight.seat and top.card.is_a("Creature") and not top.waits:
            attackers.append(f'.waiting [data-card="{top.card.card_id}"]')
    steps = [Step("card_id", "Tap each attacker", ", ".join(attackers))]
    walkers = [f'.tile [data-card="{key}"]' for key, card in state.attackable.items() if card.player != sight.seat]
    if len(state.still_in) > 2 or walkers:
        foes = ", ".join((":not([data-mine]) > [data-player]", *walkers))
        steps.insert(0, Step("against", "Tap whom to attack", foes))
    return act("Attack", "attack").after(*steps, again_from=len(steps) - 1)


def own_cards_key(sight: AnySight) -> Key:
    return opens("Cards", "player", name=sight.seat).saying("Cards: your library, graveyard and tokens")


GLIMPSES = Region("glimpses", _glimpses, by_seat=True)
STACK = Region("stack", _stack)
