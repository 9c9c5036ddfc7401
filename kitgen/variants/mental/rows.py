"""The ledger as it reads at this moment: an entry's words depend on who holds its name."""

from collections.abc import Iterator

from msgspec import Struct

from kitgen.cards.names.spelling import fold
from kitgen.variants.mental.ledger import Entry, MentalState, Standing, Verdict


class Row(Struct, frozen=True, gc=False):
    entry: Entry
    name_is_held: bool = False  # By another entry, where this one does not count.

    @property
    def status(self) -> str:
        """A shape and a word."""
        entry, call = self.entry, self.entry.call
        match entry.standing:
            case Standing.MISCALL:
                return "✕ Miscall"
            case Standing.STRUCK:
                return "– Struck"
            case Standing.FREED:
                return "↺ Shuffled in, but used again" if self.name_is_held else "↺ Free again"
            case Standing.RECORDED if call.verdict is Verdict.LEGAL:
                return "✓ Legal"
            case Standing.RECORDED:
                return "? Not checked" if call.recorded else "✓ Recorded anyway"
        if call.verdict is Verdict.UNKNOWN_CARD:
            return "? Which card" if call.is_ambiguous else "? Unknown card"
        if call.verdict is Verdict.ALREADY_CALLED and not self.name_is_held:
            return "↺ Refused then, free now"
        return "✕ Wrong type" if call.wrong_type else f"✕ {call.verdict.replace('-', ' ').capitalize()}"

    @property
    def tone(self) -> str:
        standing, unknown = self.entry.standing, self.entry.call.verdict is Verdict.UNKNOWN_CARD
        if standing in (Standing.STRUCK, Standing.FREED) or (unknown and standing is not Standing.MISCALL):
            return "unsure"
        return "good" if self.entry.counts else "bad"

    @property
    def may_record(self) -> bool:
        """The table may overrule a refusal, even of a repeat. Nothing else gives a name a second holder."""
        if self.entry.call.is_ambiguous:
            return False
        overrules = self.entry.standing is Standing.REFUSED and not self.entry.before_reshuffle
        return not self.entry.counts and (overrules or not self.name_is_held)

    @property
    def may_strike(self) -> bool:
        return self.entry.standing is not Standing.STRUCK


def ledger_rows(state: MentalState, *, each_player_apart: bool) -> Iterator[Row]:
    def owner(entry: Entry) -> str | None:
        return entry.call.player if each_player_apart else None

    held = {(owner(entry), entry.call.key) for entry in state.ledger}
    # A name recorded while the list lacked the card was kept as typed, so it may be one face's.
    as_typed = {(owner(entry), entry.call.key) for entry in state.ledger if not entry.call.facts}
    for entry in state.entries:
        call = entry.call
        if entry.counts or not call.uses_name:
            yield Row(entry)
        else:
            faces = {(owner(entry), fold(face.name)) for face in call.facts.faces} if call.facts else set()
            yield Row(entry, (owner(entry), call.key) in held or bool(faces & as_typed))
