"""How Mental Magic differs at an automatic table."""

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.cards.card import CARD_TYPES
from kitgen.game.dealing.dealer import Found
from kitgen.game.dealing.piles import Zone
from kitgen.game.effects.overrides import Overrides
from kitgen.game.effects.run import STEPS, Paused, Run
from kitgen.game.objects.permanent import Permanent
from kitgen.game.rules.board import new_card
from kitgen.game.variant_rules import AnyContext
from kitgen.variants.mental.ledger import AddEntry, Entry, How, Standing
from kitgen.variants.mental.physical import printed_physical
from kitgen.variants.mental.referee import referee
from kitgen.variants.mental.rules import CallingRules


class MentalOverrides(Overrides):
    def takes_over(self, run: Run, effect: s.Effect) -> bool:
        rules = run.now.rules
        assert isinstance(rules, CallingRules)
        if isinstance(effect, s.Search) and rules.kind.tutors_by_type and (found := run.found(run.bindings.this)):
            types = [each for each in CARD_TYPES if each in run.state.printed(found.card).face.type_line.split()]
            STEPS[s.Search](run, replace(effect, tags=f"{effect.tags} {'|'.join(types)}"))
            return True
        if isinstance(effect, s.Move) and effect.to == "board" and rules.kind.call_anew:
            found_cards = [each for each in map(run.found, run.live(effect.things)) if each]
            if run.frame.answers[len(run.answers) :] == ((),):
                run.bind("it", [each.card.card_id for each in found_cards])
                return True
            if dead := [each.card.card_id for each in found_cards if each.place.zone is Zone.GRAVEYARD]:
                raise Paused(by_hand=f"{run.bindings.name}: call {run.named(dead)} anew, from the graveyard.")
            run.answers.clear()
        return False

    def as_printed(self, now: AnyContext, player: str, found: Found) -> Permanent | None:
        """That uses up its name."""
        facts = now.state.printed(found.card)
        call = referee(now, player, How.PRINTED, facts.face.name, printed_physical(facts, now))
        if not call.recorded:
            now.news.append(call.message)
            return None
        now.do(AddEntry(Entry(replace(call, card_id=found.card.card_id), Standing.RECORDED)))
        return new_card(now, player, facts, found.card, number=call.entry)
