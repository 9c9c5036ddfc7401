"""What any table may have to answer."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from typing import Any

from msgspec.structs import replace

from helper.views.controls import SIZE_FIELDS, Field, Form, PickStep, Prompt, act, button_for, opens
from helper.views.dealt import pile_button
from helper.views.effects import effects
from helper.views.every_table import Listing
from helper.views.regions import AnyViewContext, Region, ViewContext
from helper.views.view import Rows
from kitgen.game.dealing.piles import Zone
from kitgen.game.rules.combat_damage import Combat
from kitgen.game.rules.declaring import combat_reminders
from kitgen.game.setup.options import ONE_DEVICE
from kitgen.messages.words import counted

_ANNOUNCED_FOR = 40  # Events.
_X_BUTTONS = 6  # The highest values, in one row of a phone.
_FITS_BESIDE_BUTTONS = 70  # Characters, on a phone.

Prompts = Callable[[ViewContext[Any, Any]], Iterable[Prompt]]


def outcome(context: AnyViewContext) -> Iterator[Prompt]:
    state = context.state
    if state.over:
        title = f"{state.winner} wins" if state.winner else "No winner"
        yield Prompt(f"over-{state.game}", "", (context.button("Rematch", "rematch").primary(),), title, tone="over")
    elif decided := state.decided:
        place = state.names.index(decided.winner) if decided.winner else "draw"
        yield Prompt(f"decided-{place}", decided.why, (context.button("End the game", "end").primary(),))


def _about_seats(context: AnyViewContext) -> Iterator[Prompt]:
    table, game = context.table, context.table.game
    told = set()
    for line in islice(table.lines(), _ANNOUNCED_FOR if table.claims.have_changed_hands else 0):
        if line.event.details.get("changes_hands") and line.event.player not in told:
            told.add(line.event.player)
            yield Prompt(f"seat-{line.version}", line.event.message, tone="unsure", closes_with="OK")
    if (last := game.events[-1]).type == "undo-declined":
        yield Prompt(f"no-undo-{game.version}", last.message, seat=last.details["asker"], closes_with="OK")
    for place, name in enumerate(context.state.names if (asked := game.undo_asked) else ()):
        id, target = f"undo-{game.version}-{place}", asked and asked.details["target"]
        if asked and name != asked.player:
            buttons = act("Allow the undo", "undo", target=target).primary(), act("No", "decline", target=target)
            yield Prompt(id, asked.message, buttons, seat=name, closes_with="")
        elif context.state.is_on(ONE_DEVICE):
            yield Prompt(
                id, "Another player must allow the undo. Tap Cover, and pass it on.", seat=name, closes_with="OK"
            )


def _about_hands(context: AnyViewContext) -> Iterator[Prompt]:
    """Every screen is sent these, so they name no card."""
    state, counts = context.state, context.state.turn_state
    for place, name in enumerate(state.names if state.is_dealt and not state.over else ()):
        own, step = context.table.game.view(name), f"{state.game}-{place}-{counts.mulligans.count(name)}"
        if (ask := counts.ask) and (answers := [*map(button_for, own.moves("reveal", "decline"))]):
            part = f"the top {ask.count} of " if ask.count and ask.place.zone is Zone.LIBRARY else ""
            text = f"{ask.player} asks to look at {part}your {ask.place.zone}."
            yield Prompt(f"look-{context.table.game.undoable}", text, (answers[0].primary(), *answers[1:]), seat=name)
        for at, search in enumerate(each for each in counts.searches if each.player == name and not state.play.choice):
            buttons = (
                act("Shuffle", "shuffle", of=search.place.player).primary(),
                pile_button("Search on", search.place),
            )
            yield Prompt(f"search-{place}-{at}", f"You are searching {search.place}.", buttons, seat=name)
        if state.is_automatic:
            continue
        choices = [] if name in counts.kept else [*map(button_for, own.moves("keep", "mulligan"))]
        if owed := counts.owed.count(name):
            choose = act("Choose", "move", to=Zone.LIBRARY, position=-1).after(
                PickStep("card_id", "Tap a card for the bottom", None)
            )
            text = f"To keep this hand, put {counted(owed, 'card')} on the bottom."
            yield Prompt(f"bottom-{step}", text, (choose.primary(), *choices), seat=name)
        elif choices and choices[0].label == "Keep":
            text = f"{state.first} {'goes' if state.turn == 1 else 'went'} first. Keep this hand?"
            yield Prompt(f"keep-{step}", text, (choices[0].primary(), *choices[1:]), seat=name, closes_with="")


def _about_cards(context: AnyViewContext) -> Iterator[Prompt]:
    for card_id, moves in groupby(context.moves("choose-x"), lambda each: each.action["card_id"]):
        spell, x = context.state.on_stack[card_id], Field("x", "Another X", is_number=True, is_needed=True)
        form, buttons = (
            Form("", act("OK", "choose-x", card_id=card_id), (x,)),
            tuple(map(button_for, moves))[-_X_BUTTONS:],
        )
        yield Prompt(
            f"x-{card_id}", f"What is X for {spell.card.name}?", buttons, form=form, seat=spell.card.controller
        )
    for each in context.moves("set-size"):
        card_id, fields = each.action["card_id"], tuple(replace(field, is_needed=True) for field in SIZE_FIELDS)
        yield Prompt(
            f"size-{card_id}", each.label, form=Form("", act("Set", "set-size", card_id=card_id).primary(), fields)
        )
    for each in context.moves("move"):
        card = context.state.on_board[each.action["card_id"]]
        button = replace(button_for(each), label="Graveyard").saying(f"{card.name}: graveyard")
        yield Prompt(f"doomed-{card.card_id}", each.label, (button.primary(),), closes_with="It stays")


def _combat(context: AnyViewContext) -> Iterator[Prompt]:
    state, buttons = context.state, [*map(button_for, context.moves("damage"))]
    if len(buttons) == 1:
        yield Prompt(
            f"unsized-{state.turn}", "Give the size, or work the combat out yourselves.", tuple(buttons), tone="steady"
        )
    elif buttons:
        buttons += [opens("Divide", "divide") for _ in islice(context.moves("divide"), 1)]
        text = f"After blocks: {Combat(state, state.attack).run()}{combat_reminders(state)}"
        tone = "steady" if len(text) <= _FITS_BESIDE_BUTTONS and len(buttons) == 2 else ""
        yield Prompt(f"combat-{state.turn}", text, (buttons[0].primary(), *buttons[1:]), tone=tone)


def prompts_region(*own: Prompts) -> Region:
    def build(context: AnyViewContext) -> Listing:
        by_hand = () if context.state.is_automatic else (effects, _about_cards, _combat)
        sources = (_about_seats, *own, *by_hand, _about_hands)
        return Listing(Rows("prompt-list", tuple(each for source in sources for each in source(context))), "To answer")

    return Region("prompts", build)
