"""What every table does: life, dice, looking a card up, ending a game, and undo."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from kitgen.game.action import Action, AnyTimeAction, Context
from kitgen.game.dice import read_dice_formula
from kitgen.game.limits import Name
from kitgen.game.names.lookup import look_up
from kitgen.game.objects.facts import CardFacts
from kitgen.game.refusals import NotNow
from kitgen.game.state import MAX_LIFE, Event, Roll, State
from kitgen.messages.errors import BadInput


class LifeChanged(Event, frozen=True, kw_only=True, tag="life"):
    player: str
    change: int

    def apply(self, state: State) -> State:
        return state.with_life(self.player, self.change)

    def story_of_run(self, change: int) -> str:
        """Of several changes in a row, which add up to `change` and end with this one."""
        now = self.message.rpartition(", ")[2]
        deed = f"{'gains' if change > 0 else 'loses'} {abs(change)} life" if change else "gains and loses life"
        return f"{self.player} {deed}, {now}"


class ChangeLife(Action, frozen=True, kw_only=True, tag="life"):
    change: Annotated[int, Meta(ge=-MAX_LIFE, le=MAX_LIFE)]

    def decide(self, now: Context) -> Event:
        player = now.state.seated(self.player)
        life = now.state.life_of(player) + self.change
        if not self.change:
            raise BadInput("A change of life cannot be 0.")
        if abs(life) > MAX_LIFE:
            raise BadInput(f"Life stays between −{MAX_LIFE:,} and {MAX_LIFE:,}.")
        message = f"{player} {'gains' if self.change > 0 else 'loses'} {abs(self.change)} life, now {life}."
        return LifeChanged(player=player, change=self.change, message=message)


class Rolled(Event, frozen=True, kw_only=True, tag="roll"):
    dice: str
    faces: tuple[int, ...]
    total: int

    def apply(self, state: State) -> State:
        caption = f"{self.player} rolls {self.dice}" if self.player else self.dice
        return replace(state, roll=Roll(caption, tuple(map(str, self.faces)), self.total))


class RollDice(AnyTimeAction, frozen=True, kw_only=True, tag="roll"):
    dice: Annotated[str, Meta(max_length=40)]

    def decide(self, now: Context) -> Event:
        player, formula = self.actor(now.state), read_dice_formula(self.dice)
        faces = formula.roll(now.dice)
        total = sum(faces) + formula.bonus
        message = f"{player or 'The table'} rolls {formula}: {total}."
        return Rolled(player=player, dice=str(formula), faces=faces, total=total, message=message)


class Flipped(Event, frozen=True, kw_only=True, tag="coin"):
    side: str

    def apply(self, state: State) -> State:
        caption = f"{self.player} flips a coin" if self.player else "Coin"
        return replace(state, roll=Roll(caption, (self.side.title(),)))


class FlipCoin(AnyTimeAction, frozen=True, kw_only=True, tag="coin"):
    def decide(self, now: Context) -> Event:
        player, side = self.actor(now.state), ("heads", "tails")[now.dice.randint(0, 1)]
        return Flipped(player=player, side=side, message=f"{player or 'The table'} flips a coin: {side}.")


class FirstChosen(Event, frozen=True, kw_only=True, tag="first"):
    first: str

    def apply(self, state: State) -> State:
        caption = "Picked at random" if state.first_is_settled else "Goes first"
        return replace(state.with_first(self.first), roll=Roll(caption, (self.first,)))


class ChooseFirst(AnyTimeAction, frozen=True, kw_only=True, tag="first"):
    def decide(self, now: Context) -> Event:
        first = now.state.names[now.dice.randint(0, len(now.state.names) - 1)]
        news = "is picked at random. The turn order stays" if now.state.first_is_settled else "goes first"
        return FirstChosen(player=self.actor(now.state), first=first, message=f"{first} {news}.")


class LookedUp(Event, frozen=True, kw_only=True, tag="lookup"):
    card: str
    facts: CardFacts

    def apply(self, state: State) -> State:
        return replace(state, shown=self.facts)


class LookUp(AnyTimeAction, frozen=True, kw_only=True, tag="lookup"):
    name: Name

    def decide(self, now: Context) -> Event:
        player, facts = self.actor(now.state), look_up(now, self.name)
        message = f"{player or 'The table'} looks up {facts.face.name}."
        return LookedUp(player=player, card=facts.face.name, facts=facts, message=message)


class Ended(Event, frozen=True, kw_only=True, tag="end"):
    winner: str | None

    def apply(self, state: State) -> State:
        return replace(state, over=True, winner=self.winner)


class End(Action, frozen=True, kw_only=True, tag="end"):
    winner: Name | None = None

    def decide(self, now: Context) -> Event:
        winner = self.winner and now.state.seated(self.winner)
        game = now.state.title
        message = f"{winner} wins {game.lower()}." if winner else f"{game} ends with no winner."
        return Ended(player=self.actor(now.state), winner=winner, message=message)


class Rematched(Event, frozen=True, kw_only=True, tag="rematch"):
    def apply(self, state: State) -> State:
        return state.next_game


class Rematch(Action, frozen=True, kw_only=True, tag="rematch"):
    def check_timing(self, state: State) -> None:
        if not state.over:
            raise NotNow("This game is still on. End it before the rematch.")

    def decide(self, now: Context) -> Event:
        return Rematched(player=self.actor(now.state), message=f"{now.state.next_game.title} begins.")


class Undone(Event, frozen=True, kw_only=True, tag="undo"):
    """`Game` applies this one, as it changes the log and not only the state."""

    target: int


class Undo(AnyTimeAction, frozen=True, kw_only=True, tag="undo"):
    """`Game` decides this one."""

    target: int


ACTIONS: tuple[type[Action], ...] = (ChangeLife, RollDice, FlipCoin, ChooseFirst, LookUp, End, Rematch, Undo)
EVENTS: tuple[type[Event], ...] = (LifeChanged, Rolled, Flipped, FirstChosen, LookedUp, Ended, Rematched, Undone)
