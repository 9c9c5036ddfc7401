"""Buttons that do what a spell says, from when it resolves until that is done."""

from collections.abc import Iterator

from msgspec.structs import replace

from helper.views.controls import Button, Prompt, act, button_for, opens
from helper.views.dealt import short_text
from helper.views.dialogs.permanent import attach_button
from helper.views.regions import AnyViewContext
from kitgen.game.objects.spell import Effect
from kitgen.game.rules.effects import moves_for

_OFFERED_FOR = 20  # Events.


def _buttons(context: AnyViewContext, effect: Effect) -> Iterator[Button]:
    """A target for which nothing is done yet has a button that opens its dialog."""
    state, has_several = context.state, len(effect.targets) > 1
    for place, (target, moves) in enumerate(moves_for(state, effect).items()):
        card = state.on_board.get(target)
        for each in moves:
            button = button_for(each)
            if card and each.action["type"] == "attach":
                button = replace(attach_button(state, card), act=button.act)
            elif card and (has_several or each.action["type"] == "move"):
                named = f"{card.name}: {each.label.lower()}"
                button = replace(button, label=named) if has_several else button.saying(named)
            yield button
        is_untouched = not any(each.startswith(f"{effect.version}-{place}-") for each in state.parts_done)
        if is_untouched and not effect.face.is_permanent and not (has_several and moves):
            yield from [opens(f"{card.name}…", "permanent", id=target)] if card else []
            yield from [opens(f"{target}…", "player", name=target)] if target in state.names else []


def effects(context: AnyViewContext) -> Iterator[Prompt]:
    """Every screen has the buttons, since anyone may go on with the game."""
    state, game = context.state, context.table.game
    for effect in () if state.over else state.effects:
        if game.version - effect.version >= _OFFERED_FOR or str(effect.version) in state.parts_done:
            continue
        id, text = f"effect-{effect.version}", f"{effect.player}'s {effect.face.name}: {short_text(effect.face)}"
        buttons = list(_buttons(context, effect))
        if any(each.act for each in buttons):
            first, done = buttons[0].primary(bool(buttons[0].act)), act("Done", "done", step=effect.version)
            yield Prompt(id, text, (first, *buttons[1:], done), closes_with="")
        elif buttons and effect.version == game.undoable:  # It is only a passing note for the caster.
            yield Prompt(id, text, tuple(buttons), seat=effect.player, closes_with="Done")
