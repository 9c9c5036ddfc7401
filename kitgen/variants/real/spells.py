"""Spells that are no creatures. The table does what they say."""

from msgspec.structs import replace

from kitgen.game.actions.playing import X, count_spell, pay, pick_up
from kitgen.game.actions.tokens import check_room
from kitgen.game.dealing.piles import BOARD, STACK, Zone
from kitgen.game.limits import Name
from kitgen.game.names.table_names import read_as, read_at_table, why_no_card
from kitgen.game.objects.facts import CardFacts, facts_of
from kitgen.game.objects.permanent import Cast, card_id_of, cast_of, entering
from kitgen.game.rules.targets import Targets, checked_targets, named_targets
from kitgen.game.state import CardId, Event, State
from kitgen.messages.errors import BadInput
from kitgen.variants.real.creature_actions import AddCreature
from kitgen.variants.real.creature_edits import name_of
from kitgen.variants.real.rules import Now, RealAction
from kitgen.variants.real.state import RealState


class SpellCast(Event[RealState], frozen=True, kw_only=True, tag="cast"):
    cast: Cast
    warnings: tuple[str, ...] = ()

    def apply(self, state: RealState) -> State:
        """With real cards nothing waits on the stack."""
        state = replace(state, shown=self.cast.card.facts, reports=()).with_cast(self.cast)
        return state if state.zones else state.with_top_resolved()


class CastSpell(RealAction, frozen=True, kw_only=True, tag="cast"):
    """Any card. A creature gets its record, as by `creature`."""

    name: Name | None = None  # With a dealt card, which of its faces.
    card_id: CardId | None = None
    x: X = 0
    targets: Targets = ()

    def decide(self, now: Now) -> Event[RealState]:
        return self._dealt(now, self.card_id) if self.card_id else self._named(now)

    def _named(self, now: Now) -> Event[RealState]:
        if now.dealer:
            raise BadInput("Tap the card to cast, or give its “card_id”.")
        name = name_of(self.name or "")
        reading = read_at_table(now, name)
        named = reading.named
        if reading.tokens or (named and named.face.is_creature):
            return AddCreature(player=self.player, name=name).decide(now)
        if not named:
            raise BadInput(f"{why_no_card(reading)}. To add it as a creature, give its power and toughness.")
        check_room(now.state, 1)
        event = self._event(now, card_id_of(now.version), facts_of(named.card, named.face), [])
        warning = now.rules.ban_warning(named.card, named.face)
        return replace(event, message=read_as(name, reading, named.face.name) + event.message + warning)

    def _dealt(self, now: Now, card_id: str) -> Event[RealState]:
        place, card, facts = pick_up(now, card_id)
        facts = replace(facts, chosen=next((at for at, face in enumerate(facts.faces) if face.name == self.name), 0))
        if "Creature" in facts.face.type_line or place == BOARD:
            return AddCreature(player=self.player, card_id=card_id).decide(now)
        player = now.state.seated(self.player)
        now.deals().move(place, card, STACK)
        paid = pay(now, player, facts.face.cost, self.x) if place.zone is Zone.HAND else []
        return self._event(now, card_id, facts, count_spell(now, player) + paid)

    def _event(self, now: Now, card_id: str, facts: CardFacts, warnings: list[str]) -> SpellCast:
        player = now.state.seated(self.player)
        cast = cast_of(entering(card_id, player, facts.face.name, now.version, facts))
        cast = replace(cast, targets=checked_targets(now.state, self.targets, now.state.on_stack))
        if cast.card.is_a("Aura") and (hosts := [each for each in now.state.board if each.card_id in cast.targets]):
            cast = replace(cast, card=replace(cast.card, attached_to=hosts[0].card_id))
        aim = f" at {named_targets(now.state, cast.targets)}" if cast.targets else ""
        message = " ".join((f"{player} casts {facts.face.name}{aim}.", *warnings))
        return SpellCast(player=player, cast=cast, warnings=tuple(warnings), message=message)


ACTIONS = (CastSpell,)
EVENTS = (SpellCast,)
