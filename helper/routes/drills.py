"""The three ways to practise: Sprint, Answer and Name it."""

import secrets
from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from helper.cards.shown_cards import ShownCard, ShownFace
from helper.routes import practice
from helper.routes.practice import asked_cost, session_of
from helper.services import services
from helper.tables.live_table import DICE
from kitgen.cards.card import Named
from kitgen.cards.cost import ManaCost
from kitgen.cards.names.reading import Reading
from kitgen.cards.staples import Job
from kitgen.game.objects.facts import FaceFacts, facts_of
from kitgen.messages.errors import BadInput
from kitgen.variants.mental.practice import marking
from kitgen.variants.mental.practice.clue import clue_of
from kitgen.variants.mental.practice.marking import GAVE_UP, Mark
from kitgen.variants.mental.practice.progress import Outcome
from kitgen.variants.mental.practice.syllabus import SPRINT_SECONDS, Problem

routes = Blueprint("drills", __name__, url_prefix="/practice/<int:number>")
routes.before_request(practice.enter)
routes.context_processor(practice.shared_by_pages)


@routes.context_processor
def _with_showing() -> dict[str, str]:
    """A new question gets a new id, and the page that marks its answer keeps it."""
    return {"showing": _showing() if request.method == "POST" else secrets.token_urlsafe(9)}


@routes.get("/sprint")
def sprint(number: int) -> str:
    session = session_of(number)
    cost = _chosen_cost()
    cost = session.syllabus.next_sprint(session.progress, DICE) if cost is None else cost
    cards = session.syllabus.staples_of(cost)
    return render_template("practice/sprint.html", session=session, cost=cost, cards=cards, seconds=SPRINT_SECONDS)


@routes.post("/sprint")
def name_in_sprint(number: int) -> str:
    session, cost = session_of(number), asked_cost()
    marked = marking.mark_cost(_reading(session.syllabus.staples_of(cost)), cost)
    named = session.named_in_sprint(cost, _showing())
    is_repeat = marked.name in named
    if marked.mark is Mark.RIGHT and not is_repeat:
        session.record_in_sprint(cost, _showing(), marked.name)
        named.append(marked.name)
    return render_template("practice/sprint_line.html", marked=marked, is_repeat=is_repeat, score=len(named))


@routes.get("/sprint/result")
def sprint_result(number: int) -> str:
    session, cost = session_of(number), asked_cost()
    named = session.named_in_sprint(cost, _showing())
    missed = [each for each in session.syllabus.staples_of(cost) if each.name not in named]
    own = {"named": named, "missed": missed, "best": session.best_sprint(cost, besides=_showing())}
    return render_template("practice/sprint_result.html", session=session, cost=cost, **own)


@routes.get("/answer")
def problem(number: int) -> str:
    session = session_of(number)
    last = _problem() if "job" in request.args else None
    is_again = last and "taken_back" in request.args
    asked = last if is_again else session.syllabus.next_problem(session.progress, DICE, last)
    return render_template("practice/answer.html", session=session, problem=asked, marked=None)


@routes.post("/answer")
def answer(number: int) -> str:
    session, asked = session_of(number), _problem()
    solutions = session.syllabus.solutions(asked)
    if "gives_up" in request.form:
        marked = GAVE_UP
    else:
        marked = marking.mark_answer(_reading(session.syllabus.staples_of(asked.cost)), asked)
    if "does_it" in request.form:
        marked = marked.decided(request.form["does_it"] == "yes")
    session.record("answer", _showing(), marking.outcomes_of_answer(marked, solutions, session.progress))
    shown = solutions[0] if marked.mark is Mark.WRONG and solutions else marked.named
    others = [each for each in solutions if not shown or each.name != shown.name]
    own = {"problem": asked, "marked": marked, "shown": shown and _shown(shown), "others": others}
    return render_template("practice/answer.html", session=session, **own)


@routes.post("/answer/take-back")
def take_back_answer(number: int) -> ResponseReturnValue:
    """The address names the question that was answered, while the form may hold the one after it."""
    asked = _problem()
    session_of(number).take_back("answer", request.form.get("last", ""))
    return redirect(url_for(".problem", number=number, cost=asked.cost or "land", job=asked.job, taken_back=""), 303)


@routes.get("/name-it")
def clue(number: int) -> str:
    session, cost = session_of(number), _chosen_cost()
    asked = session.syllabus.next_card(session.progress, cost)
    own = {"asked": asked, "shown": asked and _shown(asked, clue_of(asked)), "marked": None}
    return render_template("practice/name_it.html", session=session, cost=cost, **own)


@routes.post("/name-it")
def name_it(number: int) -> str:
    session, cost = session_of(number), _chosen_cost()
    asked = session.syllabus.cards.find(request.form.get("card", ""))
    if asked is None:
        raise BadInput("That card is not in the card list. Open practice again.")
    marked = GAVE_UP if "gives_up" in request.form else marking.mark_name(_reading([asked]), asked)
    outcome = Outcome.RECALLED if marked.mark is Mark.RIGHT else Outcome.FORGOTTEN
    session.record("name-it", _showing(), {asked.name: outcome})
    own = {"asked": asked, "shown": _shown(asked), "marked": marked}
    return render_template("practice/name_it.html", session=session, cost=cost, **own)


@routes.post("/name-it/take-back")
def take_back_name(number: int) -> ResponseReturnValue:
    session_of(number).take_back("name-it", request.form.get("last", ""))
    return redirect(url_for(".clue", number=number, cost=request.form.get("cost") or None, taken_back=""), 303)


def _chosen_cost() -> ManaCost | None:
    return asked_cost() if request.values.get("cost") else None


def _problem() -> Problem:
    if request.values.get("job") not in set(Job):
        raise BadInput("That answers no question. Open practice again.")
    return Problem(asked_cost(), Job(request.values["job"]))


def _showing() -> str:
    return request.values.get("showing", "")


def _reading(likely: Sequence[Named]) -> Reading:
    return marking.read_answer(request.form.get("name", ""), services().cards(), _house_nicknames(), likely)


def _house_nicknames() -> dict[str, str]:
    """Gather those of every kind of Mental Magic. The host's page tells of a mistake in the house rules."""
    try:
        variants = services().variants().values()
        return {short: full for each in variants if each.calling for short, full in dict(each.rules.nicknames).items()}
    except BadInput:
        return {}


def _shown(named: Named, clue: FaceFacts | None = None) -> ShownCard:
    """It has no table, and so neither picture nor rulings."""
    face = ShownFace(clue or facts_of(named.card, named.face).face, named.face.indicator)
    return ShownCard("", face.facts.name, (face,), named.card.is_summary, is_listed=False, tokens=())
