"""A variant as the core knows it: its rules and its actions. It sets tables up, and reads what they store."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic, Self, get_type_hints

import msgspec
from msgspec.structs import replace
from typing_extensions import TypeVar

from kitgen.game.action import Action
from kitgen.game.actions import automatic, board, combat, hands, looking, moving, playing, stack, table, tokens, turns
from kitgen.game.changes import CARD_CHANGES, CHANGES, Change
from kitgen.game.dealing.dealer import Dealer
from kitgen.game.dealing.piles import Decks
from kitgen.game.dice import Dice
from kitgen.game.draft import Draft
from kitgen.game.effects.overrides import Overrides
from kitgen.game.event import Event
from kitgen.game.setup.decoding import decode
from kitgen.game.setup.options import AUTOMATIC, CARDLESS, ONE_DEVICE
from kitgen.game.setup.start import Options, Start, checked_names
from kitgen.game.state import State
from kitgen.game.variant_rules import Rules
from kitgen.messages.errors import BadInput
from kitgen.messages.words import listed

R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound=State, default=Any)  # General code takes a `Variant[Any]`.

_COMMON = (table, board, tokens, moving, hands, looking, playing, stack, combat, turns)


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[R, S]):
    title: str
    rules: R
    actions: tuple[type[Action[R, S]], ...] = ()  # One with a common action's type takes its place.
    changes: tuple[type[Change], ...] = ()
    overrides: Overrides = field(default_factory=Overrides)
    automatic_actions: tuple[type[Action[R, S]], ...] = ()

    @cached_property
    def automatic(self) -> Self:
        """This is the same variant, with the actions of an automatic table."""
        own: tuple[Any, ...] = (*self.actions, *automatic.ACTIONS, *self.automatic_actions)
        return dataclasses.replace(self, actions=own)

    @cached_property
    def action_types(self) -> dict[str, type[Action[R, S]]]:
        actions = (*(action for module in _COMMON for action in module.ACTIONS), *self.actions)
        return {str(action.__struct_config__.tag): action for action in actions}

    def read_action(self, body: Mapping[str, Any], *, from_text: bool = False) -> Action[R, S]:
        kind = body.get("type")
        if not isinstance(kind, str) or kind not in self.action_types:
            raise BadInput(f"An action's “type” at this table is one of {', '.join(self.action_types)}.")
        return decode(body, self.action_types[kind], f"The action “{kind}”", from_text=from_text)

    def start(self, players: Sequence[str], chosen: Mapping[str, object]) -> Start:
        """An option may depend on those before it, and on any that was chosen."""
        offered = {option.key: option for option in self.rules.options()}
        for key in chosen.keys() - offered.keys():
            raise BadInput(f"{self.title} has no option “{key[:40]}”. It has {listed(offered)}.")
        options: Options = {}
        for key, option in offered.items():
            options[key] = option.settled({**chosen, **options}, len(players))
        for option in (each for each in (ONE_DEVICE, AUTOMATIC) if each.is_on(options) and not CARDLESS.is_on(options)):
            raise BadInput(f"The option “{option.key}” is for a table with “{CARDLESS.key}”.")
        return self.rules.start(checked_names(players), options)

    def opening(self, start: Start, decks: Decks | None, dice: Dice) -> Event:
        """Returns a table's first event. With no cards at the table, the decks are shuffled and dealt in it."""
        draft, layout = Draft(self.rules.STATE.begin(start)), self.rules.layout(start)
        if decks:
            draft.update(decks=replace(decks, printed=(*decks.printed, *filter(None, [layout.land_deck]))))
        if draft.state.is_dealt:
            Dealer(draft, layout, dice, None).deal()
        message, details = f"{listed(start.players)} sit down.", msgspec.to_builtins(start)
        return Event(type="start", message=message, details=details, changes=tuple(draft.changes))

    def start_of(self, opening: Event) -> Start:
        start: Start = msgspec.convert(opening.details, get_type_hints(self.rules.STATE)["start"])
        return start

    @cached_property
    def _event_type(self) -> Any:
        changes = (*CHANGES, *self.changes, *(each[self.rules.STATE.PERMANENT] for each in CARD_CHANGES))
        event: Any = Event
        return event[reduce(or_, changes)]

    def read_event(self, public: str, private: str) -> Event:
        """Reads what `stored_parts` wrote."""
        event: Event = msgspec.json.decode(private, type=self._event_type)
        details = msgspec.json.decode(public, type=dict[str, Any])
        own = {key: details.pop(key) for key in ("type", "message", "player")}
        return replace(event, **own, details=details)


def stored_parts(event: Event) -> tuple[str, str]:
    """Returns the JSON of its public part, and that of the rest."""
    private = replace(event, type="", message="", player=None, details={})
    return msgspec.json.encode(event.public).decode(), msgspec.json.encode(private).decode()
