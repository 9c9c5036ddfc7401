"""A combat of REAL Magic. The dice are set, and the rules that referee a table say what comes of them."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from kitgen.cards.card import Card
from kitgen.game.objects.facts import facts_of
from kitgen.game.objects.fight import Fight
from kitgen.game.objects.permanent import showing
from kitgen.game.rules.melee import Fighter
from kitgen.game.setup.start import Start
from kitgen.messages.words import counted
from kitgen.variants import rulings
from kitgen.variants.play_aids.worked_turn import Examples, Link, Moment, Roll, Shown, WorkedTurn
from kitgen.variants.real.agility import suggested_agility
from kitgen.variants.real.combat.rolling import RolledCombat, size_of, worth
from kitgen.variants.real.combat.throws import DiceSource
from kitgen.variants.real.creature import Creature
from kitgen.variants.real.rules import RealRules, damage_die
from kitgen.variants.real.state import RealState, ReportLine
from kitgen.variants.real.wording import LEVEL_GAIN, either, to_hit_chart

_BRIBE = (3, 4)


class _SetDice:
    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def randint(self, a: int, b: int) -> int:
        return next(self._faces)


def worked_turn(rules: RealRules, cards: Examples) -> WorkedTurn:
    cat, bears, angel = (cards[name] for name in ("King Cheetah", "Grizzly Bears", "Serra Angel"))
    attacker, blocker = _record(rules, cat, 1, "Ann"), _record(rules, bears, 2, "Bo")
    cells = (attacker.card.agility, blocker.card.agility), (blocker.card.agility, attacker.card.agility)
    needs, needs_back = (rules.needs_to_hit(*cell) for cell in cells)
    # Each strike's dice: to hit, two to penetrate, two for a critical, and its damage.
    fight = _fight(rules, (attacker, blocker), (max(needs, 4), 2, 5, 6, 3, 1, needs_back, 4, 4, 1, 5, 2))
    rolled = [step for step in fight.reports[0].steps if step.faces]
    after = fight.melees[0].fighters[1]
    return WorkedTurn(
        f"Ann attacks with {cat.name} and {angel.name}. A size such as {size_of(attacker)} ends with the agility.",
        (
            Moment(
                "Bo blocks",
                f"He blocks {cat.name} with {bears.name}. Neither has first strike, so both strike at "
                f"once.{rulings.STRIKING.mark()} Roll both strikes before anything dies.",
                (Shown(cat, f"Ann's, {size_of(attacker)}"), Shown(bears, f"Bo's, {size_of(blocker)}")),
                Link.AGAINST,
            ),
            Moment(
                "Look up what hits",
                f"{rulings.TO_HIT.said(rules.house_keys)} {cat.name} strikes with agility {attacker.card.agility} at "
                f"agility {blocker.card.agility}, and needs {needs} or more. {bears.name} needs {needs_back} or more.",
                chart=to_hit_chart(rules),
                ringed=cells,
            ),
            Moment(
                f"{cat.name} strikes",
                "A miss, or a hit that does not penetrate, would end the strike. A critical would kill outright. "
                f"Damage runs from 0 to the power, and {after.card.damage} is too little to kill.",
                rolls=_rolls(rolled[:4], attacker),
            ),
            Moment(
                f"{bears.name} strikes back",
                f"A power of {blocker.power} takes a d{damage_die(blocker.power)}. {rulings.TOP_FACE.said()} "
                + _told(fight, "death"),
                rolls=_rolls(rolled[4:], blocker),
            ),
            _experience(rules, fight, (cat, bears)),
            _unblocked(rules, _record(rules, angel, 3, "Ann")),
        ),
    )


def _record(rules: RealRules, card: Card, number: int, player: str) -> Fighter:
    own: dict[str, Any] = {"card_id": f"c{number}", "number": number, "owner": player, "controller": player}
    creature = Creature(**own, **showing(facts_of(card, card.front)), agility=suggested_agility(card.front))
    cost = rules.cost_of_level(creature.base_size or (0, 0), creature.agility)
    return Fighter(replace(creature, level_cost=cost), ())


def _fight(rules: RealRules, fighters: tuple[Fighter, ...], faces: tuple[int, ...]) -> RolledCombat:
    board = tuple(each.card for each in fighters)
    state = replace(RealState.begin(Start(players=("Ann", "Bo"), life=rules.life, options={})), board=board)
    fight = Fight(board[0].card_id, "Bo", blockers=tuple(each.card_id for each in board[1:]), is_blocked=len(board) > 1)
    return RolledCombat(state, [fight], rules, DiceSource((), _SetDice(faces))).run()


def _rolls(lines: Iterable[ReportLine], striker: Fighter) -> tuple[Roll, ...]:
    rolled, sides = (line for line in lines if line.faces), {"damage": damage_die(striker.power)}
    return tuple(Roll(line.step.capitalize(), sides.get(line.step, 6), line.faces, line.text) for line in rolled)


def _told(fight: RolledCombat, kind: str) -> str:
    return " ".join(line.text for line in fight.reports[0].steps if line.step == kind)


def _experience(rules: RealRules, fight: RolledCombat, cards: tuple[Card, Card]) -> Moment:
    victim, after = fight.melees[0].fighters
    words = (
        f"The kill is worth {size_of(victim).replace('/', ' + ')}, and a level costs "
        f"{after.card.level_cost} points.{rulings.LEVEL_COST.mark(rules.house_keys)} {_told(fight, 'experience')} "
        f"A level is {LEVEL_GAIN} and an ability of Bo's choice. It keeps {counted(after.card.experience, 'point')}."
    )
    shown = Shown(cards[0], f"Worth {worth(victim)}"), Shown(cards[1], f"Now {size_of(after)}")
    return Moment("Experience", words, shown, Link.LEADS_TO)


def _unblocked(rules: RealRules, attacker: Fighter) -> Moment:
    title, total = f"{attacker.card.name} is not blocked", sum(_BRIBE)
    words = (
        f"Bo tries a bribe: {either(rules.stopping_bribes)} stops it, and {either(rules.winning_bribes)} wins it "
        "over. He pays in life either way."
    )
    if total in (*rules.stopping_bribes, *rules.winning_bribes):
        result = "He gains control of it." if total in rules.winning_bribes else "It leaves combat."
        return Moment(title, words, rolls=(Roll("Bribe", 6, _BRIBE, f"Bo loses {total} life. {result}"),))
    fight = _fight(rules, (attacker,), (3,))
    rolls = Roll("Bribe", 6, _BRIBE, f"It fails. Bo loses {total} life."), *_rolls(fight.reports[0].steps, attacker)
    words += f" Unblocked, it rolls damage only.{rulings.STRIKING.mark()} {_told(fight, 'life')}"
    return Moment(title, words, rolls=rolls)
