"""Using an activated ability at an automatic table (602)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from kitgen.cards.abilities.notation import read, written
from kitgen.cards.abilities.script import Activated
from kitgen.cards.abilities.wording import words_for
from kitgen.game.action import Action
from kitgen.game.automatic.legal import why_no_activation, why_no_priority
from kitgen.game.automatic.mana import is_free_mana
from kitgen.game.dealing.piles import Zone
from kitgen.game.event import Event
from kitgen.game.limits import CardId, Targets, X
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.permanent import Permanent
from kitgen.game.rules import targets as aiming
from kitgen.game.rules.casting import put_ability_on_stack
from kitgen.game.rules.overruling import overrule
from kitgen.game.rules.scope import as_printed, bindings_of
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput


def activated(state: State, card: Permanent, zone: str = "board") -> list[Activated]:
    script = state.present(card).script if zone == "board" else read(card.abilities)
    return [each for each in script if isinstance(each, Activated) and each.zone == zone]


class Activate(Action, frozen=True, kw_only=True, tag="activate"):
    card_id: CardId
    which: Annotated[int, Meta(ge=0)] = 0
    x: X | None = None
    targets: Targets = ()

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        """Mana that the helper taps for by itself is left out."""
        state, seat = view.state, view.seat or ""
        if why_no_priority(state, seat):
            return
        cards = [(each, "board") for each in state.board if each.controller == seat]
        for zone in (Zone.HAND, Zone.GRAVEYARD) if view.rules.uses_printed_cards else ():
            cards += [
                (as_printed(each.facts, seat, each.card_id), zone)
                for each in view.seen.cards(view.layout.place(zone, seat))
            ]
        for card, where in cards:
            for which, ability in enumerate(activated(state, card, where)):
                if not is_free_mana(ability) and not why_no_activation(state, view.layout, card, ability):
                    yield move(words_for(ability, card.name), "activate", card_id=card.card_id, which=which)

    def decide(self, now: Context) -> Event:
        state = now.state
        if card := state.on_board.get(self.card_id):
            zone = "board"
        else:
            found = now.dealer.find(self.card_id)
            card, zone = (
                as_printed(state.printed(found.card), found.place.player or now.seat or "", self.card_id),
                found.place.zone,
            )
        now.dealer.require_seat(card.controller)
        if self.which >= len(abilities := activated(state, card, zone)):
            raise BadInput(f"The helper reads no such ability on {card.name}. Pay for it by hand.")
        overrule(now, why_no_activation(state, now.layout, card, ability := abilities[self.which]))
        overrule(now, zone != "board" and not now.rules.uses_printed_cards and f"{card.name} must be called for that.")
        if zone == Zone.HAND:
            now.dealer.show(found.place, [found.card], None)
        put_ability_on_stack(
            now, written(ability), bindings_of(card), card.facts, self.x, aiming.checked(state, self.targets)
        )
        return self.event(now, f"{card.controller} uses {card.name}.", player=card.controller)
