"""The two steps of combat damage (510). A variant overrides only how a strike becomes damage."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from msgspec.structs import asdict

from kitgen.game import changes
from kitgen.game.dealing.piles import Zone
from kitgen.game.draft import Draft
from kitgen.game.objects.counters import LOYALTY, POISON
from kitgen.game.objects.fight import Fight
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import leave
from kitgen.game.rules.melee import Fighter, Hit, Kind, Melee
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.words import listed


def needing_size(state: State, fights: Iterable[Fight]) -> list[Permanent]:
    """A creature that is alive with no toughness has a size that the helper does not know."""
    cards = (state.on_board[card_id] for fight in fights for card_id in fight.card_ids)
    sizes = ((card, state.present(card).size, card.base_size) for card in cards)
    return [card for card, size, base in sizes if not size or (size[1] <= 0 and base and base[1] <= 0)]


def who_has_left(state: State, fight: Fight) -> str | None:
    return state.who_is_out(state.on_board[fight.attacker].controller, fight.against)


class Combat:
    """It is worked out on a draft of its own, so that its outcome can be offered before it is dealt."""

    DIVIDES = True  # An attacker's controller shares out its damage.

    def __init__(self, state: State, fights: Iterable[Fight], kind: Kind = Kind.COMBAT) -> None:
        self.draft, fights = Draft(state), tuple(fights)
        self.dropped = [each for each in fights if kind is Kind.COMBAT and who_has_left(state, each)]
        self.melees = [Melee.of(state, each, kind) for each in fights if each not in self.dropped]
        self.lost, self.gained, self.poison, self.loyalty = (Counter[str]() for _ in range(4))
        for card in needing_size(state, (melee.fight for melee in self.melees)):
            raise NotNow(f"The helper does not know the size of {card}. Set that first.")

    def strike(self, melee: Melee, at: int, striker: Fighter, *, first: bool) -> Hit | None:
        return Hit(striker.power)

    def blocked(self, melee: Melee) -> Melee:
        return melee.as_blocked()

    def landed(self, melee: Melee, striker: Fighter, dealt: dict[int, int], past: int) -> None:
        """Deals what went past the blockers, and gains the life for lifelink."""
        fight, poison = melee.fight, striker.present.amount_of("toxic") if past else 0
        if not fight.planeswalker:
            self.poison[fight.against] += poison + (past if striker.has("infect") else 0)
            self.lost[fight.against] += 0 if striker.has("infect") else past
        elif fight.planeswalker in self.draft.state.on_board:
            self.loyalty[fight.planeswalker] += past
        else:
            past = 0
        self.gained[striker.card.controller] += sum(dealt.values()) + past if striker.has("lifelink") else 0

    def died(self, melee: Melee) -> Melee:
        return melee.after_deaths()

    def run(self) -> Self:
        self.melees = [self.blocked(each) for each in self.melees]
        for first in (True, False):
            before = self.draft.state
            counts = [Counter(each) for each in (self.lost, self.gained, self.poison, self.loyalty)]
            # A player who has lost to first strike has left the game, and so have their creatures.
            self.melees = [
                each if each.kind is Kind.COMBAT and who_has_left(before, each.fight) else self._step(each, first)
                for each in self.melees
            ]
            self._write(*counts)
        return self

    def _step(self, melee: Melee, first: bool) -> Melee:
        for at, striker in [(at, melee.fighters[at]) for at in melee.strikers(first=first)]:
            if hit := self.strike(melee, at, striker, first=first):
                melee, dealt, past = melee.after_hit(at, striker, hit)
                self.landed(melee, striker, dealt, past)
        return self.died(melee)

    def _write(self, lost: Counter[str], gained: Counter[str], poison: Counter[str], loyalty: Counter[str]) -> None:
        """Adds the changes of one step. It is given the counts from before that."""
        draft = self.draft
        for card in (fighter.card for melee in self.melees for fighter in melee.fighters):
            if wounds := card.damage - draft.state.on_board[card.card_id].damage:
                draft.do(changes.Damage(card.card_id, wounds))
            draft.modify(card.card_id, **asdict(card))
        draft.do(*(changes.Life(name, -count) for name, count in (self.lost - lost).items()))
        draft.do(*(changes.Life(name, count) for name, count in (self.gained - gained).items()))
        draft.do(*(changes.PlayerCounter(name, POISON, count) for name, count in (self.poison - poison).items()))
        draft.do(*(changes.Counter(each, LOYALTY, -count) for each, count in (self.loyalty - loyalty).items()))

    @property
    def dead(self) -> list[Permanent]:
        return [melee.fighters[kill.victim].card for melee in self.melees for kill in melee.dead]

    def deal(self, now: Context) -> None:
        now.do(*self.draft.changes)
        for card in self.dead:
            if card.card_id in now.state.on_board:
                leave(now, card, Zone.GRAVEYARD)

    def told_counts(self) -> Counter[tuple[str, str]]:
        """Returns each change to a player or a planeswalker so far, under its name and the words for it."""
        names = {card_id: self.draft.state.on_board[card_id].name for card_id in self.loyalty}
        counts = {"loses {} life": self.lost, "gets {} poison": self.poison, "gains {} life": self.gained}
        counts["loses {} loyalty"] = self.loyalty
        return +Counter({(names.get(key, key), words): n for words, each in counts.items() for key, n in each.items()})

    def __str__(self) -> str:
        state = self.draft.state
        news = [f"{name} {words.format(count)}" for (name, words), count in self.told_counts().items()]
        news += [f"{card.name} dies" for card in self.dead]
        dropped = (
            f" {state.on_board[f.attacker].name} does not fight, as {who_has_left(state, f)} is out."
            for f in self.dropped
        )
        return f"{listed(news) or 'nothing dies, and no life is lost'}.{''.join(dropped)}"
