"""Creatures coming into play, hiding, and leaving."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from kitgen.cards.names.reading import ReadAs, Reading
from kitgen.game.actions import playing
from kitgen.game.actions.tokens import token_facts
from kitgen.game.changes import Leave
from kitgen.game.dealing.piles import BOARD, Zone
from kitgen.game.event import Event
from kitgen.game.limits import CardId, Name, Strength
from kitgen.game.moves import Move, move
from kitgen.game.names.table_names import read_as, read_at_table, why_no_card
from kitgen.game.objects.facts import CardFacts, facts_of
from kitgen.game.objects.permanent import fixed_size, showing
from kitgen.game.objects.traits import Grant, Size
from kitgen.game.refusals import NotNow
from kitgen.game.rules.board import change, enter, has_room, leave, new_card, restore
from kitgen.game.rules.casting import cast, count_play, is_instant, pick_up
from kitgen.game.rules.paying import can_pay, pay
from kitgen.game.rules.scope import as_printed
from kitgen.game.variant_rules import AnyContext
from kitgen.messages.errors import BadInput
from kitgen.variants.real.creature_edits import Agility, name_of
from kitgen.variants.real.rules import HIDING_COST, RealAction, RealContext, RealView
from kitgen.variants.real.state import Death, RealState
from kitgen.variants.real.turns import note_own_turn


def _as_creature(facts: CardFacts) -> CardFacts:
    faces = [at for at, face in enumerate(facts.faces) if "Creature" in face.type_line]
    return facts if facts.chosen in faces or not faces else replace(facts, chosen=faces[0])


class AddCreature(RealAction, frozen=True, kw_only=True, tag="creature"):
    name: Name | None = None
    card_id: CardId | None = None
    power: Strength | None = None
    toughness: Strength | None = None
    agility: Agility | None = None
    token: bool = False
    hidden: bool = False

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        for card in view.seen.cards(BOARD):
            face = _as_creature(card.facts).face
            if not card.is_public and fixed_size(face.size) and can_pay(view.state, view.seat or "", face.cost):
                yield move("Turn it up", "creature", player=view.seat, card_id=card.card_id)

    def decide(self, now: RealContext) -> Event:
        return self.played(now, needs_size=True)

    def played(
        self, now: RealContext, x: int | None = None, targets: tuple[str, ...] = (), *, needs_size: bool
    ) -> Event:
        player, found, is_token, preface = now.state.seated(self.player), None, False, ""
        if self.card_id:
            found, facts = pick_up(now, self.card_id)
        elif now.state.is_dealt and self.hidden:
            raise BadInput("Tap the hidden creature, or give its “card_id”.")
        else:
            facts, is_token, preface = self._read(now)
        facts = _as_creature(facts)
        own = {"own_size": self._own_size(facts, needs_size)} | ({"agility": self.agility} if self.agility else {})
        is_hidden = found.place == BOARD if found else self.hidden
        if found and is_hidden and now.state.is_automatic:
            now.do(Leave(found.card.card_id))
            card = new_card(
                now, player, facts, found.card, grants=(Grant(gains=("flash", "haste"), until="turn"),), **own
            )
            cast(now, card, found, x, targets, goes_to=Zone.BOARD)
        elif found and is_hidden:
            now.dealer.move(found, BOARD)
            card = change(
                now, now.state.permanent(found.card.card_id).turned_up(), **showing(facts), **own, face_down=False
            )
            count_play(now, player)
            pay(now, player, facts.face.cost, x or 0)
        else:
            self._take_from_hiding(now, player)
            card = new_card(now, player, facts, found and found.card, token=is_token, **own)
            if found or not (is_token or now.state.is_dealt):
                cast(now, card, found, x, targets, goes_to=Zone.BOARD)
            else:
                enter(now, card)
        creature = now.state.in_play[card.card_id]
        now.update(shown=None if is_token else facts, reports=())
        what = f"{creature.name} as a token" if is_token and not self.token else creature.name
        message = f"{preface}{player} {'turns up' if is_hidden else 'plays'} {what}, {now.state.size_of(creature)}."
        return self.event(now, message, type="creature", creature=creature.number, warnings=now.warnings)

    def _take_from_hiding(self, now: RealContext, player: str) -> None:
        if self.hidden and not self.card_id:
            if player not in (hidden := list(now.state.hidden_cards)):
                raise NotNow(f"{player} has no hidden creature.")
            hidden.remove(player)
            now.update(hidden_cards=tuple(hidden))

    def _read(self, now: RealContext) -> tuple[CardFacts, bool, str]:
        """With a size given, a name is not mended: it may be that of a token which the list lacks."""
        name, size = name_of(self.name or ""), self._given_size()
        if self.token:
            reading = Reading(ReadAs.TOKEN, name, tokens=tuple(now.cards.tokens_named(name)))
        else:
            reading = read_at_table(now, name, mend=size is None)
        if (named := reading.named) and ("_" in name or "_" not in reading.name):  # "Goblin" is not "_____ Goblin".
            face = max(named.faces, key=lambda face: face.is_creature)
            now.warn(now.rules.ban_warning(named.card, face))
            return facts_of(named.card, face), False, read_as(name, reading, face.name)
        tokens = (facts_of(token, face) for token in reading.tokens for face in token.faces if face.is_creature)
        sized = [each for each in tokens if (own := fixed_size(each.face.size)) and own[1] and size in (None, own)]
        if size is None and not sized:
            way_out = "" if reading.candidates else " To add it, give its power and toughness."
            raise BadInput(f"{why_no_card(reading)}.{way_out}")
        return token_facts(name if named else reading.name, size, sized), True, ""

    def _given_size(self) -> Size | None:
        return None if self.power is None or self.toughness is None else (self.power, self.toughness)

    def _own_size(self, facts: CardFacts, is_needed: bool) -> Size | None:
        """Returns None where its size is the printed one."""
        face, printed = facts.face, fixed_size(facts.face.size)
        if size := self._given_size():
            return None if size == printed and "Creature" in face.type_line else size
        if printed and (self.power, self.toughness) != (None, None):
            return (printed[0], self.toughness or 0) if self.power is None else (self.power, printed[1])
        if is_needed and not (printed and (self.card_id or printed[1] or "counters=" in as_printed(facts).abilities)):
            why = f"is printed as {face.size}" if "/" in face.size else "is not a creature"
            raise BadInput(f"{face.name} {why}. To add it, give its power and toughness.")
        return printed if "Creature" not in face.type_line else None


class Cast(playing.Cast, frozen=True, kw_only=True, tag="cast"):
    """A creature gives the event that `creature` gives."""

    def decide(self, now: AnyContext) -> Event:
        if self.card_id:
            found, facts = pick_up(now, self.card_id)
            face = next((face for face in facts.faces if face.name == self.name), facts.face)
            is_creature = found.place == BOARD or "Creature" in face.type_line
        else:
            reading = read_at_table(now, name_of(self.name or ""))
            is_creature = not now.state.is_dealt and bool(
                reading.tokens or (reading.named and reading.named.face.is_creature)
            )
        if is_creature:
            creature = AddCreature(player=self.player, name=self.name, card_id=self.card_id)
            event = creature.played(now, self.x, self.targets, needs_size=False)
        else:
            event = super().decide(now)
            now.update(reports=())
        shown = now.state.shown
        if shown and now.state.turn_of and not is_instant(shown):
            note_own_turn(now, now.state.seated(self.player))
        return event

    def unlisted(self, now: AnyContext, name: str, why: str) -> Any:
        raise BadInput(f"{why} To add it as a creature, give its power and toughness.")


class Hide(RealAction, frozen=True, kw_only=True, tag="hide"):
    card_id: CardId | None = None

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        state = view.state
        for player in (
            name
            for name in state.names
            if view.acts_for(name)
            and name not in state.hid
            and has_room(state)
            and can_pay(state, name, f"{{{HIDING_COST}}}")
        ):
            creatures = (card for card in view.seen.hand if "Creature" in _as_creature(card.facts).face.type_line)
            yield from (move("Hide", "hide", player=player, card_id=card.card_id) for card in creatures)
            yield from [] if state.is_dealt else [move("Hide a creature", "hide", player=player)]

    def decide(self, now: RealContext) -> Event:
        player = now.state.seated(self.player)
        if player in now.state.hid:
            raise NotNow(f"{player} has hidden a creature in this turn. End the turn first.")
        note_own_turn(now, player)
        now.update(hid=(*now.state.hid, player))
        if self.card_id:
            found, facts = pick_up(now, self.card_id)
            if found.place.zone is not Zone.HAND or "Creature" not in _as_creature(facts).face.type_line:
                raise BadInput("Only a creature card in a hand can be hidden.")
            held = now.dealer.move_chosen(found, BOARD, face_down_for=player)
            enter(now, new_card(now, player, now.layout.face_down, held, face_down=True))
            count_play(now, player)
            pay(now, player, f"{{{HIDING_COST}}}")
        elif now.state.is_dealt:
            raise BadInput("Tap the creature to hide, or give its “card_id”.")
        else:
            now.update(hidden_cards=(*now.state.hidden_cards, player))
        return self.event(now, f"{player} pays {{{HIDING_COST}}} and hides a creature.")


class Remove(RealAction, frozen=True, kw_only=True, tag="remove"):
    creature: int

    def decide(self, now: RealContext) -> Event:
        leave(now, creature := now.state.creature(self.creature), Zone.GRAVEYARD)
        return self.event(now, f"{creature} leaves play.{' What its quests brought ends.' if creature.curses else ''}")


def _why_no_regeneration(state: RealState, death: Death) -> str | None:
    card = death.creature
    if card.card_id in state.in_play:
        return f"{card.name} is back on the board already."
    if card.is_dealt and card.card_id not in state.in_graveyards:
        return f"{card.name} has left the graveyard."
    if not death.may_regenerate or card.face_down:
        return f"{card.name} died in a way that allows no regeneration."
    return None if has_room(state) else "The board is full."


class Regenerate(RealAction, frozen=True, kw_only=True, tag="regenerate"):
    """It serves for any way to survive that the helper does not know of."""

    creature: int

    @classmethod
    def moves(cls, view: RealView) -> Iterator[Move]:
        dead = (death.creature for death in view.state.deaths if not _why_no_regeneration(view.state, death))
        return (move(f"Regenerate {each.name}", "regenerate", creature=each.number) for each in dead)

    def decide(self, now: RealContext) -> Event:
        death = next((each for each in now.state.deaths if each.creature.number == self.creature), None)
        if death is None:
            raise NotNow("That creature has not died in this turn.")
        if why := _why_no_regeneration(now.state, death):
            raise NotNow(why)
        victim, deaths, about_killer = death.creature, [each for each in now.state.deaths if each is not death], ""
        for at, killer in (*((None, c) for c in now.state.board), *enumerate(each.creature for each in deaths)):
            if killer.number == death.killer:
                poorer = killer.without_experience(death.points, victim.number)
                about_killer = f", so {killer.name} gains no experience for it"
                if at is None:
                    now.modify(killer.card_id, **asdict(poorer))
                else:
                    deaths[at] = replace(deaths[at], creature=poorer)
        now.update(deaths=tuple(deaths), reports=())
        restore(now, (replace(victim, damage=0, tapped=True), *death.attached))
        return self.event(now, f"{victim.name} survives{about_killer}.")


ACTIONS = (AddCreature, Cast, Hide, Remove, Regenerate)
