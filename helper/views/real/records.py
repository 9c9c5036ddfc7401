"""Each creature's record, as a dialog."""

from helper.views.view import Region, Rows, RowView, Sight, View
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import RealState


class Record(RowView, frozen=True):
    TEMPLATE = "real/record.html"

    creature: Creature
    level_cost: int
    may_quest_against: tuple[str, ...]
    players: tuple[str, ...]


class Records(View, frozen=True):
    TEMPLATE = "real/records.html"

    records: Rows


def _records(sight: Sight[RealRules, RealState]) -> Records:
    state, players = sight.state, sight.state.names

    def record(creature: Creature) -> Record:
        foes = () if creature.quest else state.opponents(creature.player)
        return Record(f"record-{creature.number}", creature, creature.next_level_cost(state.rising), foes, players)

    return Records(Rows("record-list", tuple(map(record, state.creatures))))


RECORDS = Region("records", _records)
