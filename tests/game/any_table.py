"""One way to play a named card and to fight, whatever the variant, with real cards or dealt."""

import pytest

from kitgen.variants.catalogue import VARIANTS
from tests.playing import Table

MENTAL = [name for name, variant in VARIANTS.items() if variant.calling]
_COPIES = 12  # So the other player's hand cannot hold them all.


def tables(variants=VARIANTS, dealt=(False, True)):
    """Runs a test that takes `sit_with` at each of these tables."""
    kinds = [pytest.param((v, d), id=f"{v}-{'dealt' if d else 'real cards'}") for v in variants for d in dealt]
    return pytest.mark.parametrize("sit_with", kinds, indirect=True)


class AnyTable(Table):
    """Its decks hold the cards that are named. Where cards are called, they also hold each one's bare cost."""

    def __init__(self, variant, cards, names, **options):
        self.cards, self.variant = cards, variant
        dealt = {"Mountain", "Island", *(self.printed_name(name) for name in names), *map(self._source, names)}
        deck = "\n".join(f"{_COPIES} {name}" for name in sorted(dealt))
        super().__init__(variant, cards, ("Ann", "Bo"), options, [deck, deck] if options["cardless"] else ())

    def printed_name(self, name):
        return self.cards.find(name).card.name

    def _source(self, name):
        return str(self.cards.find(name).face.cost) if self.variant.calling else self.printed_name(name)

    def source(self, player, name):
        """The id of a card in the hand that can be cast as that."""
        return self.held(player, self._source(name))

    def cast(self, player, name, card_id=None, **keys):
        card_id = card_id or (self.source(player, name) if self.state.is_dealt else None)
        event = self.do("call" if self.variant.calling else "cast", player, name=name, card_id=card_id, **keys)
        assert event.details.get("verdict", "legal") == "legal", event.message
        return event

    def play(self, player, name, **keys):
        """Casts a permanent and lets it resolve. Returns its id."""
        self.cast(player, name, **keys)
        if self.state.stack:
            self.do("resolve")
        return self.view["board"][-1]["card_id"]

    def give_lands(self, player, count):
        for _ in range(count):
            self.do("move", player, card_id=self.held(player, "Mountain"), to="board")

    def tile(self, card_id):
        return next((each for each in self.view["board"] if each["card_id"] == card_id), None)

    def ids(self, zone, player=None, by=None):
        return [card.card_id for card in self.seen(zone, player, by)]

    @property
    def tapped_lands(self):
        return sum(each["tapped"] for each in self.view["board"] if each["name"] == "Mountain")

    @property
    def life_changes(self):
        return [life - self.state.start.life for life in self.lives]

    def declare(self, attacker, *blockers):
        self.do("attack", card_id=attacker)
        for blocker in blockers:
            self.do("block", card_id=blocker, attacker_id=attacker)

    def deal_damage(self):
        """In REAL Magic each strike hits, is not critical and deals its whole power, which is plain Magic."""
        if "damage" in self.variant.action_types:
            return self.do("damage")
        event = self.do("fight", real_dice=True)
        while throw := self.view["next_roll"]:
            is_damage = "damage" in throw["purpose"]
            event = self.do("rolled", total=int(throw["purpose"].rpartition(" ")[2]) if is_damage else 6)
        return event
