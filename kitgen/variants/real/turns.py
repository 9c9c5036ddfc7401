"""What lasts for a turn of REAL Magic, and ending one, also late."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.game.actions import turns
from kitgen.game.dealing.piles import Zone
from kitgen.game.event import Event
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import has_lethal_damage, leave, tap, with_attachments
from kitgen.game.rules.turns import check_turn_may_end, pass_turn
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.words import counted
from kitgen.variants.real.creature import Creature, Stage
from kitgen.variants.real.rules import RealContext
from kitgen.variants.real.state import Death, RealState, TurnSoFar


def attached_to(state: RealState, card: Creature) -> tuple[Any, ...]:
    return tuple(with_attachments(state, card))[1:]


def die_if_doomed(now: RealContext, card_id: str) -> bool:
    """It is for damage and toughness outside a fight."""
    card = now.state.on_board.get(card_id)
    size = card and now.state.present(card).size
    if not card or not size or not (size[1] <= 0 or has_lethal_damage(now.state, card)):
        return False
    now.update(deaths=(*now.state.deaths, Death(card, attached_to(now.state, card), may_regenerate=size[1] > 0)))
    leave(now, card, Zone.GRAVEYARD)
    return True


def note_move(now: RealContext, *players: str) -> None:
    """Call it before the move changes anything. If one of them attacks next, their turn began here."""
    state = now.state
    if not state.before_move.keys() >= {*players}:
        changed = (each for each in state.board if any(each.boost) or each.damage or each.gained)
        changes = {each.card_id: (each.boost, each.damage, len(each.gained)) for each in changed}
        away = tuple(each.card_id for each in state.board if each.is_away)
        so_far = TurnSoFar(changes, away, len(state.deaths), len(state.quested), len(state.hid))
        now.update(before_move=dict.fromkeys(players, so_far) | state.before_move)


def note_own_turn(now: RealContext, player: str) -> None:
    """It is for a move that a player makes only in their own turn."""
    note_move(now, player)
    turn_of = now.state.turn_of or player
    now.update(turn_of=turn_of, moved_on=now.state.moved_on if player == turn_of else player)


def _carried_over(card: Creature, ended: TurnSoFar | None) -> Creature:
    """Returns it with only what has happened since the old turn."""
    if card.quest and card.is_away and (ended is None or card.card_id in ended.away):
        card = replace(card, quest=replace(card.quest, stage=Stage.BACK))
    (power, toughness), damage, gained = (
        ended.changes.get(card.card_id, ((0, 0), 0, 0)) if ended else (card.boost, card.damage, len(card.gained))
    )
    boost = card.boost[0] - power, card.boost[1] - toughness
    return replace(card, boost=boost, damage=max(card.damage - damage, 0), gained=card.gained[gained:])


class EndTurn(turns.EndTurn, frozen=True, kw_only=True, tag="end-turn"):
    forgotten: bool = False  # It ends only the turn before the one that another player has begun.

    @classmethod
    def moves(cls, view: SeatView[Any, Any]) -> Iterator[Move]:
        yield from super().moves(view)
        if view.state.next_turn_of and not view.state.stack:
            yield move("End that turn", "end-turn", turn=view.state.turn, forgotten=True)

    def decide(self, now: AnyContext) -> Event:
        state: RealState = now.state
        check_turn_may_end(state, self.turn)
        begun_by = state.next_turn_of if self.forgotten or state.attack else None
        if not begun_by and (state.attack or self.forgotten):
            raise NotNow(
                "An attack is declared. Roll it, or withdraw it, first." if state.attack else "No turn was forgotten."
            )
        ended = state.before_move.get(begun_by or "")
        after = [(each, _carried_over(each, ended)) for each in state.board]
        pass_turn(now, begun_by or state.next_player)
        for old, new in after:
            now.modify(old.card_id, **{key: getattr(new, key) for key in ("boost", "damage", "gained", "quest")})
        now.update(turn_of=None, moved_on=None, before_move={}, reports=(), deaths=(), quested=(), hid=())
        if ended:
            deaths = tuple(replace(d, creature=_carried_over(d.creature, ended)) for d in state.deaths[ended.deaths :])
            quested, hid = state.quested[ended.quested :], state.hid[ended.hid :]
            now.update(attack=state.attack, deaths=deaths, quested=quested, hid=hid, turn_of=(*quested, *hid, None)[0])
            tap(now, [each.attacker for each in state.attack if state.on_board[each.attacker].tapped])
        worn = [new for old, new in after if replace(new, quest=old.quest) != old]
        news = [f"Turn {now.state.turn} is {now.state.active}'s."]
        news += [f"Damage and changes wear off {counted(len(worn), 'creature')}."] if worn else []
        news += [f"{old.name} is back from its quest." for old, new in after if old.quest != new.quest]
        news += [f"What happened in {begun_by}'s turn stays."] if ended else []
        # The old turn's changes may be all that kept one alive.
        news += [f"{c.name} dies." for c in worn if (c.damage or any(c.boost)) and die_if_doomed(now, c.card_id)]
        return self.event(now, " ".join(news))


ACTIONS = (EndTurn,)
