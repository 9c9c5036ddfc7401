"""A creature's record, on its tile and on its sheet."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views.board import Tile, in_combat
from helper.views.controls import Field, Form, Key, Keys, Sheet, Step, Words, act, opens
from helper.views.dealt import HeldCard
from helper.views.real.asks import RealSight
from helper.views.real.fights import RealAsked
from helper.views.sheets import permanent, piles, player
from helper.views.targets import aimed
from helper.views.view import View
from kitgen.game.dealing.piles import STACK, Zone
from kitgen.game.dealing.seeing import SeenCard, find_seen
from kitgen.game.objects.permanent import Permanent
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.state import RealState


def dressed(sight: RealSight, card: Permanent, tile: Tile) -> Tile:
    state = sight.state
    if (creature := state.record_of(card.card_id)) is None:
        return tile
    earned = f"L{creature.level} · {creature.experience}/{creature.next_level_cost(state.rising)} XP"
    gained = [each for each in creature.abilities_now if each not in card.keywords]
    has = ", ".join((*gained, *tile.details, *creature.equipment))
    details = (has, earned) if has else (earned,)
    badges = (*tile.badges, *([f"{creature.turn.damage} damage"] if creature.turn.damage else []))
    tile = replace(tile, size=creature.size, details=details, badges=badges, number=creature.number)
    if creature.is_away:
        return replace(tile, classes=f"{tile.classes} away", badges=("on a quest",))
    if (fight := state.fight_of(creature.number)) is None:
        return tile
    if fight.attacker == creature.number:
        return in_combat(tile, "attacking", f"attacks {fight.against}")
    return in_combat(tile, "blocking", f"blocks {state.creature(fight.attacker).name}")


def _effects(state: RealState, name: str) -> list[tuple[str, str]]:
    return [(effect.text, each.name) for each in state.creatures for effect in each.effects if effect.player == name]


def lane_notes(sight: RealSight, name: str) -> Iterator[str]:
    if sight.state.hidden[name] and not sight.seen:
        yield f"{sight.state.hidden[name]} hidden"
    yield from (text.partition(":")[0] for text, _ in _effects(sight.state, name))


def player_sheet(asked: RealAsked) -> Sheet:
    sheet = player.player_sheet(asked)
    effects = (Words(f"{text} While {source} is in play.") for text, source in _effects(asked.state, sheet.title))
    hide = act("Hide a creature", "hide", player=sheet.title).only_if(sheet.title not in asked.state.hid)
    return replace(sheet, parts=(*effects, *sheet.parts), keys=() if asked.seen else (hide,))


class Record(View, frozen=True):
    TEMPLATE = "real/record.html"

    creature: Creature
    level_cost: int


def _equip(card_id: str, name: str) -> Key:
    step = Step("creature", f"Tap who gets {name}", ".tile [data-number]", read="number")
    return act("Exile to equip", "equip", card_id=card_id).after(step)


def _duel_keys(creature: Creature) -> Iterator[Key]:
    """For a spell or an ability that says so."""
    others = f'.tile [data-number]:not([data-number="{creature.number}"])'
    for label, is_bite in (("Fight", False), ("Bite", True)):
        step = Step("target", f"Tap what {creature.name} {label.lower()}s", others, read="number")
        yield act(label, "duel", creature=creature.number, bite=is_bite).after(step)


def _combat_keys(state: RealState, creature: Creature) -> Iterator[Key]:
    number, foes = creature.number, state.opponents(creature.player)
    if state.fight_of(number):
        yield act("Stay out of combat", "withdraw", creature=number)
    elif not creature.is_away:
        if not state.why_no_attack(creature):
            yield from (act(f"Attack {foe}", "attack", creature=number, against=foe) for foe in foes)
        for fight in (each for each in state.attack if not state.why_no_block(creature.player, each)):
            yield act(f"Block {state.creature(fight.attacker).name}", "block", creature=number, attacker=fight.attacker)
    if not creature.quest and not state.attack:
        yield from (act(f"Quest against {foe}", "quest", creature=number, against=foe) for foe in foes)
    if not creature.is_away:
        yield from _duel_keys(creature)


def _creature_sheet(sheet: Sheet, state: RealState, creature: Creature) -> Sheet:
    number, cost = creature.number, creature.next_level_cost(state.rising)
    has = ", ".join((*creature.abilities_now, *creature.equipment))
    words = f"{creature.size}. Level {creature.level}, with {creature.experience} of {cost} experience. {has}"
    artifact = (Field("name", "Artifact", is_needed=True), Field("bonus", "Mana value", is_number=True))
    own = [] if state.zones else [Form("Equip an artifact", act("Equip", "equip", creature=number), artifact)]
    others = (each for each in sheet.more if not (isinstance(each, Form) and each.fields == permanent.SIZE_FIELDS))
    usual = (each for each in sheet.parts[1:] if not (isinstance(each, Keys) and each.title == permanent.THIS_TURN))
    boosts = permanent.boost_keys("this-turn", creature=number)
    parts = (Words(words), Keys(tuple(_combat_keys(state, creature))), *usual, boosts)
    return replace(sheet, parts=parts, more=(*own, *others, Record(creature, cost)))


def permanent_sheet(asked: RealAsked) -> Sheet:
    sheet, card = permanent.permanent_sheet(asked), asked.state.permanent(asked.about["id"])
    if creature := asked.state.record_of(card.card_id):
        return _creature_sheet(sheet, asked.state, creature)
    if card.face_down and (seen := find_seen(asked.seen, card.card_id)):
        shown = asked.shown_cards.described(asked.table.code, seen[1].facts)
        return replace(sheet, card=shown, parts=_ways_to_play(seen[1], "Turn it up"))
    if card.is_a("Artifact"):
        return replace(sheet, parts=(Keys((_equip(card.card_id, card.name),)), *sheet.parts))
    return sheet


def held_card(sight: RealSight, card: SeenCard) -> HeldCard:
    return HeldCard(f"held-{card.card_id}", card.card_id, card.facts.face, opens("", "card", id=card.card_id))


def _ways_to_play(card: SeenCard, label: str) -> tuple[View, ...]:
    """For a card that needs more than a tap."""
    face, card_id = card.facts.face, card.card_id
    if "*" in face.size:
        needed = tuple(replace(field, is_needed=True) for field in permanent.SIZE_FIELDS)
        return (Form("Its size now", act(label, "creature", card_id=card_id).primary(), needed),)
    if "X" in face.cost and "Creature" not in face.type_line:
        return (Form("", act(label, "cast", card_id=card_id).primary(), (Field("x", "X", is_number=True),)),)
    if "Land" in face.type_line:
        return (Keys((act("Play the land", "play-land", card_id=card_id).primary(),)),)
    names = [each.name for each in card.facts.faces if each.cost] or [face.name]
    keys = (act(f"{label} {name}" if len(names) > 1 else label, "cast", card_id=card_id, name=name) for name in names)
    return (Keys(tuple(aimed(key, face).primary() for key in keys)),)


def card_sheet(asked: RealAsked) -> Sheet:
    sheet, (place, card) = piles.card_sheet(asked), piles.seen_card(asked)
    if place == STACK or asked.seat is None:
        return sheet
    face, (way,), keys = card.facts.face, _ways_to_play(card, "Cast"), []
    if "Creature" in face.type_line and place.zone is Zone.HAND:
        keys.append(act("Hide", "hide", card_id=card.card_id).only_if(asked.seat not in asked.state.hid))
    elif "Artifact" in face.type_line and "Creature" not in face.type_line:
        keys.append(_equip(card.card_id, face.name))
    if isinstance(way, Keys):
        return replace(sheet, keys=(*way.keys, *keys, *sheet.keys[:1]), more=(Keys(sheet.keys[1:]), *sheet.more))
    return replace(sheet, parts=(way, Keys(tuple(keys))))
