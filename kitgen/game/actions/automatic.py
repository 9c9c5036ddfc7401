"""The actions of an automatic table. One with the type of a usual action takes its place."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from kitgen.cards.abilities.notation import read, written
from kitgen.cards.abilities.script import Activated
from kitgen.cards.abilities.wording import words_for
from kitgen.game.action import Action
from kitgen.game.actions import hands, stack
from kitgen.game.automatic import phases
from kitgen.game.automatic.legal import waiting, why_no_activation, why_no_priority
from kitgen.game.automatic.legal_combat import has_combat_triggers, why_attack_is_short, why_blocks_are_short
from kitgen.game.automatic.mana import is_free_mana
from kitgen.game.dealing.piles import Place, Step, Zone
from kitgen.game.event import Event
from kitgen.game.limits import CardId, Name, Targets, X
from kitgen.game.moves import Move, SeatView, move
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.play import Phase
from kitgen.game.refusals import NotNow
from kitgen.game.rules import targets as aiming
from kitgen.game.rules.casting import put_ability_on_stack
from kitgen.game.rules.overruling import overrule
from kitgen.game.rules.scope import as_printed, bindings_of
from kitgen.game.rules.turns import draw
from kitgen.game.state import State
from kitgen.game.variant_rules import Context
from kitgen.messages.errors import BadInput


def _reason(state: State, player: str | None) -> str | None:
    """Returns what that player is waited for."""
    waited = waiting(state)
    return waited.reason if waited and player in waited.players else None


def _own_seat(action: Action, now: Context) -> str:
    now.dealer.require_seat(player := now.state.seated(action.player))
    return player


def _why_no_pass(state: State, player: str) -> str | None:
    reason, play = _reason(state, player), state.play
    if reason == "blocks":
        return why_blocks_are_short(state, player)
    if reason == "play" and play.phase is Phase.ATTACKERS:
        return why_attack_is_short(state)
    if reason == "response" or (
        reason == "play" and play.phase is Phase.MAIN and not play.has_fought and has_combat_triggers(state)
    ):
        return None
    return f"{player} has nothing to pass on."


def _pass(now: Context, player: str) -> None:
    now.set_play(asked=tuple(name for name in now.state.play.asked if name != player))


class Pass(Action, frozen=True, kw_only=True, tag="pass"):
    CONTINUES = True

    until: Literal["turn"] | None = None

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        state, reason = view.state, _reason(view.state, view.seat)
        if not view.seat or _why_no_pass(state, view.seat):
            return
        if reason == "play":
            label = "Attack" if state.attack else "To combat" if state.play.phase is Phase.MAIN else "No attack"
        else:
            is_blocking = any(fight.blockers for fight in state.attack if fight.against == view.seat)
            label = "Pass" if reason == "response" else "Block" if is_blocking else "No block"
        yield move(label, "pass", player=view.seat)
        if reason == "response" and (state.stack or state.play.phase is not Phase.END):
            yield move("Pass this turn", "pass", player=view.seat, until="turn")

    def decide(self, now: Context) -> Event:
        player, play = _own_seat(self, now), now.state.play
        reason, why = _reason(now.state, player), _why_no_pass(now.state, player)
        if why and (reason not in ("blocks", "play") or play.phase not in (Phase.ATTACKERS, Phase.BLOCKERS)):
            raise NotNow(why)
        overrule(now, why)
        if reason == "play" and play.phase is Phase.MAIN:
            phases.begin(now, Phase.COMBAT)
        elif reason == "play":
            phases.finish_attackers(now)
        else:
            _pass(now, player)
            now.set_play(passing=(*play.passing, player) if self.until else play.passing)
        deed = {"response": "passes", "blocks": "is done blocking"}.get(
            reason or "", "attacks" if now.state.attack else "moves on"
        )
        return self.event(now, f"{player} {deed}.")


class Resolve(stack.StackAction, frozen=True, kw_only=True, tag="resolve"):
    """All pass at once, as players who share one device do."""

    CONTINUES = True

    def decide(self, now: Context) -> Event:
        if not (waited := waiting(now.state)) or waited.reason != "response":
            raise NotNow("Nothing waits for an answer.")
        if self.card_id or self.spell:
            self.top(now.state)
        now.set_play(asked=())
        return self.event(now, "Nobody answers.")


class Choose(Action, frozen=True, kw_only=True, tag="choose"):
    CONTINUES = True

    values: Annotated[tuple[Name | int, ...], Meta(max_length=999)] = ()

    def decide(self, now: Context) -> Event:
        player, play, values = _own_seat(self, now), now.state.play, tuple(map(str, self.values))
        if not (choice := play.choice) or choice.player != player:
            raise NotNow(f"{player} has nothing to choose.")
        if not choice.allows(values):
            count = choice.most if choice.least == choice.most else f"{choice.least} to {choice.most}"
            raise BadInput(f"Choose {count} of the options, each once.")
        *below, frame = play.frames
        now.set_play(frames=(*below, replace(frame, answers=(*frame.answers, values))))
        return self.event(now, f"{player} chooses.")


class Done(Action, frozen=True, kw_only=True, tag="done"):
    CONTINUES = True

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        return iter([move("Done", "done", player=view.seat)] if _reason(view.state, view.seat) == "by-hand" else [])

    def decide(self, now: Context) -> Event:
        if not now.state.play.by_hand:
            raise NotNow("Nothing is being done by hand.")
        *below, frame = now.state.play.frames
        now.set_play(frames=(*below, replace(frame, answers=(*frame.answers, ()))))
        return self.event(now, f"{frame.bindings.name} has been done by hand.")


class Cancel(Action, frozen=True, kw_only=True, tag="cancel"):
    """`Game` decides this one, as an undo that needs no consent."""

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        if view.state.play.may_cancel and _reason(view.state, view.seat) == "choice":
            yield move("Cancel", "cancel", player=view.seat)


class Stops(Action, frozen=True, kw_only=True, tag="stops"):
    CONTINUES = True

    everything: bool | None = None
    hold: bool | None = None

    def decide(self, now: Context) -> Event:
        player, play = _own_seat(self, now), now.state.play

        def switched(names: tuple[str, ...], is_on: bool | None) -> tuple[str, ...]:
            return names if is_on is None else (*(each for each in names if each != player), *[player] * is_on)

        now.set_play(stopping=switched(play.stopping, self.everything), holding=switched(play.holding, self.hold))
        play = now.state.play
        wish = (
            "stops at everything"
            if player in play.stopping
            else "holds their own spells"
            if player in play.holding
            else "stops as usual"
        )
        return self.event(now, f"{player} {wish}.")


class Keep(hands.Keep, frozen=True, kw_only=True, tag="keep"):
    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        return iter([move("Keep", "keep", player=view.seat)] if _reason(view.state, view.seat) == "keep" else [])


def _starts_turn(state: State, player: str | None) -> bool:
    is_ending = state.play.phase is Phase.END and not state.stack and _reason(state, player) == "response"
    return is_ending and player == phases.next_player(state)


class Draw(hands.Draw, frozen=True, kw_only=True, tag="draw"):
    """As a turn ends, the next player's draw passes too, and is taken after their upkeep."""

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        state, layout, is_early = view.state, view.layout, _starts_turn(view.state, view.seat)
        is_due = (
            view.seat == state.active and state.turn_state.step is not Step.DONE and _reason(state, view.seat) == "play"
        )
        if (is_due or is_early) and not layout.draws_itself:
            yield move("Draw", "draw", player=view.seat, turn=state.turn + is_early)
            if Zone.LAND_DECK not in layout.shared and view.seen.count(Place(Zone.LAND_DECK, view.seat)):
                yield move("Draw a land", "draw", player=view.seat, turn=state.turn + is_early, zone=Zone.LAND_DECK)

    def handle(self, now: Context, player: str) -> str:
        is_own = self.count == 1 and self.turn in (None, now.state.turn + 1) and not now.layout.draws_itself
        if is_own and _starts_turn(now.state, player):
            _pass(now, player)
            now.set_play(draws_from=self.zone)
            return "is ready for their turn"
        return super().handle(now, player)


def _why_turn_stays(state: State) -> str | None:
    if why := why_no_priority(state, state.active):
        return why
    if _reason(state, state.active) != "play":
        return "Pass first."
    return "Draw first." if state.play.phase is Phase.DRAW else why_attack_is_short(state)


class EndTurn(Action, frozen=True, kw_only=True, tag="end-turn"):
    turn: int | None = None

    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        if view.seat == view.state.active and not _why_turn_stays(view.state):
            yield move("End turn", "end-turn", turn=view.state.turn)

    def decide(self, now: Context) -> Event:
        state = now.state
        if self.turn not in (None, state.turn) or state.play.phase is Phase.END:
            raise NotNow("That turn has ended already.")
        if state.stack or state.play.frames:
            raise NotNow(why_no_priority(state, state.active) or "The stack is not empty.")
        overrule(now, _why_turn_stays(state) or (now.seat != state.active and f"It is {state.active}'s turn."))
        if state.turn_state.step is not Step.DONE and state.turn == 1:
            now.news.append(f"{state.active} {draw(now, state.active, 1)}.")
        now.update(attack=())
        phases.end_turn(now)
        return self.event(now, f"{state.active} ends the turn.")


class NextTurn(EndTurn, frozen=True, kw_only=True, tag="next-turn"):
    @classmethod
    def moves(cls, view: SeatView) -> Iterator[Move]:
        return iter(())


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
        if zone == Zone.HAND:
            now.dealer.show(found.place, [found.card], None)
        put_ability_on_stack(
            now, written(ability), bindings_of(card), card.facts, self.x, aiming.checked(state, self.targets)
        )
        return self.event(now, f"{card.controller} uses {card.name}.", player=card.controller)


class DealDamage(Resolve, frozen=True, kw_only=True, tag="damage"):
    """The damage is dealt once all have passed."""


ACTIONS = (Pass, Resolve, DealDamage, Choose, Done, Cancel, Stops, Keep, Draw, EndTurn, NextTurn, Activate)
