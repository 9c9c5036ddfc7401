"""A seat's choice. What lies on its screen is tapped there, and the other options get cards or buttons."""

from collections.abc import Iterator

from helper.views.automatic.cards import SmallCard, sentence, small_card
from helper.views.automatic.taps import Taps
from helper.views.board import has_tile
from helper.views.controls import Button, act, address
from helper.views.dealt import short_text
from helper.views.regions import AnyViewContext
from helper.views.view import Rows, RowView, View
from kitgen.game.dealing.piles import Zone
from kitgen.game.objects.play import Choice, Option

_OF_THINGS = ("target", "cards", "player", "order")
_SHORT_LABEL = 14  # Characters.


class OptionButton(RowView, frozen=True):
    TEMPLATE = "automatic/option.html"

    key: str
    label: str
    is_long: bool


class Tray(View, frozen=True):
    TEMPLATE = "automatic/tray.html"

    options: Rows


def own_choice(context: AnyViewContext) -> Choice | None:
    choice = context.state.play.choice
    return choice if choice and choice.player == context.seat and not context.state.over else None


def answer(context: AnyViewContext, label: str, *values: str) -> Button:
    return act(label, "choose", version=context.table.game.version, **{"values[]": values})


def _key(choice: Choice, option: Option) -> str:
    """A number must not be taken for a player of that name."""
    return option.value if choice.kind in _OF_THINGS and not option.value.isdecimal() else f"option:{option.value}"


def choice_taps(context: AnyViewContext, choice: Choice) -> Taps:
    """Where several may be chosen, a tap gives only its value."""
    return {
        _key(choice, each): each.value if choice.most > 1 else answer(context, "", each.value).act
        for each in choice.options
    }


def _options(context: AnyViewContext, choice: Choice) -> Iterator[RowView]:
    state, alike = context.state, set()
    in_sight = {*state.names, *state.on_stack, *(each.card_id for each in state.board if has_tile(context, each))}
    in_sight |= {each.card_id for each in context.seen.hand}
    seen = {card.card_id: (place, card) for place in context.seen.places for card in context.seen.cards(place)}
    for at, option in enumerate(choice.options):
        if (key := _key(choice, option)) in in_sight:
            continue
        if land := state.on_board.get(key):
            tag, dialog = f"{land.controller}'s{', tapped' * land.tapped}", address("permanent", id=key)
            if choice.most > 1 or (land.name, tag) not in alike:
                yield SmallCard(f"option-{key}", key, land.face, short_text(land.face), dialog, tag)
            alike.add((land.name, tag))
        elif key in seen:
            place, card = seen[key]
            yield small_card(context, "option", card, "" if place.zone is Zone.LIBRARY else sentence(str(place)))
        else:
            symbol = f"{{{option.value}}} " if choice.kind == "colour" and "{" not in option.label else ""
            yield OptionButton(f"option-{at}", key, symbol + sentence(option.label), len(option.label) > _SHORT_LABEL)


def tray(context: AnyViewContext) -> Tray | None:
    choice = own_choice(context)
    options = tuple(_options(context, choice)) if choice and choice.kind != "yes-no" else ()
    return Tray(Rows("options", options)) if options else None
