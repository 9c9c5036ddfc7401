"""Combat by the usual rules: the helper offers its outcome, as far as the tiles tell it."""

from collections import Counter
from collections.abc import Container, Iterable

from msgspec import Struct
from msgspec.structs import replace

from kitgen.errors import BadInput
from kitgen.variants.engine.action import Context
from kitgen.variants.engine.limits import Name
from kitgen.variants.engine.model import CardId, Event, State
from kitgen.variants.engine.refusals import NotNow
from kitgen.variants.zones.board_actions import BoardAction, CardAction, CardEvent
from kitgen.variants.zones.counters import POISON
from kitgen.variants.zones.permanent import Permanent
from kitgen.words import listed

# Each with the keywords that let a creature block it all the same.
_EVASIONS: dict[str, tuple[str, ...]] = dict.fromkeys(("menace", "fear", "intimidate", "skulk"), ())
_EVASIONS |= {"flying": ("flying", "reach"), "shadow": ("shadow",), "horsemanship": ("horsemanship",)}
_EARLY = {"first strike", "double strike"}
_HARD_TO_JUDGE = ("double", "protection", "flanking", "bushido", "infect", "wither", "persist", "undying", "exalted")


def _free(state: State, card_id: str) -> Permanent:
    card = state.permanent(card_id)
    if card.attacks or card.blocks:
        raise NotNow(f"{card.name} is in this combat already.")
    return card


def _mind(*facts: str | bool) -> str:
    found = [each for each in facts if isinstance(each, str)]
    return f" Mind: {listed(found)}." if found else ""


def attack_reminder(card: Permanent, keywords: Container[str]) -> str:
    """To end a message with. The helper cannot see what other cards grant, so it forbids nothing."""
    return _mind(card.tapped and "it is tapped", "defender" in keywords and "it has defender")


def block_reminder(blocker: tuple[Permanent, Container[str]], attacker: tuple[Permanent, Iterable[str]]) -> str:
    (card, has), (other, keywords) = blocker, attacker
    evades = [each for each in keywords if each in _EVASIONS or each.endswith("walk")]
    evades = sorted(each for each in evades if not any(answer in has for answer in _EVASIONS.get(each, ())))
    return _mind(card.tapped and "it is tapped", bool(evades) and f"{other.name} has {listed(evades)}")


class Attacked(CardEvent, frozen=True, kw_only=True, tag="attack"):
    against: str
    taps: bool

    def changed(self, permanent: Permanent) -> Permanent:
        return replace(permanent, attacks=self.against, tapped=permanent.tapped or self.taps)


class Attack(CardAction, frozen=True, kw_only=True, tag="attack"):
    against: Name | None = None

    def decide(self, now: Context) -> Event:
        card = _free(now.state, self.card_id)
        against = now.state.opponent(card.player, self.against)
        return Attacked(
            player=self.actor(now.state),
            card_id=card.card_id,
            against=against,
            taps="vigilance" not in card.keywords,
            message=f"{card.name} attacks {against}.{attack_reminder(card, card.keywords)}",
        )


class Blocked(Event, frozen=True, kw_only=True, tag="block"):
    card_id: str
    attacker_id: str

    def apply(self, state: State) -> State:
        blocker, attacker = state.permanent(self.card_id), state.permanent(self.attacker_id)
        return state.with_permanents(replace(blocker, blocks=self.attacker_id), replace(attacker, is_blocked=True))


class Block(CardAction, frozen=True, kw_only=True, tag="block"):
    attacker_id: CardId | None = None

    def decide(self, now: Context) -> Event:
        card = _free(now.state, self.card_id)
        attackers = [each for each in now.state.board if each.attacks == card.player]
        chosen = [each for each in attackers if self.attacker_id in (None, each.card_id)]
        if not chosen:
            raise NotNow(f"That is not attacking {card.player}." if attackers else f"Nothing attacks {card.player}.")
        if len(chosen) > 1:
            raise BadInput("Say which attacker it blocks, by “attacker_id”.")
        reminder = block_reminder((card, card.keywords), (chosen[0], chosen[0].keywords))
        message = f"{card.name} blocks {chosen[0].name}.{reminder}"
        return Blocked(
            player=self.actor(now.state), card_id=card.card_id, attacker_id=chosen[0].card_id, message=message
        )


class Withdrawn(Event, frozen=True, kw_only=True, tag="withdraw"):
    """It takes a declaration back, so an attacker untaps, and one that loses its last blocker is unblocked."""

    card_id: str

    def apply(self, state: State) -> State:
        card = state.permanent(self.card_id)
        changed = [replace(card.out_of_combat(), tapped=card.tapped and not card.attacks)]
        changed += [each.out_of_combat() for each in state.board if each.blocks == card.card_id]
        if card.blocks and sum(each.blocks == card.blocks for each in state.board) == 1:
            changed.append(replace(state.permanent(card.blocks), is_blocked=False))
        return state.with_permanents(*changed)


class Withdraw(CardAction, frozen=True, kw_only=True, tag="withdraw"):
    def decide(self, now: Context) -> Event:
        card = now.state.permanent(self.card_id)
        if not card.attacks and not card.blocks:
            raise NotNow(f"{card.name} is not in combat.")
        return Withdrawn(
            player=self.actor(now.state), card_id=card.card_id, message=f"{card.name} stays out of combat."
        )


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
    needed = 1 if "deathtouch" in card.keywords else max((victim.size or (0, 0))[1], 1)
    return bool(victim.size) and (card.size or (0, 0))[0] >= needed and "indestructible" not in victim.keywords


def _kills_first(card: Permanent, victim: Permanent) -> bool:
    is_first, is_victim_first = (not _EARLY.isdisjoint(each.keywords) for each in (card, victim))
    return is_first and not is_victim_first and _is_lethal(card, victim)


def offered_damage(state: State) -> tuple[Damage, ...]:
    """It knows trample, deathtouch, first and double strike, lifelink and infect, where the tile has them."""
    lost, gained, poison = Counter[str](), Counter[str](), Counter[str]()
    for card in state.board:
        blockers = [each for each in state.board if each.blocks == card.card_id] if card.attacks else []
        attacker = [each for each in state.board if each.card_id == card.blocks]
        if any(_kills_first(other, card) for other in (*blockers, *attacker)):
            continue
        through = _power(card) if card.attacks and (not card.is_blocked or "trample" in card.keywords) else 0
        through -= sum(1 if "deathtouch" in card.keywords else max((each.size or (0, 0))[1], 0) for each in blockers)
        (poison if "infect" in card.keywords else lost)[card.attacks] += max(through, 0)
        if "lifelink" in card.keywords and (card.blocks or blockers or through > 0):
            gained[card.player] += _power(card)
    damage = (Damage(name, lost[name], gained[name], poison[name]) for name in state.names)
    return tuple(each for each in damage if each.lost or each.gained or each.poison)


def _is_plain(state: State, card: Permanent) -> bool:
    is_special = any(each.startswith(_HARD_TO_JUDGE) for each in card.keywords)
    return bool(card.size) and not is_special and not any(each.attached_to == card.card_id for each in state.board)


def _kills(card: Permanent, victim: Permanent) -> bool:
    return _is_lethal(card, victim) and not _kills_first(victim, card)


class Offer(Struct, frozen=True):
    damage: tuple[Damage, ...] = ()
    dead: tuple[Permanent, ...] = ()
    unjudged: tuple[Permanent, ...] = ()  # Attackers whose fight the table must work out.

    def __str__(self) -> str:
        outcome = listed((*map(str, self.damage), *(f"{each.name} dies" for each in self.dead)))
        fights = listed(f"{each.name}'s fight" for each in self.unjudged)
        return f"{outcome or 'no player is dealt damage'}.{fights and f' Work out {fights} yourselves.'}"


def offer(state: State) -> Offer:
    """It judges a fight of one against one, where neither has anything attached."""
    dead, unjudged = [], []
    for card in (each for each in state.board if each.attacks):
        blockers = [each for each in state.board if each.blocks == card.card_id]
        if len(blockers) == 1 and _is_plain(state, card) and _is_plain(state, blockers[0]):
            dead += [victim for victim, other in ((card, blockers[0]), (blockers[0], card)) if _kills(other, victim)]
        elif blockers:
            unjudged.append(card)
    return Offer(offered_damage(state), tuple(dead), tuple(unjudged))


class DamageDealt(Event, frozen=True, kw_only=True, tag="damage"):
    damage: tuple[Damage, ...]
    dead: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        for each in self.damage:
            state = state.with_life(each.player, each.gained - each.lost).with_counters(
                each.player, POISON, each.poison
            )
        return state.with_board(map(Permanent.out_of_combat, state.board)).without_cards(*self.dead)


class DealDamage(BoardAction, frozen=True, kw_only=True, tag="damage"):
    dealt: bool = True  # False ends the combat, and leaves life to the table.

    def decide(self, now: Context) -> Event:
        if not any(each.attacks for each in now.state.board):
            raise NotNow("Nothing is attacking.")
        outcome = offer(now.state) if self.dealt else Offer()
        dead, message = tuple(each.card_id for each in outcome.dead), f"Combat: {outcome}"
        return DamageDealt(player=self.actor(now.state), damage=outcome.damage, dead=dead, message=message)


ACTIONS = (Attack, Block, Withdraw, DealDamage)
EVENTS = (Attacked, Blocked, Withdrawn, DamageDealt)
