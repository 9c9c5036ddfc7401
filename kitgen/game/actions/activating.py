"""Paying for a permanent's ability, where the helper deals."""

from typing import Annotated

from msgspec import Meta

from kitgen.cards.abilities.activated import Ability, abilities_in
from kitgen.game.action import Context
from kitgen.game.actions.board_actions import CardAction
from kitgen.game.actions.hands import draw_cards
from kitgen.game.actions.playing import pay
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed


def abilities_of(card: Permanent) -> tuple[Ability, ...]:
    return abilities_in(card.face.text, card.face.name, is_summary=card.facts.is_summary) if card.facts else ()


class Activated(Event, frozen=True, kw_only=True, tag="activate"):
    player: str
    sacrificed: tuple[str, ...]
    gains: int

    def apply(self, state: State) -> State:
        return state.without_cards(*self.sacrificed).with_life(self.player, self.gains)


class Activate(CardAction, frozen=True, kw_only=True, tag="activate"):
    which: Annotated[int, Meta(ge=0)] = 0

    def decide(self, now: Context) -> Event:
        dealer, card = now.deals(), now.state.permanent(self.card_id)
        dealer.require_seat(card.player)
        if self.which >= len(abilities := abilities_of(card)):
            raise BadInput(f"The helper reads no such ability on {card.name}. Pay for it by hand.")
        ability = abilities[self.which]
        if ability.taps and card.tapped:
            raise NotNow(f"{card.name} is tapped already.")
        warnings = pay(now, card.player, ability.mana, spared=card.card_id)
        if ability.taps and not ability.sacrifices:
            dealer.taps[card.card_id] = True
        news = [f"pays {ability.mana}"] if ability.mana else []
        news += [f"{'sacrifices' if ability.sacrifices else 'taps' if ability.taps else 'uses'} {card.name}"]
        news += [draw_cards(dealer, card.player, ability.draws)] if ability.draws else []
        news += [f"gains {ability.gains} life"] if ability.gains else []
        return Activated(
            player=card.player,
            sacrificed=(card.card_id,) if ability.sacrifices else (),
            gains=ability.gains,
            message=" ".join((f"{card.player} {listed(news)}.", *warnings)),
        )


ACTIONS = (Activate,)
EVENTS = (Activated,)
