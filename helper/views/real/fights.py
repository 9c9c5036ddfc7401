"""An attack as it is declared, and the story of the last roll."""

from helper.views.controls import Key, Keys, Sheet, act, opens
from helper.views.dealt import attack_key, combat_key, end_turn_key, own_cards_key
from helper.views.every_table import Listing
from helper.views.real.asks import RealSight
from helper.views.view import Asked, Region, Rows, RowView
from kitgen.messages.errors import BadInput
from kitgen.variants.real.combat import odds
from kitgen.variants.real.combat.attack import reminder
from kitgen.variants.real.rules import RealRules
from kitgen.variants.real.state import Fight, RealState, Report, Reported

RealAsked = Asked[RealRules, RealState]

_MAX_TOLD_STEPS = 24  # A longer story is told by its outcomes, with the rest one tap away.
_OUTCOMES = ("death", "experience", "life", "outcome", "blocked", "counters", "protection")


class FightLine(RowView, frozen=True):
    TEMPLATE = "real/fight.html"

    fight: Fight
    attacker: str
    blockers: tuple[str, ...]
    chances: odds.Chances | None
    bribe: Key
    reminders: str


class Story(RowView, frozen=True):
    TEMPLATE = "real/report.html"

    report: Report

    @property
    def outcomes(self) -> list[object]:
        return [*_in_brief(self.report).steps]


def _fight_line(state: RealState, fight: Fight, chances: odds.Chances | None) -> FightLine:
    attacker, *blockers = (state.creature(number).name for number in (fight.attacker, *fight.blockers))
    bribe = act("Bribe", "bribe", creature=fight.attacker).saying(f"Bribe {attacker}")
    reminders = (reminder(state, state.creature(each), state.creature(fight.attacker)) for each in fight.blockers)
    return FightLine(
        f"fight-{fight.attacker}",
        fight,
        attacker,
        tuple(blockers),
        chances,
        bribe.only_if(not state.why_no_bribe(fight)),
        "".join(dict.fromkeys(reminders)),
    )


def _in_brief(report: Report) -> Report:
    return Report(report.title, tuple(step for step in report.steps if step.step in _OUTCOMES))


def _story(sight: RealSight) -> Listing:
    state = sight.state
    rows: list[RowView] = []
    if state.attack and not state.over:
        chances = odds.of_attack(sight.rules, state)
        rows += (_fight_line(state, fight, chances.get(fight.attacker)) for fight in state.attack)
    else:
        is_long = sum(len(report.steps) for report in state.reports) > _MAX_TOLD_STEPS
        rows += (Story(f"report-{at}", _in_brief(each) if is_long else each) for at, each in enumerate(state.reports))
    return Listing(Rows("story-list", tuple(rows)), "Combat")


def _story_keys(sight: RealSight) -> Keys:
    state, keys = sight.state, []
    if state.attack and not (state.over or state.waiting):
        label = "Roll for me" if state.uses_real_dice else "Use real dice"
        keys.append(act(label, "fight", real_dice=not state.uses_real_dice))
    elif state.reports:
        keys.append(opens("Every roll", "report"))
    dead = (death.creature for death in state.deaths if death.may_regenerate and not state.over)
    return Keys((*keys, *(act(f"Regenerate {each.name}", "regenerate", creature=each.number) for each in dead)))


def report_sheet(asked: RealAsked) -> Sheet:
    """By default, of the last roll."""
    reports, events = asked.state.reports, asked.table.game.events
    if "version" in asked.about:
        event = events[min(asked.number("version"), len(events) - 1)]
        if not isinstance(event, Reported):
            raise BadInput("That event has no report.")
        reports = event.reports
    stories = tuple(Story(f"told-{at}", each) for at, each in enumerate(reports))
    return Sheet("Every roll", parts=(Listing(Rows("told", stories), "Fights"),))


def keys(sight: RealSight) -> tuple[Key, ...]:
    state = sight.state
    roll = act("Roll", "fight").primary(bool(state.attack)).only_if(state.attack and not state.waiting)
    fight = combat_key(sight, (each.against for each in state.attack))
    if sight.seat is None:
        return attack_key(sight), combat_key(sight, state.names).only_if(state.attack), roll, end_turn_key(sight)
    return fight, roll, own_cards_key(sight) if sight.seen else opens("Token", "tokens"), end_turn_key(sight)


STORY = Region("story", _story)
STORY_KEYS = Region("story-keys", _story_keys)
