"""The verdict on a call."""

from dataclasses import dataclass
from functools import cached_property

from kitgen.cards.card import Card, Face, Named
from kitgen.cards.names.reading import ReadAs, Reading
from kitgen.cards.names.spelling import fold
from kitgen.cards.traits import Trait
from kitgen.game.names.table_names import read_at_table
from kitgen.game.objects.facts import facts_of
from kitgen.game.refusals import NotNow
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed, tidy
from kitgen.variants.mental.kinds.kind import Match, Scope
from kitgen.variants.mental.ledger import DEEDS, Call, How, Verdict
from kitgen.variants.mental.physical import Physical
from kitgen.variants.mental.rules import MentalContext

MAX_ENTRIES = 2000

# The trait that such a call needs, and the words for it.
_ABILITIES = {
    How.GRAVEYARD_ABILITY: (Trait.WORKS_IN_GRAVEYARD, "in the graveyard, such as flashback"),
    How.HAND_ABILITY: (Trait.WORKS_IN_HAND, "in the hand, such as cycling"),
}


def referee(
    now: MentalContext, seated: str, how: How, name: str, cardboard: Physical, types: tuple[str, ...] = ()
) -> Call:
    """`types` are the physical card's, for one that shows only a cost and a type."""
    name = tidy(name)
    if not fold(name):
        raise BadInput("Type the name of the card.")
    if len(now.state.entries) >= MAX_ENTRIES:
        raise NotNow(f"A game holds {MAX_ENTRIES:,} calls. End this one and start a rematch.")
    reading = read_at_table(now, name)
    named = reading.named
    card = named.card if named else Card(name=reading.name, faces=(Face(name=reading.name, mana_cost=None),))
    face = _face_meant(named, how, cardboard, now.rules.match) if named else card.front
    printed_types = cardboard.card.front.types if cardboard.card else types
    check = _CallCheck(now, seated, how, card, face, named is not None, cardboard, printed_types)

    no_card = None if named else _why_no_card(reading)
    verdict, message = (Verdict.UNKNOWN_CARD, no_card) if no_card else check.verdict()
    if cardboard.reworded_from:
        message = f"“{cardboard.reworded_from}” read as {cardboard.label}. {message}"
    if reading.is_reworded:
        message = f"“{name}” read as {face.name}. {message}"
    taken_on_trust = verdict is Verdict.UNKNOWN_CARD and now.cards.info.is_starter and not no_card
    recorded = verdict is Verdict.LEGAL or taken_on_trust
    is_permanent = (face.is_permanent and how is not How.HAND_ABILITY) or how is How.LAND
    return Call(
        player=seated,
        entry=now.version,
        how=how,
        name=name if named else reading.name,
        card=face.name if named else None,
        verdict=verdict,
        message=message,
        warnings=check.warnings() if verdict is Verdict.LEGAL else (("Not checked.",) if recorded else ()),
        recorded=recorded,
        cost_checked=check.checks_cost,
        wrong_type=verdict is Verdict.WRONG_COST and not check.wrong_cost(),
        uses_name=check.uses_name,
        permanent=is_permanent,
        penalty=check.penalty(verdict),
        facts=facts_of(card, face) if named else None,
        physical=cardboard.label,
        physical_facts=facts_of(cardboard.card, cardboard.card.front) if cardboard.card else None,
        key=fold(card.name),
        may_name_land=check.may_name_land,
        is_ambiguous=reading.how is ReadAs.AMBIGUOUS,
    )


def _why_no_card(reading: Reading) -> str | None:
    """Of a name that the list knows, but not as one card. Naming the candidates would be a hint."""
    if reading.how is ReadAs.AMBIGUOUS:
        return f"“{reading.name}” fits several cards. Give the full name, in English if need be."
    if reading.how is ReadAs.TOKEN:
        return f"“{reading.name}” is a token or an emblem, and only cards can be called."
    return None


def _face_meant(named: Named, how: How, physical: Physical, match: Match) -> Face:
    """Of "Fire // Ice", the half that suits the physical card."""

    def suits(face: Face) -> tuple[bool, bool]:
        playable = face.is_land if how is How.LAND else named.card.can_cast(face)
        if how is How.GRAVEYARD_ABILITY:
            playable = Trait.WORKS_IN_GRAVEYARD in face.traits
        return playable, physical.can_be(face, match)

    return max(named.faces, key=suits)


@dataclass(frozen=True)
class _CallCheck:
    """Each objection is a sentence, or None."""

    now: MentalContext
    player: str
    how: How
    card: Card
    face: Face
    known: bool
    physical: Physical
    printed_types: tuple[str, ...]

    def verdict(self) -> tuple[Verdict, str]:
        objections = (
            (Verdict.NOT_CASTABLE, self.not_castable),
            (Verdict.BANNED, lambda: self.now.rules.why_banned(self.card, self.face)),
            (Verdict.WRONG_COST, self.wrong_cost),
            (Verdict.WRONG_COST, self.wrong_type),
            (Verdict.AS_ITSELF, self.as_itself),
            (Verdict.ALREADY_CALLED, self.already_called),
        )
        for verdict, objection in objections:
            if sentence := objection():
                return verdict, sentence
        if not self.known:
            return Verdict.UNKNOWN_CARD, self.unknown()
        return Verdict.LEGAL, f"{self.player} {DEEDS[self.how].format(self.face.name)}."

    def penalty(self, verdict: Verdict) -> int:
        rules = self.now.rules
        banned = verdict is Verdict.BANNED and not rules.bans_as_too_new(self.card)
        return rules.miscall_life if banned or verdict is Verdict.WRONG_COST else 0

    @property
    def may_name_land(self) -> bool:
        nonbasic = self.face.is_land and not self.face.is_basic
        return nonbasic and self.how is not How.LAND and self.now.rules.names_lands

    @property
    def needs_cost(self) -> bool:
        return self.how not in (How.PRINTED, How.LAND)

    @property
    def checks_cost(self) -> bool:
        return self.needs_cost and self.physical.costs is not None and self.face.mana_cost is not None

    @property
    def uses_name(self) -> bool:
        return not (self.how is How.LAND and self.now.rules.land_names_repeat)

    @property
    def casts_from_graveyard(self) -> bool:
        """Of a second face: an aftermath half, or the back of a card with disturb, which has no cost to match."""
        if Trait.AFTERMATH in self.face.traits:
            return self.how in (How.PRINTED, How.GRAVEYARD_ABILITY)
        return self.how is How.PRINTED and "disturb" in self.card.front.text.casefold()

    @cached_property
    def type_differs(self) -> bool:
        known = self.how is How.GRAVEYARD and self.printed_types and self.face.types
        return bool(known) and not set(self.printed_types) & set(self.face.types)

    def unknown(self) -> str:
        name, info = self.face.name, self.now.cards.info
        if info.is_starter:
            return f"“{name}” is not on the starter list, so it is recorded for {self.player}, not checked."
        return (
            f"No card is called “{name}” in the list of {info.date}. "
            "Give its full name, check the spelling, or record it anyway if it is newer."
        )

    def not_castable(self) -> str | None:
        card, face = self.card, self.face
        if not self.known:
            return None
        if self.how is How.LAND and face.type_line and (not face.is_land or face.is_basic):
            return f"{face.name} is not a nonbasic land."
        if self.how is not How.LAND and face.is_land:
            way_out = "Name it as a land instead." if self.may_name_land else self.now.rules.land.how_to_play
            return f"{face.name} is a land, and lands are not cast. {way_out}"
        if card.layout == "meld" and face.mana_cost == "" and not face.is_land:
            return f"{face.name} is never cast: two other cards meld into it."
        if not card.plays_from_hand(face) and not self.casts_from_graveyard:
            return f"{face.name} cannot be played from a hand: it is part of {card.front.name}."
        if self.needs_cost and face.mana_cost == "":
            return f"{face.name} has no mana cost, so no card can be called as it."
        return None

    def wrong_cost(self) -> str | None:
        costs, match = self.physical.costs or (), self.now.rules.match
        if not self.checks_cost or self.physical.can_be(self.face, match):
            return None
        costs_what = f"{self.face.name} costs {self.face.cost}"
        if not costs:
            return f"{costs_what}, and {self.physical.label} has no mana cost."
        if match is Match.MANA_VALUE:
            values = listed(dict.fromkeys(str(cost.value) for cost in costs), "or")
            return f"{costs_what}, so its mana value is {self.face.cost.value}, not {values}."
        return f"{costs_what}, not {listed(dict.fromkeys(map(str, costs)), 'or')}."

    def wrong_type(self) -> str | None:
        if not self.type_differs or Trait.RETURNS_ITSELF in self.face.traits:
            return None
        return (
            f"A card comes back as its printed type, {listed(self.printed_types, 'or').lower()}, "
            f"and {self.face.name} is of type {' '.join(self.face.types).lower()}."
        )

    def as_itself(self) -> str | None:
        if self.known:
            same = self.physical.card == self.card
        else:  # The starter list would record the name at once.
            same = self.now.cards.info.is_starter and self.physical.is_unknown_name
            same = same and fold(self.physical.label) == fold(self.card.name)
        if same and self.needs_cost and not self.now.rules.kind.as_itself:
            shared = "mana value" if self.now.rules.match is Match.MANA_VALUE else "cost"
            return f"{self.face.name} cannot be called as itself. Think of another card of that {shared}."
        return None

    def already_called(self) -> str | None:
        earlier = self.uses_name and self.now.rules.earlier_use(self.now.state, self.player, self.card)
        if not earlier:
            return None
        who = earlier.call.player
        scope = "the whole table" if self.now.rules.used_up_for is Scope.TABLE else who
        same = "" if fold(earlier.name) == fold(self.face.name) else f", the same card as {self.face.name},"
        return f"{who} has called {earlier.name}{same} already, so it is used up for {scope}."

    def warnings(self) -> tuple[str, ...]:
        rules, warnings = self.now.rules, []
        if self.needs_cost and not self.checks_cost:
            warnings.append(self.why_cost_is_unchecked())
        if self.how is How.LAND and not self.face.type_line:
            warnings.append("Not checked that it is a land: the card list lacks its type.")
        needed, where = _ABILITIES.get(self.how, (None, ""))
        if needed and needed not in self.card.traits:
            warnings.append(f"{self.face.name} seems to have no ability that works {where}. The table decides.")
        if self.type_differs:
            warnings.append(f"The printed type differs, so this holds only if {self.face.name} returns itself.")
        elif self.how is How.GRAVEYARD and not self.printed_types and Trait.RETURNS_ITSELF not in self.face.traits:
            warnings.append("Printed type not checked: it must be the same.")
        if self.card.is_preview:
            warnings.append("This card is newer than the card list: the table decides.")
        elif self.card.is_outsider:
            warnings.append("No tournament format knows this card: the table decides.")
        elif rules.pool and self.card.statuses.get(rules.pool) is None:
            lacks = "say" if rules.pool in self.now.cards.info.formats else "know that format"
            warnings.append(f"{rules.pool.title()} status not checked: the card list does not {lacks}.")
        printed_type = "the physical card's printed type"
        if self.printed_types:
            printed_type += f" ({listed(self.printed_types, 'or').lower()})"
        in_reach = (face for face in self.card.faces if face == self.face or not self.card.plays_from_hand(face))
        waived = rules.banned_traits if rules.unbans(self.card) else ()
        traits = {trait for face in in_reach for trait in face.traits if trait not in waived}
        notes = (note for trait, note in rules.notes.items() if trait in traits)
        warnings.extend(note.format(printed_type=printed_type) for note in dict.fromkeys(notes))
        return tuple(warnings)

    def why_cost_is_unchecked(self) -> str:
        if self.face.mana_cost is None:
            return "Cost not checked: the card list lacks it."
        if self.physical.is_ambiguous:
            return f"Cost not checked: “{self.physical.label}” fits several cards."
        if self.physical.is_unknown_name:
            return f"Cost not checked: “{self.physical.label}” is neither a cost nor a card in the list."
        if self.physical.card:
            return f"Cost not checked: the card list lacks a cost of {self.physical.label}."
        return "Cost not checked."
