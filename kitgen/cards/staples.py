"""The cards that a strong player would call from each cost. The list and its jobs are model-labelled."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from msgspec import Struct

from kitgen.cards.card import Face
from kitgen.cards.cost import ManaCost, typed_cost
from kitgen.cards.traits import Trait

LAND = ManaCost(())  # Where the nonbasic lands are filed.

# Each cost's rows come best first. A land's cost is empty.
_ROWS = Path(__file__).with_name("staples.tsv")


class Job(StrEnum):
    THREAT = "threat"
    REMOVAL = "removal"
    COUNTER = "counter"
    DRAW = "draw"
    SWEEPER = "sweeper"
    DISCARD = "discard"
    RAMP = "ramp"
    DEFENCE = "defence"


class Need(StrEnum):
    """A card is poor without what it needs."""

    LAND_TYPES = "land-types"  # Forests, say.
    LAND_CARDS = "land-cards"  # In a library or a hand.
    GRAVEYARD = "graveyard"  # Its own text there, where a card is what is printed on it.


class Staple(Struct, frozen=True):
    name: str  # Of the face that is called.
    cost: ManaCost
    jobs: tuple[Job, ...]  # Its main one first.
    gist: str  # What it does, in a few words, on the stack and the battlefield alone.
    needs: tuple[Need, ...] = ()

    @property
    def can_work(self) -> bool:
        """Some kinds give their lands types. None meets the other needs."""
        return all(need is Need.LAND_TYPES for need in self.needs)


@cache
def staples() -> dict[ManaCost, tuple[Staple, ...]]:
    by_cost: dict[ManaCost, tuple[Staple, ...]] = {}
    for row in _ROWS.read_text(encoding="utf-8").splitlines()[1:]:
        written, name, jobs, gist, *needs = row.split("\t")
        cost = typed_cost(written) if written else LAND
        staple = Staple(name, cost, tuple(map(Job, jobs.split())), gist, tuple(map(Need, needs)))
        by_cost[cost] = (*by_cost.get(cost, ()), staple)
    return by_cost


@cache
def staples_by_name() -> dict[str, Staple]:
    return {staple.name: staple for each in staples().values() for staple in each}


def jobs_of(face: Face) -> tuple[Job, ...]:
    """A card that is no staple gets only the jobs that its traits show."""
    if staple := staples_by_name().get(face.name):
        return staple.jobs
    is_wall = Trait.DEFENDER in face.traits
    shown = {
        Job.REMOVAL: Trait.REMOVAL in face.traits,
        Job.COUNTER: Trait.COUNTERS in face.traits,
        Job.THREAT: (face.is_creature and not is_wall and face.power != "0") or "Planeswalker" in face.types,
        Job.DRAW: not face.traits.isdisjoint((Trait.FASTTRIP, Trait.SLOWTRIP)),
        Job.DEFENCE: is_wall or Trait.PROTECTS in face.traits,
    }
    return tuple(job for job, has in shown.items() if has)
