"""Making tokens."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.cards.card import Card
from kitgen.cards.names.spelling import fold
from kitgen.cards.names.tokens import bare_token_name
from kitgen.game.action import Context
from kitgen.game.actions.board_actions import BoardAction, CardAction, Size, whose
from kitgen.game.limits import Name
from kitgen.game.objects.facts import CardFacts, Cards, facts_of, plain_facts
from kitgen.game.objects.permanent import MAX_PERMANENTS, Permanent, card_id_of, fixed_size
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import counted, tidy

MAX_AT_ONCE = 50
_FIRST_SPARE_NUMBER = 1_000_000  # Above any event's version.


def number_of(version: int, place: int) -> int:
    """An event's version names the first thing that it adds. The others get numbers that no version has."""
    return _FIRST_SPARE_NUMBER + version * MAX_AT_ONCE + place if place else version


def tokens_made_by(card: Card, cards: Cards) -> tuple[CardFacts, ...]:
    return tuple(map(_facts, cards.tokens_of(card)))


def tokens_offered(facts: CardFacts, cards: Cards) -> tuple[CardFacts, ...]:
    named = cards.find(facts.name)
    return tokens_made_by(named.card, cards) if named else ()


def _facts(token: Card) -> CardFacts:
    return facts_of(token, token.front)


class Arrived(Event, frozen=True, kw_only=True):
    permanents: tuple[Permanent, ...]

    def apply(self, state: State) -> State:
        return state.with_permanents(*self.permanents)


def check_room(state: State, count: int) -> None:
    if len(state.board) + count > MAX_PERMANENTS:
        raise NotNow(f"The board holds {MAX_PERMANENTS} permanents. Take some off first.")


class TokensMade(Arrived, frozen=True, kw_only=True, tag="token"):
    pass


def _made(now: Context, model: Permanent, count: int, message: str) -> TokensMade:
    check_room(now.state, count)
    ids = (card_id_of(number_of(now.version, place)) for place in range(count))
    tokens = tuple(model.afresh(card_id=each, since=now.version, token=True, own_size=model.own_size) for each in ids)
    return TokensMade(player=model.player, permanents=tokens, message=message)


class MakeToken(BoardAction, frozen=True, kw_only=True, tag="token"):
    name: Name
    count: Annotated[int, Meta(ge=1, le=MAX_AT_ONCE)] = 1
    power: Size | None = None
    toughness: Size | None = None
    made_by: Name | None = None  # A card, and which of its tokens, where several share a name.
    which: Annotated[int, Meta(ge=0)] = 0

    def decide(self, now: Context) -> Event:
        player, typed = now.state.seated(self.player), tidy(self.name)
        name, size = bare_token_name(typed), self._size(typed)
        if not fold(name):
            raise BadInput("Type the token's name.")
        known = [each for each in self._candidates(now, typed) if fold(each.face.name) == fold(name)]
        fitting = [each for each in known if size and fixed_size(each.face.size) == size]
        facts = (*fitting, *known, _blank(name, size))[0]
        own_size = None if size == fixed_size(facts.face.size) else size
        model = Permanent(card_id="", player=player, name=facts.face.name, since=0, facts=facts, own_size=own_size)
        looks = f"{model.size[0]}/{model.size[1]} {model.name}" if model.size else model.name
        return _made(now, model, self.count, f"{player} makes {counted(self.count, 'token')}: {looks}.")

    def _size(self, typed: str) -> tuple[int, int] | None:
        if self.power is not None and self.toughness is not None:
            return self.power, self.toughness
        if (self.power, self.toughness) != (None, None):
            raise BadInput("Give both power and toughness, or neither.")
        return fixed_size(typed.partition(" ")[0])

    def _candidates(self, now: Context, typed: str) -> list[CardFacts]:
        """In a fair game only those of named cards, since any other would tell what some card makes."""
        state, maker = now.state, fold(self.made_by or "")
        in_play = [each.facts for each in state.board if each.facts and not each.token]
        makers = {facts.name: facts for facts in (state.shown, *in_play[::-1], *state.named_cards[::-1]) if facts}
        chosen = [facts for name, facts in makers.items() if fold(name) == maker]
        picked = tokens_offered(chosen[0], now.cards)[self.which : self.which + 1] if chosen else ()
        made = [token for facts in makers.values() for token in tokens_offered(facts, now.cards)]
        others = map(_facts, now.cards.tokens_named(typed)) if state.lookup_is_open else ()
        return [*picked, *made, *others]


def _blank(name: str, size: tuple[int, int] | None) -> CardFacts:
    type_line = f"Token Creature — {name.title()}" if size else f"Token — {name.title()}"
    return plain_facts(name, type_line, size=f"{size[0]}/{size[1]}" if size else "")


class CopyAsToken(CardAction, frozen=True, kw_only=True, tag="copy-token"):
    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        player = self.actor(now.state) or card.player
        model = replace(card, player=player, name=card.face.name)
        return _made(now, model, 1, f"{player} makes a token that copies {whose(card)}.")


ACTIONS = (MakeToken, CopyAsToken)
EVENTS = (TokensMade,)
