"""Tapping lands for a cost."""

from kitgen.cards.abilities.lands import mana_of
from kitgen.cards.cost import COLOURS, ManaCost, printed_cost
from kitgen.game.rules.board import tap
from kitgen.game.state import State
from kitgen.game.variant_rules import Context


def untapped_lands(state: State, player: str) -> dict[str, str]:
    """Returns the kinds of mana that each makes, by its id."""
    lands = (each for each in state.board if each.controller == player and not each.tapped and each.is_a("Land"))
    return {each.card_id: made for each in lands if (made := mana_of(each.face.type_line, each.face.text))}


def lands_for(cost: ManaCost, x: int, mana: dict[str, str]) -> tuple[list[str], int]:
    """Returns the ids of the lands to tap, and how much mana they leave unpaid. Those of many colours are spared."""
    order = sorted(mana, key=lambda card_id: len(mana[card_id]))
    coloured = [letters for symbol in cost.symbols if (letters := set(symbol.split("/")) & {*COLOURS, "C"})]
    pays: dict[str, int] = {}  # Each land with the coloured symbol that it pays.

    def find_land(symbol: int, tried: set[str]) -> bool:
        """A land that is taken will do, if its symbol can have another."""
        for land in sorted(order, key=lambda land: land in pays):
            if land not in tried and not coloured[symbol].isdisjoint(mana[land]):
                tried.add(land)
                if land not in pays or find_land(pays[land], tried):
                    pays[land] = symbol
                    return True
        return False

    for symbol in range(len(coloured)):
        find_land(symbol, set())
    total = cost.value + x * cost.symbols.count("X")
    generic = [land for land in order if land not in pays][: total - len(coloured)]
    return [*pays, *generic], total - len(pays) - len(generic)


def pay(now: Context, player: str, cost: str, x: int = 0, spared: str = "") -> None:
    """Too few lands give a warning and no refusal, since the helper knows of no other mana."""
    if now.state.is_dealt and now.layout.pays:
        mana = {card_id: made for card_id, made in untapped_lands(now.state, player).items() if card_id != spared}
        lands, unpaid = lands_for(printed_cost(cost), x, mana)
        tap(now, lands)
        now.warn(unpaid and f"Too few lands: {unpaid} mana must come from elsewhere.")
