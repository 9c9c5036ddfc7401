"""A creature's record: its size, its wounds and what it has earned."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

MOST_SIZE = 999


class Keyword(StrEnum):
    """The abilities that change how a fight is rolled. The table applies any other."""

    FIRST_STRIKE = "first strike"
    DOUBLE_STRIKE = "double strike"
    TRAMPLE = "trample"
    DEATHTOUCH = "deathtouch"
    INDESTRUCTIBLE = "indestructible"


class Stage(StrEnum):
    AWAY = "away"
    BACK = "back"
    WON = "won"
    LOST = "lost"


class Quest(Struct, frozen=True):
    by: str
    against: str
    stage: Stage

    @property
    def winner(self) -> str:
        return self.by if self.stage is Stage.WON else self.against

    @property
    def loser(self) -> str:
        return self.against if self.stage is Stage.WON else self.by


class Effect(Struct, frozen=True):
    player: str  # Whom it befalls.
    text: str


class Turn(Struct, frozen=True, omit_defaults=True):
    """What wears off when the turn ends."""

    power: int = 0
    toughness: int = 0
    damage: int = 0
    abilities: tuple[str, ...] = ()


class Creature(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int
    name: str
    card: str = ""  # Empty for a token.
    player: str
    power: int  # With its levels and equipment, as is toughness.
    toughness: int
    agility: int
    level_cost: int
    cost_is_own_sum: bool = False
    experience: int = 0  # What is left over after its levels.
    level: int = 0
    choices: int = 0  # Abilities that its levels still owe it.
    abilities: tuple[str, ...] = ()
    equipment: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    quest: Quest | None = None
    turn: Turn = Turn()

    @property
    def power_now(self) -> int:
        return min(self.power + self.turn.power, MOST_SIZE)

    @property
    def toughness_now(self) -> int:
        return self.toughness + self.turn.toughness

    @property
    def size(self) -> str:
        return f"{self.power_now}/{self.toughness_now}/{self.agility}"

    @property
    def worth(self) -> int:
        """The experience that its killer gains."""
        return max(self.power_now, 0) + max(self.toughness_now, 0) + self.agility

    @property
    def is_away(self) -> bool:
        return self.quest is not None and self.quest.stage is Stage.AWAY

    def has(self, keyword: Keyword) -> bool:
        return keyword in self.abilities or keyword in self.turn.abilities

    def wounded(self, damage: int) -> Self:
        return replace(self, turn=replace(self.turn, damage=self.turn.damage + damage))

    def next_level_cost(self, rising: bool) -> int:
        return max(self.power + self.toughness + self.agility, 1) if rising and self.level else self.level_cost

    def gaining(self, points: int, rising: bool) -> Self:
        grown = replace(self, experience=self.experience + points)
        while grown.experience >= grown.next_level_cost(rising) and max(grown.power, grown.toughness) < MOST_SIZE:
            grown = replace(grown._levelled(1), experience=grown.experience - grown.next_level_cost(rising))
        return grown

    def losing(self, points: int, rising: bool) -> Self:
        """Takes back what `gaining` gave, the newest ability included."""
        shrunk = replace(self, experience=self.experience - points)
        while shrunk.experience < 0 and shrunk.level:
            if not shrunk.choices:
                shrunk = replace(shrunk, abilities=shrunk.abilities[:-1], choices=1)
            shrunk = shrunk._levelled(-1)
            shrunk = replace(shrunk, experience=shrunk.experience + shrunk.next_level_cost(rising))
        return replace(shrunk, experience=max(shrunk.experience, 0))

    def grown(self, by: int) -> Self:
        return replace(self, power=self.power + by, toughness=self.toughness + by)

    def _levelled(self, by: int) -> Self:
        return replace(self.grown(by), level=self.level + by, choices=self.choices + by)

    def view(self) -> dict[str, object]:
        return {
            "creature": self.number,
            "name": self.name,
            "player": self.player,
            "power": self.power,
            "toughness": self.toughness,
            "agility": self.agility,
            "experience": self.experience,
            "level": self.level,
            "level_cost": self.level_cost,
            "choices": self.choices,
            "abilities": self.abilities,
            "equipment": self.equipment,
            "effects": self.effects,
            "quest": self.quest,
            "turn": {
                "power": self.turn.power,
                "toughness": self.turn.toughness,
                "damage": self.turn.damage,
                "abilities": self.turn.abilities,
            },
        }
