"""Playing a dealt card as a land or a spell, and the stack on which spells wait."""

import re
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from kitgen.cards.abilities.spell_text import deeds_in
from kitgen.cards.cost import COLOUR_NAMES, printed_cost
from kitgen.game.action import Context
from kitgen.game.actions.board_actions import BoardAction, whose
from kitgen.game.actions.tokens import Arrived, check_room
from kitgen.game.dealing.piles import BOARD, STACK, Held, Place, Zone
from kitgen.game.objects.facts import CardFacts, plain_facts
from kitgen.game.objects.permanent import Cast, Permanent, entering
from kitgen.game.refusals import NotNow
from kitgen.game.rules.paying import lands_for
from kitgen.game.rules.targets import Effect
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, listed

X = Annotated[int, Meta(ge=0, le=999)]
Now = Context[Any, Any]

# With no condition. The player taps any other.
_ENTERS_TAPPED = re.compile(
    r"^[^.,\n]*\benters(?: the battlefield)? tapped(?:[.,]| with)", re.IGNORECASE | re.MULTILINE
)


def pick_up(now: Now, card_id: str) -> tuple[Place, Held, CardFacts]:
    """A card that is about to be played, from any zone in which the asker sees it."""
    place, card = now.deals().find(card_id)
    if place == STACK or (place == BOARD and card.is_public):
        raise NotNow(f"That card is on {place} already.")
    check_room(now.state, 1 + len(now.state.casts))
    return place, card, now.deals().zones.facts(card)


def _has_played(now: Now, player: str) -> list[str]:
    dealer = now.deals()
    dealer.keep_hand(player)
    owed = dealer.tally.owed.count(player)
    return [f"{player} still has to put {counted(owed, 'card')} on the bottom for a mulligan."] if owed else []


def pay(now: Now, player: str, cost: str, x: int = 0, spared: str = "") -> list[str]:
    """Taps lands for it. Like all of these, it gives warnings, and never refuses."""
    dealer = now.deals()
    if not dealer.layout.pays:
        return []
    board = tuple(each for each in now.state.board if each.card_id != spared)
    lands, unpaid = lands_for(printed_cost(cost), x, board, player)
    dealer.taps |= dict.fromkeys(lands, True)
    return [f"Too few lands: {unpaid} mana must come from elsewhere."] if unpaid else []


def count_spell(now: Now, player: str) -> list[str]:
    dealer = now.deals()
    dealer.note(spells=(*dealer.tally.spells, player))
    skipped = [f"{player} gave up this turn's spells."] if player in dealer.tally.skipped else []
    return _has_played(now, player) + skipped


def count_land(now: Now, player: str) -> list[str]:
    dealer = now.deals()
    dealer.note(lands=(*dealer.tally.lands, player))
    lands = dealer.tally.lands.count(player)
    return _has_played(now, player) + ([f"That makes {lands} lands for {player} this turn."] if lands > 1 else [])


def face_down(now: Now, card: Held, player: str, facts: CardFacts | None = None) -> Permanent:
    facts = facts or now.deals().layout.face_down
    permanent = entering(card.card_id, player, facts.name, now.version, facts)
    return replace(permanent, face_down=True, is_plain_land=permanent.is_a("Land"))


class LandPlayed(Arrived, frozen=True, kw_only=True, tag="play-land"):
    card_id: str
    warnings: tuple[str, ...]


class PlayLand(BoardAction, frozen=True, kw_only=True, tag="play-land"):
    card_id: CardId | None = None  # None takes the top of the land deck.
    colour: Annotated[str, Meta(pattern="^[WUBRG]$")] | None = None

    def decide(self, now: Context) -> Event:
        dealer, player = now.deals(), now.state.seated(self.player)
        place, card, facts = pick_up(now, self.card_id) if self.card_id else self._from_land_deck(now, player)
        lands = [at for at, face in enumerate(facts.faces) if "Land" in face.type_line.partition("—")[0]]
        if dealer.layout.lays_lands_face_down:
            land = self._of_its_colour(facts) if dealer.layout.land_by_colour else None
            permanent = face_down(now, dealer.move_chosen(place, card, BOARD, face_down=True), player, land)
        elif place.zone is Zone.LAND_DECK and facts != dealer.layout.land_deck:  # Any card in there is such a land.
            permanent = face_down(now, dealer.move(place, card, BOARD, face_down=True), player, dealer.layout.land_deck)
        elif lands:
            facts = replace(facts, chosen=lands[0])
            permanent = entering(dealer.move(place, card, BOARD).card_id, player, facts.face.name, now.version, facts)
            is_plain = permanent.is_plain_land or facts == dealer.layout.land_deck
            permanent = replace(permanent, is_plain_land=is_plain, tapped=bool(_ENTERS_TAPPED.search(facts.face.text)))
        else:
            raise NotNow(f"{facts.name} is no land, and this game lays no card face down as one.")
        warnings = tuple(count_land(now, player))
        message = " ".join((f"{player} plays a land: {permanent.name}.", *warnings))
        return LandPlayed(
            player=player, card_id=permanent.card_id, permanents=(permanent,), warnings=warnings, message=message
        )

    def _from_land_deck(self, now: Context, player: str) -> tuple[Place, Held, CardFacts]:
        dealer = now.deals()
        place, lands = dealer.pile(Zone.LAND_DECK, player)
        if Zone.LAND_DECK not in dealer.layout.shared:
            raise BadInput("Say which card, by its “card_id”.")
        dealer.require_seat(player)
        if not lands:
            raise NotNow("The land deck is empty.")
        return place, lands[0], dealer.zones.facts(lands[0])

    def _of_its_colour(self, facts: CardFacts) -> CardFacts:
        colours = printed_cost(facts.face.cost).colours or "C"
        if (self.colour or colours) not in tuple(colours):
            raise BadInput(f"Say which “colour” it makes: {listed(colours, 'or')}.")
        colour = self.colour or colours
        return plain_facts(f"{COLOUR_NAMES.get(colour, 'Colourless')} land", "Land", f"{{T}}: Add {{{colour}}}.")


def _cast(state: State, card_id: str | None) -> Cast:
    """By default the top one."""
    for cast in reversed(state.casts):
        if card_id in (None, cast.card.card_id):
            return cast
    raise NotNow("That spell is no longer on the stack." if card_id else "The stack is empty.")


class StackAction(BoardAction, frozen=True, kw_only=True):
    MOVES_ON = False

    card_id: CardId | None = None


class Resolved(Event, frozen=True, kw_only=True, tag="resolve"):
    effect: Effect | None = None

    def apply(self, state: State) -> State:
        return state.with_top_resolved()


def _likely_targets(state: State, top: Permanent) -> tuple[str, ...]:
    """Where none was named. A counterspell is for the spell under it, and an Aura stands for itself until attached."""
    if top.is_a("Aura"):
        return (top.card_id,)
    counters = not top.face.is_permanent and deeds_in(top.face.text).counters_spell
    return tuple(each.card.card_id for each in state.casts[-2:-1] if counters)


class Resolve(StackAction, frozen=True, kw_only=True, tag="resolve"):
    def decide(self, now: Context) -> Event:
        cast, top = _cast(now.state, self.card_id), now.state.casts[-1]
        if cast is not top:
            raise NotNow(f"{whose(top.card)} is on top of the stack.")
        card = cast.card
        targets = cast.targets or _likely_targets(now.state, card)
        effect = Effect(card.player, card.face, targets, now.state.turn) if targets else None
        return Resolved(player=self.actor(now.state), effect=effect, message=f"{whose(cast.card)} resolves.")


class HeldUp(Event, frozen=True, kw_only=True, tag="wait"):
    def apply(self, state: State) -> State:
        return replace(state, casts=tuple(replace(each, waits=True) for each in state.casts))


class Wait(StackAction, frozen=True, kw_only=True, tag="wait"):
    def decide(self, now: Context) -> Event:
        cast, player = _cast(now.state, self.card_id), self.actor(now.state)
        return HeldUp(player=player, message=f"{player or 'The table'} says wait: {cast.card.name} stays on the stack.")


class Countered(Event, frozen=True, kw_only=True, tag="counter"):
    card_id: str

    def apply(self, state: State) -> State:
        return state.without_cards(self.card_id)


class Counter(StackAction, frozen=True, kw_only=True, tag="counter"):
    MOVES_ON = True  # So one tap both resolves a counterspell and counters its target.

    def takes_back(self, card_id: str) -> bool:
        return self.card_id in (None, card_id)

    def decide(self, now: Context) -> Event:
        card = _cast(now.state, self.card_id).card
        return Countered(player=self.actor(now.state), card_id=card.card_id, message=f"{whose(card)} is countered.")


class SaidDone(Event, frozen=True, kw_only=True, tag="done"):
    def apply(self, state: State) -> State:
        return state


class Done(BoardAction, frozen=True, kw_only=True, tag="done"):
    """With what a resolved spell offers."""

    MOVES_ON = False

    def decide(self, now: Context) -> Event:
        player = self.actor(now.state)
        return SaidDone(player=player, message=f"{player or 'The table'} is done with the spell.")


ACTIONS = (PlayLand, Done)
EVENTS = (LandPlayed, SaidDone)
# For a variant that has no stack of its own.
STACK_ACTIONS = (Resolve, Wait, Counter)
STACK_EVENTS = (Resolved, HeldUp, Countered)
