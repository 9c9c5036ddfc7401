"""Declaring attackers and blockers by the usual rules."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from kitgen.game.action import Context
from kitgen.game.actions.board_actions import CardAction, CardEvent, whose
from kitgen.game.limits import Name
from kitgen.game.objects.permanent import Permanent
from kitgen.game.refusals import NotNow
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed

# Each with the keywords that let a creature block it all the same.
_EVASIONS: dict[str, tuple[str, ...]] = dict.fromkeys(("menace", "fear", "intimidate", "skulk"), ())
_EVASIONS |= {"flying": ("flying", "reach"), "shadow": ("shadow",), "horsemanship": ("horsemanship",)}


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


def _evasion(blocker_has: Container[str], attacker: Permanent, keywords: Iterable[str]) -> str | bool:
    evades = [each for each in keywords if each in _EVASIONS or each.endswith("walk")]
    evades = sorted(each for each in evades if not any(answer in blocker_has for answer in _EVASIONS.get(each, ())))
    return bool(evades) and f"{attacker.name} has {listed(evades)}"


def block_reminder(blocker: tuple[Permanent, Container[str]], attacker: tuple[Permanent, Iterable[str]]) -> str:
    card, has = blocker
    return _mind(card.tapped and "it is tapped", _evasion(has, *attacker))


def block_reminders(state: State) -> str:
    """Of evasion, for every block that stands."""
    blocks = ((each, state.permanent(each.blocks)) for each in state.board if each.blocks)
    told = (_mind(_evasion(card.keywords, other, other.keywords)) for card, other in blocks)
    return "".join(dict.fromkeys(told))


class Attacked(CardEvent, frozen=True, kw_only=True, tag="attack"):
    against: str
    taps: bool
    planeswalker: str = ""  # Its id.

    def changed(self, permanent: Permanent) -> Permanent:
        tapped = permanent.tapped or self.taps
        return replace(permanent, attacks=self.against, attacks_card=self.planeswalker, tapped=tapped)


class Attack(CardAction, frozen=True, kw_only=True, tag="attack"):
    against: Name | None = None  # A player, or a planeswalker's id.

    def decide(self, now: Context) -> Event:
        card = _free(now.state, self.card_id)
        walker = now.state.attackable.get(self.against or "")
        against = now.state.opponent(card.player, walker.player if walker else self.against)
        aim = whose(walker) if walker else against
        return Attacked(
            player=self.actor(now.state),
            card_id=card.card_id,
            against=against,
            taps="vigilance" not in card.keywords,
            planeswalker=walker.card_id if walker else "",
            message=f"{card.name} attacks {aim}.{attack_reminder(card, card.keywords)}",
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


ACTIONS = (Attack, Block, Withdraw)
EVENTS = (Attacked, Blocked, Withdrawn)
