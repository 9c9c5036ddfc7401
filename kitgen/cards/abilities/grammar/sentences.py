"""Putting verbs together into sentences, with "may", "if", "unless", "instead" and "where X is"."""

from typing import Any

from msgspec.structs import replace

from kitgen.cards.abilities import script
from kitgen.cards.abilities.grammar.building import flat, opposite, swapped, tidied, times, uses
from kitgen.cards.abilities.grammar.matching import Phrase, read_as, rule, rules, same
from kitgen.cards.abilities.grammar.scope import YOU, Mention, Scope, sure
from kitgen.cards.abilities.grammar.tokens import with_abilities
from kitgen.cards.abilities.grammar.wording import sentences_of
from kitgen.cards.abilities.notation import terms_in
from kitgen.cards.abilities.script import Add, Do, Effect, ForEach, If, Let, May, Pay, Trigger, When
from kitgen.cards.abilities.terms import Amount, Count, Is, Not, Of, Pick, Target, Things, Top

Effects = tuple[Effect, ...]
_COUNTED = {script.Draw: "count", script.Mill: "count", script.Create: "count", script.Counters: "count"}
_COUNTED |= {script.Gain: "amount", script.Lose: "amount", script.Mana: "times"}


def _settled(s: Scope, made: Any, who: Mention = YOU) -> Effects:
    """Finishes one verb: its effects are done by each of its players, and noted for later pronouns."""
    first, s.first = s.first, ()
    effects = flat(made)
    if who.many:
        sure(not first)
        effects = (_for_each(who.live, effects),)
    sure(s.doer == "each" or not uses(effects, "each"))
    effects = flat(first, *(s.follow(each) for each in effects))
    chosen = [each for each in terms_in(effects) if isinstance(each, Pick | Top)]
    s.lose(*s.fleeting, *chosen)
    s.fleeting = ()
    return flat(*(each.then if isinstance(each, If) and each.condition == 1 else each for each in effects))


def _for_each(who: Things, effects: Effects) -> Effect:
    match effects:
        case [script.Gain() | script.Lose() | script.Draw() | script.Mill() as one] if uses(one, "each") == 1:
            return replace(one, who=who)
        case [script.Counters(on="each") as one] if uses(one, "each") == 1:
            return replace(one, on=who)
    # Things that a player moves must all go at once, which only a sacrifice and a discard do.
    sure(not any(isinstance(each, script.Move) and each.to == "board" for each in terms_in(effects)))
    if uses(effects, "you") and not isinstance(effects[0], script.Sacrifice | script.Discard):
        return ForEach(who, effects)
    sure(uses(effects, "you") == sum(isinstance(each, Pick) and each.at_random for each in terms_in(effects)))
    return ForEach(who, swapped(effects, "each", "you"), as_you=True)


def _repeated(s: Scope, made: Any, tally: Phrase | None) -> Any:
    if not tally:
        return made
    (effect,) = sure(len(flat(made)) == 1 and flat(made))
    name = sure(_COUNTED.get(type(effect)))
    sure(not isinstance(effect, script.Mana) or len(effect.options) == 1)
    return replace(effect, **{name: times(getattr(effect, name), tally.read(s))})


@rule("step", "[<player> [each|also]] (<deed!>|<order!>) [for each <tally!>]")
def _player_step(
    s: Scope, who: Mention | None, deed: Phrase | None, order: Phrase | None, tally: Phrase | None
) -> Effects:
    phrase = sure(deed or order)
    verb = phrase.words[0]
    goes_on = verb.endswith("s") and verb != "amass"
    if not who:  # "Draws" goes on with the last subject, and "draw" is said to you.
        who = s.actor if goes_on or s.is_offer or s.is_they else YOU
        sure(not goes_on or (who != YOU and s.actor_sentence == s.sentence))
    else:
        s.is_they = who != YOU and not goes_on
    sure(deed or who == YOU)
    s.actor, s.actor_sentence = who, s.sentence
    if who.many and not any(each.term == "each" for each in s.mentions):
        s.mention(replace(YOU, term="each", now="each"))
    with s.having(doer="each" if who.many else who.live):
        made = _repeated(s, phrase.read(s), tally)
    return _settled(s, made, who)


rules("step", {"<act>": _settled, "have <offered act>": lambda s, made: sure(s.is_offer) and _settled(s, made)})


@rule("step", "have <player> <deed!>")
def _have(s: Scope, who: Mention, deed: Phrase) -> Effects:
    sure(s.is_offer)
    with s.having(actor=s.actor, is_they=False):
        return _player_step(s, who, deed, None, None)


rules("later", {
    "at the beginning of the next end step": lambda s: When("end step", "players"),
    "at the beginning of your next end step": lambda s: When("end step", "you"),
    "at the beginning of the next turn's upkeep": lambda s: When("upkeep", "players"),
    "at the beginning of your next upkeep": lambda s: When("upkeep", "you"),
    "at end of combat": lambda s: When("end of combat", "players"),
})  # fmt: skip


@rule("clause", "<step!> <later>")
@rule("clause", "<offer!> <later>")
def _delayed(s: Scope, phrase: Phrase, when: When) -> Effects:
    before = s.saved()
    effects = tidied(phrase.read(s))
    sure(not uses(effects, "that player") and not uses(effects, "amount"))
    s.rewind(before)
    return (Add(Trigger((when,), Do(effects)), "ever", once=True),)


@rule("sentence", "<later> , <statement!>")
def _delayed_first(s: Scope, when: When, phrase: Phrase) -> Effects:
    sure("target" not in phrase.words)  # Those would be chosen later.
    return _delayed(s, phrase, when)


rule("clause", "<step>")(same)


@rule("steps", "<clause!> [{,|and|, and|, then|then|and then} (<steps!>|<offer!>)]")
def _steps(s: Scope, first: Phrase, joint: str | None, *rests: Phrase | None) -> Effects:
    effects: Effects = first.read(s)
    if not (rest := rests[0] or rests[1]):
        return effects
    more: Effects = rest.read(s)
    if joint == "and" and effects and more:  # What ends the sentence may be meant for both halves.
        sure("for" in first.words or "for" not in rest.words or type(effects[-1]) not in _COUNTED)
        sure("beginning" not in rest.words)
        if isinstance(effects[-1], script.Apply) and isinstance(more[-1], script.Apply | Add):
            if effects[-1].until == "ever" != more[-1].until:
                effects = (*effects[:-1], replace(effects[-1], until=more[-1].until))
    return effects + more


def _branch(s: Scope, phrase: Phrase) -> Effects:
    """Reads effects that may not happen, and notes how things stood before them."""
    before = s.saved()
    effects: Effects = phrase.read(s)
    s.before_branch = before
    return effects


@rule("offer", "<player> may (<steps!>|pay <payment!>)")
def _may(s: Scope, who: Mention, steps: Phrase | None, payment: Phrase | None) -> Effects:
    s.actor, s.actor_sentence = who, s.sentence
    doer = "each" if who.many else who.live
    if payment:
        sure(not who.many)
        s.before_branch = s.saved()
        return (Pay(payment.read(s), doer),)
    with s.having(is_offer=True, actor=replace(who, term=doer, now=doer, many=False), doer=doer):
        effects = _branch(s, sure(steps))
        sure(s.actor.term == doer and not any(isinstance(each, May | Pay) for each in terms_in(effects)))
    if who.many:
        sure(not any(isinstance(each, script.Move | script.Sacrifice | script.Discard) for each in terms_in(effects)))
        return (ForEach(who.live, (May(effects, doer),)),)
    # A `May` looks at its first effect to see whether it can be taken.
    saving = effects[:1] if effects[:1] == (Let("a", "it"),) else ()
    return (*saving, May(sure(effects[len(saving) :]), doer))


@rule("offer", "you may tap or untap <target>")
def _tap_or_untap(s: Scope, one: Mention) -> Effects:
    things = sure(not one.many and one.permanents)
    s.before_branch = s.saved()
    return (If(Count(Is("tapped", among=things)), (May((script.Untap(things),)),), (May((script.Tap(things),)),)),)


def _unless(s: Scope, phrase: Phrase, test: Any) -> Effects:
    """The test comes first in the game, so it is read as things stood before the effects."""
    before = s.saved()
    effects: Effects = phrase.read(s)
    s.rewind(before)
    found: Effects = test(effects)
    if any(each != Let("a", "it") and s.follow(each) != (each,) for each in effects):
        s.lose("it", "a")
    return found


@rule("statement", "<clause!> unless <player!> <toll!>")
def _unless_paid(s: Scope, phrase: Phrase, payer: Phrase, toll: Phrase) -> Effects:
    def test(effects: Effects) -> Effects:
        who: Mention = payer.read(s)
        sure(not who.many and not uses(effects, "each"))
        with s.having(mentions=s.mentions):
            cost = toll.read(s)
        sure(who == YOU or not {"you", "your"} & {*toll.words})  # Within the cost, "you" is the payer.
        if payer.words[0] == "its" and effects == (script.CounterSpell("other"),):
            who = replace(who, now=Of("controller", "other"))  # Here "its" does mean a trigger's second thing.
        return Pay(cost, who.live), If(Not("did"), effects)

    return _unless(s, phrase, test)


@rule("statement", "<clause!> {if|unless} <condition!>")
def _if_after(s: Scope, phrase: Phrase, word: str, condition: Phrase) -> Effects:
    def test(effects: Effects) -> Effects:
        holds = condition.read(s)
        sure(holds != "kicked" or "target" not in phrase.words)
        return (If(holds if word == "if" else opposite(holds), effects),)

    return _unless(s, phrase, test)


rules("statement", {"<steps>": same, "<offer>": same})


@rule("statement", "<duration> , <statement!>")
def _lasting(s: Scope, until: Any, phrase: Phrase) -> Effects:
    with s.having(until=until):
        effects: Effects = phrase.read(s)
    sure(all(getattr(each, "until", until) == until for each in effects) and "may" not in phrase.words)
    return effects


@rule("statement", "<statement body!> [,] where x is <amount!>")
def _where_x(s: Scope, phrase: Phrase, amount: Phrase) -> Effects:
    """X is fixed before the sentence's effects, so they must not come first and change it."""
    before, known = s.saved(), len(s.aims)
    s.x = "n"
    effects: Effects = phrase.read(s)
    after = s.saved()
    sure(sum(uses(each, "n") for each in (effects, s.aims)))
    s.rewind(before)
    s.has_acted = before["has_acted"]
    value: Amount = amount.read(s)
    sure(not uses(value, "each") and not uses(value, "n"))
    s.restore({**after, "aims": s.aims, "recalled": s.recalled, "count": s.count})
    if uses(s.aims[known:], "n"):
        sure(not any(isinstance(each, Target) for each in terms_in(value)) and not before["has_acted"])
        s.aims = swapped(s.aims, "n", value)
    first = next((at for at, each in enumerate(effects) if uses(each, "n")), 0)
    sure(
        not any(uses(value, word) for word in ("it", "amount"))
        or not any(not isinstance(each, Let) for each in effects[:first])
    )
    return (*effects[:first], Let("n", amount=value), *effects[first:])


rules("statement body", {
    "<steps>": same,
    "<offer>": same,
    "<duration> , <steps!>": _lasting,
    "<clause!> unless <player!> <toll!>": _unless_paid,
})  # fmt: skip
rules("sentence", {"[then] <statement>": same})


@rule("sentence", "[then] if <condition> , <statement!>")
def _if(s: Scope, condition: Amount, phrase: Phrase) -> Effects:
    # The targets of a kicked part are chosen only if it is kicked (702.33g).
    sure(not uses(condition, "kicked") or "target" not in phrase.words)
    return (If(condition, _branch(s, phrase)),)


# These sentences lean on the one before, so they give all the effects so far.


def _last(s: Scope, *kinds: type) -> Any:
    return sure(s.done and isinstance(s.done[-1], kinds) and s.done[-1])


def _innermost(effects: Effects, change: Any) -> Effects:
    """Changes the last effect, within whatever holds it."""
    *others, last = sure(effects)
    if isinstance(last, If) and not last.otherwise:
        return (*others, replace(last, then=_innermost(last.then, change)))
    if isinstance(last, May):
        return (*others, replace(last, effects=_innermost(last.effects, change)))
    return flat(*others, change(last))


def _amended(s: Scope, kind: type, **fields: Any) -> Effects:
    return _innermost(s.done, lambda last: replace(sure(isinstance(last, kind) and last), **fields))


@rule("sequel", "if (you|they|that player|the player) (do|does) , <statement!>")
@rule("sequel", "if you win the flip , <statement!>")
def _if_did(s: Scope, phrase: Phrase) -> Effects:
    last = sure(s.done)[-1]
    if isinstance(last, May | Pay | script.Flip):
        outer = s.before_branch or s.saved()
        effects = phrase.read(s)
        s.before_branch = outer
        return (*s.done, If("did", effects))
    if isinstance(last, If) and last.condition not in ("did", Not("did")) and isinstance(last.then[-1], May | Pay):
        outer = s.before_branch
        effects = phrase.read(s)
        s.before_branch = outer
        return (*sure(not last.otherwise and s.done)[:-1], replace(last, then=(*last.then, If("did", effects))))
    _last(s, script.Sacrifice, script.Discard, script.Move)
    sure(not s.mentions[-1].many)
    return (*s.done, If(Count("it"), _branch(s, phrase)))


@rule(
    "sequel",
    "{otherwise|if you don't|if they don't|if that player doesn't|if the player doesn't|if you lose the flip} , <statement!>",
)
def _otherwise(s: Scope, words: str, phrase: Phrase) -> Effects:
    last = _last(s, If, May, Pay, script.Flip)
    if not isinstance(last, script.Flip):
        s.rewind(sure(s.before_branch))
    if not isinstance(last, If):
        sure(words != "otherwise")
        return (*s.done, If(Not("did"), _branch(s, phrase)))
    sure(not last.otherwise and (words == "otherwise" or last.condition == "did"))
    sure(not uses(last.condition, "kicked") or "target" not in phrase.words)
    sure(not any(isinstance(each, May | Pay) for each in last.then))
    return (*s.done[:-1], replace(last, otherwise=_branch(s, phrase)))


@rule("replacement", "(it|~) deals <count> damage")
def _more_damage(s: Scope, amount: Amount) -> Effects:
    (last,) = sure(len(s.done[s.latest :]) == 1 and s.done[s.latest :])
    return (replace(sure(isinstance(last, script.Damage) and not last.divided and last), amount=amount),)


rule("replacement", "<statement>")(same)


@rule("sequel", "if <condition!> , (<replacement!> instead|instead <replacement!>)")
def _instead(s: Scope, condition: Phrase, *phrases: Phrase | None) -> Effects:
    old, aims = sure(s.done[s.latest :]), s.aims
    s.rewind(sure(s.before_latest))
    holds = condition.read(s)
    new = _branch(s, sure(phrases[0] or phrases[1]))
    kinds = [[type(each) for each in effects if not isinstance(each, Let)] for effects in (old, new)]
    sure(s.aims == aims and (kinds[0] == kinds[1] or kinds == [[Pay, If], [script.CounterSpell]] or _is_swap(*kinds)))
    sure(not any(isinstance(each, Let) and each.name == "n" for each in old))
    return (*s.done[: s.latest], If(holds, new, old))


def _is_swap(old: list[type], new: list[type]) -> bool:
    return len(old) == len(new) == 1 and old[0] not in (If, May)


rule("sequel", "<replacement!> instead if <condition!>")(lambda s, new, condition: _instead(s, condition, new, None))
rules("sequel", {
    "(it|they|that creature|(a creature|creatures|artifacts) destroyed this way) can't be regenerated": lambda s: _amended(
        s, script.Destroy, no_regeneration=True
    ),
    "if that spell is countered this way , exile it instead of putting it into its owner's graveyard": lambda s: _amended(
        s, script.CounterSpell, to="exile"
    ),
    "if that spell is countered this way , put it <destination> instead of into that player's graveyard": lambda s, place: (
        _amended(s, script.CounterSpell, to=sure(place.to != "board" and place.whose == "owner" and place.to))
    ),
    "(it has|they have|the token has|those tokens have) <grants>": lambda s, abilities: _innermost(
        s.done, lambda last: with_abilities(last, abilities)
    ),
})  # fmt: skip


@rule("sequel", "<sentence!>")
def _next(s: Scope, phrase: Phrase) -> Effects:
    """After an "if" or a "may", a sentence belongs to it if it speaks of what that brought in."""
    branch, inside, s.before_branch = s.before_branch, s.mentions, None
    effects: Effects = phrase.read(s)
    if not branch:
        return s.done + effects
    last, old = s.done[-1], {each.number: each for each in branch["mentions"]}
    if any(each.number not in old and each.number <= max(m.number for m in inside) for each in s.recalled):
        sure(isinstance(last, If) and not last.otherwise or isinstance(last, May) and not s.aims[len(branch["aims"]) :])
        s.before_branch = branch
        name = "then" if isinstance(last, If) else "effects"
        sure(name == "then" or not any(isinstance(each, May | Pay) for each in terms_in(effects)))
        return (*s.done[:-1], replace(last, **{name: getattr(last, name) + effects}))
    is_own_test = phrase.words[0] == "if" or phrase.words[:2] == ("then", "if")
    now = {each.number: each for each in inside}
    for each in s.recalled:
        if was := old.get(each.number):
            sure(was == now[each.number] or (is_own_test and (was.term, was.now) == (each.term, each.now)))
    sure(is_own_test or not (isinstance(last, If) and last.condition == "did") or s.is_new_line)
    sure(not any(uses(effects, word) and uses(last, word) for word in ("n", "b")) and not uses(effects, "amount"))
    s.mentions = tuple(
        replace(each, term=None, now=None)
        if each == now.get(each.number) != old.get(each.number)
        and not isinstance(each.now, Target)
        and each.now != "this"
        else each
        for each in s.mentions
    )
    return s.done + effects


def read_more(s: Scope, text: str) -> None:
    """Adds the sentences of one line to the scope's effects."""
    for at, sentence in enumerate(sentences_of(text)):
        s.sentence += 1
        s.recalled, s.is_they, s.is_new_line = (), False, at == 0
        before, known = s.saved(), len(s.done)
        s.done = read_as("sequel", sentence, s)
        s.mentions = tuple(each for each in s.mentions if each.term != "each")
        if len(s.done) > known:
            s.latest, s.before_latest = known, before


def body_of(s: Scope) -> Do:
    return Do(sure(tidied(s.done)), s.aims)
