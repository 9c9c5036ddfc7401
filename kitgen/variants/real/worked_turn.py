"""A combat of REAL Magic. The dice are set, and the rules that referee a table say what comes of them."""

from collections.abc import Iterable

from kitgen.cards.card import Card
from kitgen.messages.words import counted
from kitgen.variants import rulings
from kitgen.variants.play_aids.worked_turn import Examples, Link, Moment, Roll, Shown, WorkedTurn
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.combat.damage import FightState
from kitgen.variants.real.combat.fight_rolls import RolledFight
from kitgen.variants.real.combat.throws import DiceSource
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules, damage_die
from kitgen.variants.real.state import Step
from kitgen.variants.real.wording import LEVEL_GAIN, cost_of_level, either, to_hit_chart

_BRIBE = (3, 4)


class _SetDice:
    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def randint(self, a: int, b: int) -> int:
        return next(self._faces)


def worked_turn(rules: RealRules, cards: Examples) -> WorkedTurn:
    cat, bears, angel = (cards[name] for name in ("King Cheetah", "Grizzly Bears", "Serra Angel"))
    attacker, blocker = _record(rules, cat, 1, "Ann"), _record(rules, bears, 2, "Bo")
    cells = (attacker.agility, blocker.agility), (blocker.agility, attacker.agility)
    needs, needs_back = (rules.needs_to_hit(*cell) for cell in cells)
    # Each strike's dice: to hit, two to penetrate, two for a critical, and its damage.
    fight = _fight(rules, (attacker, blocker), (max(needs, 4), 2, 5, 6, 3, 1, needs_back, 4, 4, 1, 5, 2))
    rolled = [step for step in fight.report.steps if step.faces]
    after = fight.fight_state.creature(blocker.number)
    return WorkedTurn(
        f"Ann attacks with {cat.name} and {angel.name}. A size such as {attacker.size} ends with the agility.",
        (
            Moment(
                "Bo blocks",
                f"He blocks {cat.name} with {bears.name}. Neither has first strike, so both strike at "
                f"once.{rulings.STRIKING.mark()} Roll both strikes before anything dies.",
                (Shown(cat, f"Ann's, {attacker.size}"), Shown(bears, f"Bo's, {blocker.size}")),
                Link.AGAINST,
            ),
            Moment(
                "Look up what hits",
                f"{rulings.TO_HIT.said(rules.house_keys)} {cat.name} strikes with agility {attacker.agility} at "
                f"agility {blocker.agility}, and needs {needs} or more. {bears.name} needs {needs_back} or more.",
                chart=to_hit_chart(rules),
                ringed=cells,
            ),
            Moment(
                f"{cat.name} strikes",
                "A miss, or a hit that does not penetrate, would end the strike. A critical would kill outright. "
                f"Damage runs from 0 to the power, and {after.turn.damage} is too little to kill.",
                rolls=_rolls(rolled[:4], attacker),
            ),
            Moment(
                f"{bears.name} strikes back",
                f"A power of {blocker.power} takes a d{damage_die(blocker.power)}. {rulings.TOP_FACE.said()} "
                + _told(fight, "death"),
                rolls=_rolls(rolled[4:], blocker),
            ),
            _experience(rules, fight, (cat, bears), blocker),
            _unblocked(rules, _record(rules, angel, 3, "Ann")),
        ),
    )


def _record(rules: RealRules, card: Card, number: int, player: str) -> Creature:
    power, toughness, agility = int(card.front.power), int(card.front.toughness), suggested_agility(card.front)
    return Creature(
        number=number,
        name=card.name,
        player=player,
        power=power,
        toughness=toughness,
        agility=agility,
        level_cost=cost_of_level(rules, power, toughness, agility),
    )


def _fight(rules: RealRules, creatures: tuple[Creature, ...], faces: tuple[int, ...]) -> RolledFight:
    start = FightState(creatures, blocked=len(creatures) > 1, rising=False)
    return RolledFight(start, "Bo", rules, DiceSource((), _SetDice(faces)))


def _rolls(steps: Iterable[Step], striker: Creature) -> tuple[Roll, ...]:
    return tuple(
        Roll(step.step.capitalize(), damage_die(striker.power) if step.step == "damage" else 6, step.faces, step.text)
        for step in steps
        if step.faces
    )


def _told(fight: RolledFight, kind: str) -> str:
    return " ".join(step.text for step in fight.report.steps if step.step == kind)


def _experience(rules: RealRules, fight: RolledFight, cards: tuple[Card, Card], before: Creature) -> Moment:
    victim, after = fight.fight_state.attacker, fight.fight_state.creature(before.number)
    words = (
        f"The kill is worth {victim.size.replace('/', ' + ')}, and a level costs "
        f"{before.level_cost} points.{rulings.LEVEL_COST.mark(rules.house_keys)} {_told(fight, 'experience')} "
        f"A level is {LEVEL_GAIN} and an ability of Bo's choice. It keeps {counted(after.experience, 'point')}."
    )
    shown = Shown(cards[0], f"Worth {victim.worth}"), Shown(cards[1], f"Now {after.size}")
    return Moment("Experience", words, shown, Link.LEADS_TO)


def _unblocked(rules: RealRules, attacker: Creature) -> Moment:
    title, total = f"{attacker.name} is not blocked", sum(_BRIBE)
    words = (
        f"Bo tries a bribe: {either(rules.stopping_bribes)} stops it, and {either(rules.winning_bribes)} wins it "
        "over. He pays in life either way."
    )
    if total in (*rules.stopping_bribes, *rules.winning_bribes):
        result = "He gains control of it." if total in rules.winning_bribes else "It leaves combat."
        return Moment(title, words, rolls=(Roll("Bribe", 6, _BRIBE, f"Bo loses {total} life. {result}"),))
    fight = _fight(rules, (attacker,), (3,))
    rolls = Roll("Bribe", 6, _BRIBE, f"It fails. Bo loses {total} life."), *_rolls(fight.report.steps, attacker)
    words += f" Unblocked, it rolls damage only.{rulings.STRIKING.mark()} {_told(fight, 'life')}"
    return Moment(title, words, rolls=rolls)
