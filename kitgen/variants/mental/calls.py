"""The ways to name a card, and what becomes of it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from kitgen.cards.abilities.notation import written
from kitgen.cards.abilities.outline import graveyard_cost
from kitgen.cards.abilities.script import Activated, ByHand, Cost, Do
from kitgen.cards.card import CARD_TYPES
from kitgen.game.action import Action
from kitgen.game.actions.activating import activated
from kitgen.game.automatic.legal import why_no_activation
from kitgen.game.dealing.dealer import Found
from kitgen.game.dealing.piles import BOARD, Zone
from kitgen.game.event import Event, log_only
from kitgen.game.limits import MAX_NAME_LENGTH, CardId, Name, Targets, X
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.facts import plain_facts
from kitgen.game.objects.permanent import printed_script
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import enter, has_room, new_card
from kitgen.game.rules.casting import begin_play, cast, count_play, pick_up, put_ability_on_stack
from kitgen.game.rules.overruling import overrule
from kitgen.game.rules.scope import bindings_of
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy
from kitgen.variants.mental.ledger import FROM_GRAVEYARD, AddEntry, Call, Entry, How, MentalState, Standing
from kitgen.variants.mental.physical import printed_physical, read_physical
from kitgen.variants.mental.referee import referee
from kitgen.variants.mental.rules import CallingRules, MentalContext

_Text = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None


def play(
    now: MentalContext, call: Call, found: Found | None, x: int | None = None, targets: tuple[str, ...] = ()
) -> None:
    """A name that the card list lacks costs what its dealt card does."""
    facts = call.facts or plain_facts(call.name, cost=now.state.printed(found.card).face.cost if found else "")
    card = new_card(now, call.player, facts, found and found.card, number=call.entry)
    if call.permanent and call.how in (How.LAND, How.GRAVEYARD):
        is_unasked = call.how is How.GRAVEYARD and now.state.is_automatic and not now.state.play.by_hand
        overrule(now, is_unasked and "Nothing is returning a card from a graveyard.")
        if found:
            now.dealer.move(found, BOARD)
            count_play(now, call.player, is_land=call.how is How.LAND)
        enter(now, card)
        return
    is_recast = call.how is How.GRAVEYARD_ABILITY and bool(graveyard_cost(printed_script(facts)))
    is_ability = call.how in (How.HAND_ABILITY, How.GRAVEYARD_ABILITY) and not is_recast
    if found and is_ability and now.state.is_automatic:
        ability = (*activated(now.state, card, found.place.zone), Activated(Cost(), Do((ByHand(),))))[0]
        overrule(now, why_no_activation(now.state, now.layout, card, ability))
        now.dealer.show(found.place, [found.card], None)
        put_ability_on_stack(now, written(ability), bindings_of(card), facts, x, targets)
        return
    ends = {How.GRAVEYARD_ABILITY: Zone.EXILE, How.HAND_ABILITY: Zone.GRAVEYARD}
    pays = call.how in (How.HAND, How.PRINTED) or is_recast
    cast(now, card, found, x, targets, pays=pays, goes_to=Zone.BOARD if call.permanent else ends.get(call.how))


class Naming(Action[CallingRules, MentalState], frozen=True, kw_only=True):
    HOW: ClassVar[How]

    card_id: CardId | None = None
    x: X | None = None
    targets: Targets = ()

    def judged(self, now: MentalContext, name: str | None, physical: str = "", types: tuple[str, ...] = ()) -> Event:
        player, found = now.state.seated(self.player), None
        if now.state.is_dealt or self.card_id:
            call, found = self._from_dealt_card(now, player, name)
        else:
            call = referee(now, player, self.HOW, name or "", read_physical(tidy(physical), now), types)
        now.do(AddEntry(Entry(call, Standing.RECORDED if call.recorded else Standing.REFUSED, call.penalty)))
        if call.recorded:
            play(now, call, found, self.x, self.targets)
        own = {key: value for key, value in asdict(call).items() if not key.endswith(("facts", "message"))}
        event = self.event(now, call.message, type="call", **own | {"warnings": (*call.warnings, *now.warnings)})
        now.news[:] = [each for each in now.news if each not in now.warnings]  # A call's warnings have their own key.
        return event if call.recorded else replace(event, headline=call.headline, story=call.story)

    def tried(self, now: MentalContext, why: str) -> Event | None:
        """Else a player could find out, unseen, whether a name is legal."""
        call = now.state.entries[-1].call if now.state.newest_entry == now.version else None
        return log_only("try", call.player, f"{call.player} tries {call.card or call.name}. {why}") if call else None

    def _from_dealt_card(self, now: MentalContext, player: str, name: str | None) -> tuple[Call, Found]:
        """A refused call leaves the card where it was, for all to see."""
        if self.card_id is None:
            raise BadInput("Tap the card that you call it from, or give its “card_id”.")
        (found, facts), how = pick_up(now, self.card_id), self.HOW
        is_land = "Land" in facts.face.type_line
        if found.place == BOARD:
            raise NotNow("That card is on the board already.")
        if how in FROM_GRAVEYARD and found.place.zone is not Zone.GRAVEYARD:
            raise NotNow("That way of calling needs a card in a graveyard.")
        if how is How.HAND and now.rules.names_lands and is_land:
            how = How.LAND
        if how is How.LAND and not is_land:
            raise NotNow(f"{facts.name} is no land, so it cannot be named as one.")
        if how is How.PRINTED and name not in [face.name for face in facts.faces]:
            name = facts.face.name
        call = replace(referee(now, player, how, name or "", printed_physical(facts, now)), card_id=self.card_id)
        if not call.recorded and not found.card.is_public:
            begin_play(now, player)
            now.dealer.show(found.place, [found.card], None)
            call = replace(call, message=f"{call.message} Everyone now sees {player}'s card: {facts.name}.")
        return call, found


class CallCard(Naming, frozen=True, kw_only=True, tag="call"):
    HOW = How.HAND

    name: Name
    physical: _Text = field(name="from", default=None)

    def decide(self, now: MentalContext) -> Event:
        return self.judged(now, self.name, self.physical or "")


class PlayAsPrinted(Naming, frozen=True, kw_only=True, tag="play-as-printed"):
    HOW = How.PRINTED

    name: Name | None = None

    @classmethod
    def moves(cls, view: SeatView[CallingRules, MentalState]) -> Iterator[Move]:
        for card in view.seen.hand if has_room(view.state) else ():
            yield move("Play as printed", "play-as-printed", player=view.seat, card_id=card.card_id)

    def decide(self, now: MentalContext) -> Event:
        return self.judged(now, self.name)


class NameLand(Naming, frozen=True, kw_only=True, tag="name-land"):
    HOW = How.LAND

    name: Name

    def decide(self, now: MentalContext) -> Event:
        return self.judged(now, self.name)


class CallAnew(CallCard, frozen=True, kw_only=True, tag="call-anew"):
    HOW = How.GRAVEYARD

    printed_type: _Text = None

    def decide(self, now: MentalContext) -> Event:
        types = tuple((self.printed_type or "").title().split())
        if not set(types) <= set(CARD_TYPES):
            raise BadInput(f"The printed type is {listed(CARD_TYPES, 'or').lower()}.")
        return self.judged(now, self.name, self.physical or "", types)


class CallFromGraveyard(CallCard, frozen=True, kw_only=True, tag="call-from-graveyard"):
    HOW = How.GRAVEYARD_ABILITY


class CallForAbility(CallCard, frozen=True, kw_only=True, tag="call-for-ability"):
    HOW = How.HAND_ABILITY
