"""Making a call, and its verdict."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views import every_table
from helper.views.controls import Field, Form, Key, Keys, Prompt, Sheet, act, opens
from helper.views.dealt import HeldCard, combat_key, end_turn_key, own_cards_key
from helper.views.every_table import Latest, Offers
from helper.views.mental.hints import hint_keys
from helper.views.mental.match import MentalSight
from helper.views.sheets import permanent, piles
from helper.views.view import Asked, Region, View
from kitgen.game.dealing.piles import STACK, Place, Zone
from kitgen.game.dealing.seeing import SeenCard
from kitgen.variants.mental.ledger import Called, MentalState, Standing, Verdict
from kitgen.variants.mental.rows import Row
from kitgen.variants.mental.rules import CallingRules

MentalAsked = Asked[CallingRules, MentalState]

_NAME = Field("name", "Card to call", is_needed=True)


def _latest(sight: MentalSight) -> Latest:
    latest, last = every_table.latest(sight), sight.table.game.events[-1]
    if isinstance(last, Called) and (row := sight.rules.standing_verdict(sight.state)):
        latest = replace(
            latest, status=row.status, tone=row.tone, text=last.message if last.recorded else last.headline
        )
        if last.card_id and last.warnings and last.verdict is Verdict.LEGAL:
            # A phone that holds a hand shows the board, and not the card with its notes.
            return replace(latest, tone="unsure", text=f"{latest.text} △ {' '.join(last.warnings)}")
    return latest


def _offers(sight: MentalSight) -> Offers:
    row = sight.rules.standing_verdict(sight.state)
    if not row or not row.entry.counts:
        return every_table.offers(sight) if not row else Offers(())
    entry = row.entry
    keys = every_table.offers(sight, entry.call.player).keys
    if entry.number in sight.state.in_play and sight.state.zones is None:
        keys = (act("Countered", "leave-play", entry=entry.number).saying(f"{entry.name} is countered"), *keys)
    return Offers(keys, entry.call.warnings if entry.call.verdict is Verdict.LEGAL else ())


def _refusal(row: Row) -> Prompt:
    entry, call, keys = row.entry, row.entry.call, []
    if entry.penalty_due:
        keys.append(act(f"{call.player} loses {entry.penalty_due} life", "penalty", entry=entry.number).primary())
    if call.may_name_land and not call.card_id:
        keys.append(act("Name it as a land", "name-land", player=call.player, name=entry.name).primary())
    if row.may_record:
        keys.append(act("Record anyway", "record-anyway", entry=entry.number))
    text = call.message if entry.standing is Standing.REFUSED else f"{call.player}'s {entry.name} was a miscall."
    closes_with = "Later" if entry.penalty_due else "OK"
    return Prompt(f"{entry.standing}-{entry.number}", text, tuple(keys), tone=row.tone, closes_with=closes_with)


def refusals(sight: MentalSight) -> Iterator[Prompt]:
    """The newest call if it was refused, and every penalty that is owed. A lookup disturbs neither."""
    state = sight.state
    if state.over:
        return
    if state.unclear:
        yield _refusal(Row(state.unclear))
    for entry in reversed(state.entries):
        is_fresh = entry is state.entries[-1] and not (state.unclear or entry.before_reshuffle or entry.penalty_paid)
        if entry.penalty_due or (is_fresh and entry.standing is Standing.REFUSED):
            yield _refusal(sight.rules.row(state, entry))


def keys(sight: MentalSight) -> tuple[Key, ...]:
    if not sight.seen or sight.seat is None:
        return *hint_keys(sight), opens("Token", "tokens"), end_turn_key(sight)
    has_deck = Zone.LAND_DECK in sight.table.layout.shared
    land = replace(act("Land" if has_deck else "As a land", "play-land"), takes_chosen="land" if has_deck else "any")
    attacked = (each.attacks for each in sight.state.board if each.attacks)
    return *hint_keys(sight), land, combat_key(sight, attacked), own_cards_key(sight), end_turn_key(sight)


def held_card(sight: MentalSight, card: SeenCard) -> HeldCard:
    return HeldCard(f"held-{card.card_id}", card.card_id, card.facts.face, key=None)


def _ways_to_play(asked: MentalAsked, place: Place, card: SeenCard) -> Iterator[View]:
    card_id, is_in_graveyard = card.card_id, place.zone is Zone.GRAVEYARD
    fields = (_NAME, Field("x", "X", is_number=True)) if "X" in card.facts.face.cost else (_NAME,)
    if not is_in_graveyard:
        yield Form("Call it", act("Call", "call", card_id=card_id).primary(), fields)
    others = {"call-anew": "Call it anew, as it returns", "call-from-graveyard": "Call it for flashback or the like"}
    for type, label in others.items() if is_in_graveyard else [("call-for-ability", "Call it for cycling or the like")]:
        if asked.offers(type):
            yield Form(label, act("Call", type, card_id=card_id), (_NAME,))
    keys = [act("Play as printed", "play-as-printed", card_id=card_id)] if asked.offers("play-as-printed") else []
    if asked.table.layout.lays_lands_face_down or "Land" in card.facts.face.type_line:
        keys.append(act("As a land", "play-land", card_id=card_id))
    if asked.offers("skip-spells") and place.zone is Zone.HAND:
        keys.append(act("Skip spells: discard it and draw", "skip-spells", card_id=card_id))
    yield Keys(tuple(keys))


def card_sheet(asked: MentalAsked) -> Sheet:
    sheet, (place, card) = piles.card_sheet(asked), piles.seen_card(asked)
    if place == STACK or asked.seat is None:
        return sheet
    return replace(sheet, parts=(*sheet.parts, *_ways_to_play(asked, place, card)))


def permanent_sheet(asked: MentalAsked) -> Sheet:
    sheet, card, land = permanent.permanent_sheet(asked), asked.state.permanent(asked.about["id"]), asked.rules.land
    if card.name != land.name or not land.marks:
        return sheet
    taken = [mark for mark in land.marks if mark in card.note]
    marks = (
        act(
            mark,
            "note",
            card_id=card.card_id,
            text=", ".join(each for each in land.marks if (each in taken) != (each == mark)),
        )
        .primary(mark in taken)
        .repeating()
        for mark in land.marks
    )
    return replace(sheet, parts=(Keys(tuple(marks), "Its types"), *sheet.parts))


LATEST = Region("latest", _latest)
OFFERS = Region("offers", _offers)
