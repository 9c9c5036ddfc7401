"""Effects that cast a spell or copy one."""

from msgspec.structs import replace

from kitgen.cards.abilities import script as s
from kitgen.game import changes
from kitgen.game.automatic.legal import ways_to_cast, why_forbidden, why_not_this_way
from kitgen.game.dealing.piles import STACK, Zone
from kitgen.game.effects.run import Run, does
from kitgen.game.objects.play import Frame
from kitgen.game.objects.spell import Spell
from kitgen.game.rules.board import has_room, new_card
from kitgen.game.rules.scope import as_printed, bindings_of
from kitgen.game.variant_rules import Context


@does(s.CastFree)
def _cast_free(run: Run, effect: s.CastFree) -> None:
    state, now = run.state, run.now

    def may_cast(key: str) -> bool:
        if not (found := run.found(key)) or key in state.in_play or not has_room(state):
            return False
        card = as_printed(state.printed(found.card), run.you, key)
        ways = ways_to_cast(state, now.layout, card, None)
        return (
            not card.is_a("Land")
            and not why_forbidden(state, card)
            and not all(why_not_this_way(each, key) for each in ways)
        )

    keys = run.live(effect.cards)
    chosen = run.cards(
        run.you,
        f"{run.bindings.name}: cast one for free, or none",
        [*filter(may_cast, keys)],
        0,
        1,
        always=any(map(run.is_hidden, keys)),
    )
    for found in filter(None, map(run.found, chosen)):
        if card := run.overrides.as_printed(now, run.you, found):
            run.say(f"{run.you} casts {card.name} for free.")
            now.dealer.move(found, STACK)
            goes_to = Zone.BOARD if card.face.is_permanent else Zone.GRAVEYARD
            now.do(
                changes.Push(Spell(now.rules.prepared(now, card), goes_to, waits=True, is_exiled_after=effect.exiles))
            )
            run.next_frames.append(Frame(bindings_of(card), job="announce", item=card.card_id))
            run.bindings = replace(run.bindings, lost=(*run.bindings.lost, card.card_id))


@does(s.CopySpell)
def _copy(run: Run, effect: s.CopySpell) -> None:
    for spell in [run.state.on_stack[each] for each in run.live(effect.things) if each in run.state.on_stack]:
        for _ in range(run.amount(effect.count)):
            if has_room(run.state) and spell.bindings:
                run.next_frames.append(copy_spell(run.now, spell, run.you))


def copy_spell(now: Context, spell: Spell, player: str) -> Frame:
    """Returns the frame in which its targets may be changed."""
    card = new_card(now, player, spell.card.facts, figures=spell.card.figures, token=spell.goes_to is Zone.BOARD)
    own = replace(spell.bindings or bindings_of(card), you=player, this=card.card_id, lost=(), last={})
    copy = replace(spell, card=now.rules.prepared(now, card), bindings=own, is_copy=True, is_flashback=False)
    now.do(changes.Push(replace(copy, goes_to=Zone.BOARD if card.token else Zone.GRAVEYARD)))
    now.news.append(f"{spell.card.name} is copied.")
    return Frame(own, job="aim again", item=card.card_id)
