"""What a spell may be aimed at: cards by their ids, and players by their names."""

from collections import Counter

from kitgen.cards.abilities.targets import PLAYER, SPELL, Target, targets_in
from kitgen.cards.card import PERMANENT_TYPES
from kitgen.game.objects.facts import CardFacts, FaceFacts
from kitgen.game.objects.permanent import Permanent
from kitgen.game.objects.spell import Spell
from kitgen.game.refusals import NoSuchCard
from kitgen.game.rules.characteristics import characteristics
from kitgen.game.rules.scope import as_printed
from kitgen.game.state import State
from kitgen.messages.words import listed


def targets_of(face: FaceFacts) -> tuple[Target, ...]:
    is_aura = "Aura" in face.type_line
    return () if face.is_permanent and not is_aura else targets_in(face.text, is_aura=is_aura)


def is_legal(state: State, source: Permanent, target: str) -> bool:
    """It judges what can change while a spell waits, and leaves the spell's own words to the table."""
    card = state.in_play.get(target)
    player = card.controller if card else target
    if player in state.names and player not in state.still_in and len(state.still_in) > 1:
        return False
    if card is None or target in state.on_stack:
        return bool(card) or target in state.names or target in state.in_graveyards
    present = state.present(card)
    is_hidden = present.has("shroud") or (present.has("hexproof") and card.controller != source.controller)
    return not is_hidden and not present.is_protected_from(characteristics(source))


def legal_targets(state: State, spell: Spell) -> tuple[str, ...]:
    return tuple(each for each in spell.targets if each not in spell.lost and is_legal(state, spell.card, each))


def has_lost_targets(state: State, spell: Spell) -> bool:
    """A spell fizzles when all are illegal (608.2b). One that was never named to the helper counts as legal."""
    needed = sum(not each.is_optional for each in targets_of(spell.card.face))
    return len(spell.targets) >= max(needed, 1) and not legal_targets(state, spell)


def choices(state: State, player: str, facts: CardFacts, card_id: str) -> tuple[tuple[str, ...], ...]:
    """Returns the legal choices for each target of a spell, except for a card in a pile."""
    if not (targets := [each for each in targets_of(facts.face) if each.kinds]):
        return ()
    source = as_printed(facts, player)

    def fitting(kinds: frozenset[str]) -> tuple[str, ...]:
        types = ((each.card_id, state.present(each).types & {*PERMANENT_TYPES}) for each in state.board)
        found = [each for each, own in types if kinds & (own or {*PERMANENT_TYPES})]
        found += [*(state.on_stack if SPELL in kinds else ()), *(state.names if PLAYER in kinds else ())]
        return tuple(each for each in found if each != card_id and is_legal(state, source, each))

    return tuple(fitting(each.kinds) for each in targets)


def checked(state: State, given: tuple[str, ...]) -> tuple[str, ...]:
    names = {name.casefold(): name for name in state.names}
    cards = {*state.in_play, *state.in_graveyards} if given else set()
    targets = [each if each in cards else names.get(each.casefold(), "") for each in given]
    if "" in targets:
        raise NoSuchCard
    return tuple(dict.fromkeys(targets))


def named(state: State, targets: tuple[str, ...]) -> str:
    controllers = Counter(name for name, _ in {(each.name, each.controller) for each in state.board})
    names = {
        each.card_id: str(each) if controllers[each.name] > 1 else each.name for each in (*state.gone, *state.board)
    }
    names |= {name: name for name in state.names} | {card_id: str(spell) for card_id, spell in state.on_stack.items()}
    return listed(names.get(each, "a card") for each in targets)
