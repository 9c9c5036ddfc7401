"""The outcome of a combat by the usual rules. The helper offers it, as far as the tiles tell it."""

from collections import Counter

from msgspec import Struct, field
from msgspec.structs import replace

from kitgen.game.action import Context
from kitgen.game.actions.board_actions import BoardAction
from kitgen.game.objects.counters import LOYALTY, POISON, count_of, with_change
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.state import Event, State
from kitgen.messages.words import listed

_EARLY = {"first strike", "double strike"}
_HARD_TO_JUDGE = ("double", "protection", "flanking", "bushido", "infect", "wither", "persist", "undying", "exalted")


class Damage(Struct, frozen=True):
    """What a combat does to one player."""

    player: str
    lost: int
    gained: int
    poison: int

    def __str__(self) -> str:
        parts = ((self.lost, "loses {} life"), (self.poison, "gets {} poison"), (self.gained, "gains {} life"))
        return f"{self.player} {listed(words.format(count) for count, words in parts if count)}"


def _power(card: Permanent) -> int:
    return max((card.size or (0, 0))[0], 0) * (2 if "double strike" in card.keywords else 1)


def _is_lethal(card: Permanent, victim: Permanent) -> bool:
    """With one strike."""
    needed = 1 if "deathtouch" in card.keywords else max(victim.toughness_left, 1)
    return bool(victim.size) and (card.size or (0, 0))[0] >= needed and "indestructible" not in victim.keywords


def _kills_first(card: Permanent, victim: Permanent) -> bool:
    is_first, is_victim_first = (not _EARLY.isdisjoint(each.keywords) for each in (card, victim))
    return is_first and not is_victim_first and _is_lethal(card, victim)


def _past_blockers(state: State) -> tuple[tuple[Damage, ...], tuple[tuple[Permanent, int], ...]]:
    """To players and to planeswalkers. It knows trample, deathtouch, first and double strike, lifelink and infect."""
    lost, gained, poison, loyalty = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    walkers = state.attackable
    for card in (each for each in state.board if each.attacks or each.blocks):
        blockers = [each for each in state.board if each.blocks == card.card_id]
        attacker = [each for each in state.board if each.card_id == card.blocks]
        if any(_kills_first(other, card) for other in (*blockers, *attacker)):
            continue
        has_aim = card.attacks_card in walkers if card.attacks_card else card.attacks
        through = _power(card) if has_aim and (not card.is_blocked or "trample" in card.keywords) else 0
        through -= sum(1 if "deathtouch" in card.keywords else each.toughness_left for each in blockers)
        hit = loyalty if card.attacks_card else poison if "infect" in card.keywords else lost
        hit[card.attacks_card or card.attacks] += max(through, 0)
        if "lifelink" in card.keywords and (card.blocks or blockers or through > 0):
            gained[card.player] += _power(card)
    damage = (Damage(name, lost[name], gained[name], poison[name]) for name in state.names)
    to_players = tuple(each for each in damage if each.lost or each.gained or each.poison)
    return to_players, tuple((walkers[card_id], count) for card_id, count in loyalty.items() if count)


def _is_plain(state: State, card: Permanent) -> bool:
    is_special = any(each.startswith(_HARD_TO_JUDGE) for each in card.keywords)
    return bool(card.size) and not is_special and not any(each.attached_to == card.card_id for each in state.board)


class Offer(Struct, frozen=True):
    damage: tuple[Damage, ...] = ()
    loyalty_lost: tuple[tuple[Permanent, int], ...] = ()
    dead: tuple[Permanent, ...] = ()
    wounds: dict[str, int] = {}  # Of those that survive, by id.
    unjudged: tuple[Permanent, ...] = ()  # Attackers whose fight the table must work out.

    def __str__(self) -> str:
        walkers = (f"{card.name} loses {count} loyalty" for card, count in self.loyalty_lost)
        outcome = listed((*map(str, self.damage), *walkers, *(f"{each.name} dies" for each in self.dead)))
        fights = listed(f"{each.name}'s fight" for each in self.unjudged)
        return f"{outcome or 'no player is dealt damage'}.{fights and f' Work out {fights} yourselves.'}"


def offer(state: State) -> Offer:
    """It judges a fight of one against one, where neither has anything attached."""
    dead, wounds, unjudged = [], {}, []
    for card in (each for each in state.board if each.attacks):
        blockers = [each for each in state.board if each.blocks == card.card_id]
        if len(blockers) == 1 and _is_plain(state, card) and _is_plain(state, blockers[0]):
            for victim, other in ((card, blockers[0]), (blockers[0], card)):
                if _kills_first(victim, other):
                    continue
                if _is_lethal(other, victim):
                    dead.append(victim)
                elif _power(other):
                    wounds[victim.card_id] = _power(other)
        elif blockers:
            unjudged.append(card)
    return Offer(*_past_blockers(state), tuple(dead), wounds, tuple(unjudged))


class DamageDealt(Event, frozen=True, kw_only=True, tag="damage"):
    damage: tuple[Damage, ...]
    dead: tuple[str, ...] = ()
    wounds: dict[str, int] = field(default_factory=dict)  # By id, as is the next.
    loyalty_lost: dict[str, int] = field(default_factory=dict)

    def _after(self, card: Permanent) -> Permanent:
        if lost := self.loyalty_lost.get(card.card_id):
            card = replace(card, counters=with_change(card.counters, LOYALTY, -lost))
        if wound := self.wounds.get(card.card_id):
            card = replace(card, damage=card.damage + wound)
        return card.out_of_combat()

    def apply(self, state: State) -> State:
        for each in self.damage:
            state = state.with_life(each.player, each.gained - each.lost).with_counters(
                each.player, POISON, each.poison
            )
        return state.with_board(map(self._after, state.board)).without_cards(*self.dead)


class DealDamage(BoardAction, frozen=True, kw_only=True, tag="damage"):
    dealt: bool = True  # False ends the combat, and leaves life to the table.

    def decide(self, now: Context) -> Event:
        if not any(each.attacks for each in now.state.board):
            raise NotNow("Nothing is attacking.")
        outcome = offer(now.state) if self.dealt else Offer()
        return DamageDealt(
            player=self.actor(now.state),
            damage=outcome.damage,
            dead=tuple(each.card_id for each in outcome.dead),
            wounds=outcome.wounds,
            loyalty_lost={card.card_id: count for card, count in outcome.loyalty_lost},
            message=f"Combat: {outcome}",
        )


def why_doomed(card: Permanent) -> str | None:
    """Only for what has happened on the board, since a 0/0 may be kept alive by cards that the helper cannot read."""
    if card.own_counter == LOYALTY and card.face.size.isdecimal() and not count_of(card.counters, LOYALTY):
        return "has no loyalty left"
    if not card.size:
        return None
    if card.size[1] <= 0 and (card.boost[1] < 0 or card.bonus[1] < 0):
        return "has no toughness left"
    is_lethal = card.damage and not card.toughness_left and "indestructible" not in card.keywords
    return "has lethal damage" if is_lethal else None


ACTIONS = (DealDamage,)
EVENTS = (DamageDealt,)
