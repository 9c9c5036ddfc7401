"""A creature's record: its size, its wounds and what it has earned."""

import re
from collections import Counter
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from kitgen.cards.abilities.grants import NO_GRANT, Grant
from kitgen.game.actions.board_actions import MAX_SIZE as MAX_SIZE
from kitgen.game.objects.permanent import card_id_of


class Keyword(StrEnum):
    """The abilities that change how a fight is rolled. The table applies any other."""

    FIRST_STRIKE = "first strike"
    DOUBLE_STRIKE = "double strike"
    TRAMPLE = "trample"
    DEATHTOUCH = "deathtouch"
    INDESTRUCTIBLE = "indestructible"
    LIFELINK = "lifelink"
    INFECT = "infect"
    WITHER = "wither"
    FLANKING = "flanking"


# As do these, which a number or a quality follows.
RAMPAGE, BUSHIDO, PROTECTION = "rampage ", "bushido ", "protection from "
_QUALITIES = re.compile(r",? (?:and )?from |,? (?:and|&) |, ")
# The creature types whose plural has no -s.
_UNCHANGED = "aetherborn djinn efreet eldrazi elk fish jellyfish kavu kithkin kor merfolk moonfolk myr samurai"
ODD_PLURALS = {each: each for each in (*_UNCHANGED.split(), "sheep", "starfish", "treefolk", "vedalken", "zubera")}
ODD_PLURALS |= {"fungus": "fungi", "homunculus": "homunculi", "mouse": "mice", "ox": "oxen", "pegasus": "pegasi"}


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

    def since(self, earlier: "Turn") -> "Turn":
        power, toughness = self.power - earlier.power, self.toughness - earlier.toughness
        return Turn(power, toughness, max(self.damage - earlier.damage, 0), self.abilities[len(earlier.abilities) :])


class Reward(Struct, frozen=True, omit_defaults=True):
    """The ability that one level gives."""

    victim: int | None = None  # Whose death brought the level.
    ability: str | None = None  # None until it is chosen, and empty if it was edited away.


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
    cost_set_at: int = 0  # With rising levels, `level_cost` holds at this level only.
    experience: int = 0  # What is left over after its levels.
    level: int = 0
    choices: int = 0  # Abilities that its levels still owe it.
    abilities: tuple[str, ...] = ()
    # Oldest first. A level that was typed in has neither, and a stored record may lack both.
    paid: tuple[int, ...] = ()
    rewards: tuple[Reward, ...] = ()
    equipment: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    quest: Quest | None = None
    turn: Turn = Turn()
    dealt_id: str = ""  # Its card's, where the helper dealt that.
    qualities: tuple[str, ...] = ()  # Its colours and types, as protection names them.
    counted: tuple[int, int] = (0, 0)  # What its permanent's counters and attachments add.
    worn: Grant = NO_GRANT

    @property
    def card_id(self) -> str:
        return self.dealt_id or card_id_of(self.number)

    @property
    def power_now(self) -> int:
        return min(self.power + self.turn.power + self.counted[0], MAX_SIZE)

    @property
    def toughness_now(self) -> int:
        return self.toughness + self.turn.toughness + self.counted[1]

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
        return keyword in self.abilities_now

    @property
    def abilities_now(self) -> tuple[str, ...]:
        return (() if self.worn.strips else self.abilities) + self.worn.keywords + self.turn.abilities

    @property
    def all_abilities(self) -> list[str]:
        return [ability.lower() for ability in self.abilities_now]

    def amount_of(self, keyword: str) -> int:
        """Of rampage or bushido. Repeats add up."""
        amounts = (each.removeprefix(keyword) for each in self.all_abilities if each.startswith(keyword))
        return sum(int(each) for each in amounts if re.fullmatch("[0-9]{1,3}", each))

    def is_protected_from(self, other: "Creature") -> bool:
        """A type is named in the plural: "Elves", "artifacts"."""
        written = (each.removeprefix(PROTECTION) for each in self.all_abilities if each.startswith(PROTECTION))
        named = {quality for each in written for quality in _QUALITIES.split(each)}
        forms = (
            (each, f"{each}s", f"{each}es", f"{each[:-1]}ves", f"{each[:-1]}ies", ODD_PLURALS.get(each))
            for each in (*other.qualities, "creature", "everything")
        )
        return bool(named) and any(not named.isdisjoint(each) for each in forms)

    def boosted(self, by: int) -> Self:
        return replace(self, turn=replace(self.turn, power=self.turn.power + by, toughness=self.turn.toughness + by))

    def withered(self, counters: int) -> Self:
        return replace(self, counted=(self.counted[0] - counters, self.counted[1] - counters))

    def wounded(self, damage: int) -> Self:
        return replace(self, turn=replace(self.turn, damage=self.turn.damage + damage))

    def next_level_cost(self, rising: bool) -> int:
        if rising and self.level != self.cost_set_at:
            return max(self.power + self.toughness + self.agility, 1)
        return self.level_cost

    def with_experience(self, points: int, rising: bool, victim: int | None = None) -> Self:
        grown, left, paid = self, self.experience + points, []
        while left >= (cost := grown.next_level_cost(rising)) and max(grown.power, grown.toughness) < MAX_SIZE:
            grown, left = grown._levelled(1), left - cost
            paid.append(cost)
        rewards = self.rewards + (Reward(victim),) * len(paid)
        return replace(
            grown, experience=left, choices=self.choices + len(paid), paid=(*self.paid, *paid), rewards=rewards
        )

    def without_experience(self, points: int, rising: bool, victim: int) -> Self:
        """Takes back what `with_experience` gave."""
        shrunk, left = self, self.experience - points
        while left < 0 and shrunk.level:
            shrunk = shrunk._levelled(-1)._without_reward(victim)
            left += shrunk.paid[-1] if shrunk.paid else shrunk.next_level_cost(rising)
            shrunk = replace(shrunk, paid=shrunk.paid[:-1])
        return replace(shrunk, experience=max(left, 0))

    def with_chosen_abilities(self, chosen: tuple[str, ...]) -> Self:
        left = iter(chosen)
        rewards = tuple(
            replace(each, ability=next(left, None)) if each.ability is None else each for each in self.rewards
        )
        return replace(self, abilities=self.abilities + chosen, choices=self.choices - len(chosen), rewards=rewards)

    def with_abilities(self, abilities: tuple[str, ...]) -> Self:
        """An ability that is typed over a level's becomes that level's."""
        before, after = Counter(self.abilities), Counter(abilities)
        gone, added = before - after, (after - before).elements()
        rewards = list(self.rewards)
        for at, reward in enumerate(rewards):
            if reward.ability and gone[reward.ability]:
                gone[reward.ability] -= 1
                rewards[at] = replace(reward, ability=next(added, ""))
        return replace(self, abilities=abilities, rewards=tuple(rewards))

    def grown(self, by: int) -> Self:
        return replace(self, power=self.power + by, toughness=self.toughness + by)

    def _levelled(self, by: int) -> Self:
        return replace(self.grown(by), level=self.level + by)

    def _without_reward(self, victim: int) -> Self:
        """Without the newest reward for that victim, or failing that the newest of all."""
        rewards = list(self.rewards) or [Reward(ability=None if self.choices else ("", *self.abilities)[-1])]
        at = max(range(len(rewards)), key=lambda at: (rewards[at].victim == victim, at))
        lost, abilities = rewards.pop(at).ability, list(reversed(self.abilities))
        if lost in abilities:
            abilities.remove(lost)
        choices = self.choices - 1 if lost is None else self.choices
        return replace(self, abilities=tuple(reversed(abilities)), choices=choices, rewards=tuple(rewards))

    def view(self) -> dict[str, object]:
        return {
            "creature": self.number,
            "card_id": self.card_id,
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
