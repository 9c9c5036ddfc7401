"""Casting a spell, whether its card is dealt, typed or called, and playing a land."""

from msgspec.structs import replace

from kitgen.cards.abilities.playing import flashback_in
from kitgen.cards.abilities.static import static_abilities
from kitgen.cards.abilities.targets import SPELL
from kitgen.game.changes import Life, Push
from kitgen.game.dealing.dealer import Found
from kitgen.game.dealing.piles import BOARD, STACK, Zone
from kitgen.game.objects.facts import CardFacts, FaceFacts
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import NotNow
from kitgen.game.rules import targets as aiming
from kitgen.game.rules.board import check_room
from kitgen.game.rules.paying import pay
from kitgen.game.rules.stack import resolve
from kitgen.game.variant_rules import Context
from kitgen.messages.words import counted


def pick_up(now: Context, card_id: str) -> tuple[Found, CardFacts]:
    """Returns a card that is about to be played, from any zone in which the asker sees it."""
    found = now.dealer.find(card_id)
    if found.place == STACK or (found.place == BOARD and found.card.is_public):
        raise NotNow(f"That card is on {found.place} already.")
    return found, now.state.printed(found.card)


def begin_play(now: Context, player: str) -> None:
    """Whoever draws, looks or plays a card has kept their hand."""
    now.note(kept=tuple(dict.fromkeys((*now.state.turn_state.kept, player))), has_begun=True)


def count_play(now: Context, player: str, *, is_land: bool = False) -> None:
    """It warns of what the rules forbid, and refuses nothing."""
    begin_play(now, player)
    counts = now.state.turn_state
    owed, lands = counts.owed.count(player), counts.lands.count(player) + 1
    now.warn(owed and f"{player} still has to put {counted(owed, 'card')} on the bottom for a mulligan.")
    if is_land:
        now.note(lands=(*counts.lands, player))
        now.warn(lands > 1 and f"That makes {lands} lands for {player} this turn.")
    else:
        now.note(spells=(*counts.spells, player))
        now.warn(player in counts.skipped and f"{player} gave up this turn's spells.")


def is_instant(face: FaceFacts) -> bool:
    return "Instant" in face.type_line or "flash" in static_abilities(face.text).keywords


def _is_paid_from(source: Zone | None, facts: CardFacts) -> bool:
    """Only an effect lets a card be cast from a library or from exile, mostly for free. An Adventure does not."""
    is_on_adventure = source is Zone.EXILE and "Adventure" in facts.faces[-1].type_line
    return source not in (Zone.LIBRARY, Zone.EXILE) or is_on_adventure


def cast(
    now: Context,
    card: Permanent,
    found: Found | None,
    x: int | None = None,
    targets: tuple[str, ...] = (),
    *,
    pays: bool = True,
    goes_to: Zone | None = None,
) -> None:
    """With real cards it resolves at once, unless the variant plays with its stack in the helper."""
    state, face, source = now.state, card.face, found.place.zone if found else None
    check_room(state, card)
    targets = aiming.checked(state, targets)
    now.news += [f"It targets {aiming.named(state, targets)}."] if targets else []
    if not targets and len(state.stack) == 1 and [each.kinds for each in aiming.targets_of(face)] == [{SPELL}]:
        targets = tuple(state.on_stack)
    flashback = flashback_in(face.text) if pays and source is Zone.GRAVEYARD else None
    cost = flashback.mana if flashback else face.cost if pays and _is_paid_from(source, card.facts) else ""
    x = None if "{X}" not in cost else x if now.layout.pays else 0
    now.news += [f"X is {x}."] if x else []
    usual = Zone.BOARD if face.is_permanent else Zone.EXILE if card.is_a("Adventure") else Zone.GRAVEYARD
    spell = Spell(card, goes_to or usual, cost, x, targets, waits=now.layout.spells_wait, is_flashback=bool(flashback))
    if not state.is_dealt and not now.layout.spells_wait:
        now.news += [] if resolve(now, spell) else ["It fizzles, as it has no legal target."]
        earlier = state.just_cast if is_instant(face) else ()
        now.update(just_cast=tuple(each for each in (*earlier, card.card_id) if each in now.state.on_board))
        return
    if found:
        now.dealer.move(found, STACK)
        count_play(now, card.controller)
        pay(now, card.controller, cost, x or 0)
    if flashback and flashback.life:
        now.do(Life(card.controller, -flashback.life))
        now.news.append(f"{card.controller} pays {flashback.life} life.")
    answered = (each for each in state.stack if each.card.controller != card.controller and not each.waits)
    now.do(
        *(Push(replace(each, waits=True)) for each in answered),
        Push(replace(spell, card=now.rules.prepared(now, card))),
    )
