"""Making tokens."""

from typing import Annotated

from msgspec import Meta

from kitgen.cards.names.spelling import fold
from kitgen.cards.names.tokens import bare_token_name
from kitgen.game.action import Action
from kitgen.game.actions.board import size_given
from kitgen.game.event import Event
from kitgen.game.limits import MAX_AT_ONCE, CardId, Name, Strength
from kitgen.game.objects.facts import CardFacts, facts_of, plain_facts, tokens_made_by
from kitgen.game.objects.permanent import fixed_size
from kitgen.game.objects.traits import Size
from kitgen.game.rules.board import enter, new_card
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, tidy


def token_facts(name: str, size: Size | None, candidates: list[CardFacts]) -> CardFacts:
    """Returns the one of that name, and of that size if there is one, or else a blank token."""
    known = [each for each in candidates if fold(each.face.name) == fold(name)]
    fitting = [each for each in known if size and fixed_size(each.face.size) == size]
    type_line = f"Token Creature — {name.title()}" if size else f"Token — {name.title()}"
    return (*fitting, *known, plain_facts(name, type_line, size=f"{size[0]}/{size[1]}" if size else ""))[0]


class MakeToken(Action, frozen=True, kw_only=True, tag="token"):
    name: Name
    count: Annotated[int, Meta(ge=1, le=MAX_AT_ONCE)] = 1
    power: Strength | None = None
    toughness: Strength | None = None
    made_by: Name | None = None  # A card, and which of its tokens, where several share a name.
    which: Annotated[int, Meta(ge=0)] = 0

    def decide(self, now: Context) -> Event:
        player, typed = now.state.seated(self.player), tidy(self.name)
        name, size = bare_token_name(typed), size_given(self.power, self.toughness) or fixed_size(typed.split(" ")[0])
        if not fold(name):
            raise BadInput("Type the token's name.")
        facts = token_facts(name, size, self._candidates(now, typed))
        own_size = None if size == fixed_size(facts.face.size) else size
        for _ in range(self.count):
            size = enter(now, new_card(now, player, facts, token=True, own_size=own_size)).base_size
        looks = f"{size[0]}/{size[1]} {facts.face.name}" if size else facts.face.name
        return self.event(now, f"{player} makes {counted(self.count, 'token')}: {looks}.")

    def _candidates(self, now: Context, typed: str) -> list[CardFacts]:
        """A fair game has only those of named cards, since any other would tell what some card makes."""
        state, maker = now.state, fold(self.made_by or "")
        in_play = [each.facts for each in state.board if not each.token]
        makers = dict.fromkeys(facts.name for facts in (state.shown, *in_play[::-1], *state.named_cards[::-1]) if facts)
        chosen = [name for name in makers if fold(name) == maker]
        picked = tokens_made_by(chosen[0], now.cards)[self.which : self.which + 1] if chosen else ()
        made = [token for name in makers for token in tokens_made_by(name, now.cards)]
        others = now.cards.tokens_named(typed) if state.lookup_is_open else ()
        return [*picked, *made, *(facts_of(token, token.front) for token in others)]


class CopyAsToken(Action, frozen=True, kw_only=True, tag="copy-token"):
    card_id: CardId

    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        player = now.state.seated(self.player or card.controller)
        enter(now, new_card(now, player, card.facts, token=True, own_size=card.own_size))
        return self.event(now, f"{player} makes a token that copies {card}.", type="token", player=player)


ACTIONS = (MakeToken, CopyAsToken)
