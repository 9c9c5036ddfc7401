"""An automatic table that a test can set up card by card."""

import dataclasses

from msgspec.structs import replace

from kitgen.game.automatic.legal import waiting
from kitgen.game.changes import Arrange, Enter, Update
from kitgen.game.dealing.piles import BOARD, Held, Zone
from kitgen.game.effects.overrides import Overrides
from kitgen.game.event import Event
from kitgen.game.objects.facts import CardFacts, facts_of, plain_facts
from kitgen.game.objects.permanent import showing
from kitgen.variants.catalogue import VARIANTS
from tests.playing import Table

LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


class AutomaticTable(Table):
    """Both have kept, and it is Ann's main phase. With the variant `plain`, it is REAL's casting and Magic's combat."""

    def __init__(self, cards, variant="plain", deck="30 Forest\n30 Hill Giant", players=("Ann", "Bo"), **options):
        chosen = VARIANTS["real" if variant == "plain" else variant]
        if variant == "plain":
            chosen = dataclasses.replace(chosen, overrides=Overrides())
        super().__init__(
            chosen, cards, players, {"cardless": True, "automatic": True} | options, [deck] if deck else ()
        )
        self.variant = self.game.variant
        for name in players:
            self.do("keep", name)

    def put(self, player, name, zone="board", **fields):
        """Adds a card to the game, on top of its pile. On the board it has been there since an earlier turn."""
        state, number = self.state, self.game.version + 1
        facts = name if isinstance(name, CardFacts) else facts_of((named := self.cards.find(name)).card, named.face)
        place = self.game.layout.place(Zone(zone), player)
        held = Held(
            f"d{number:012}",
            len(state.decks.printed),
            0,
            player,
            zone not in ("hand", "library"),
            (player,) * (zone == "hand"),
        )
        changes = [
            Update({"decks": replace(state.decks, printed=(*state.decks.printed, facts))}),
            Arrange(place, 0, (held,)),
        ]
        if place == BOARD:
            own = {"card_id": held.card_id, "number": number, "owner": player, "controller": player} | fields
            if hasattr(state, "creatures") and "Creature" in facts.face.type_line:
                own |= {"has_record": True, "agility": 2, "level_cost": 9}
            changes.append(Enter(state.PERMANENT(**own, **showing(facts))))
        self.game.record(Event(type="put", changes=tuple(changes)))
        return held.card_id

    def lands(self, player, each=4):
        for name in LANDS * each:
            self.put(player, name)

    def cast(self, player, name, **keys):
        return self.do("cast", player, card_id=self.put(player, name, "hand"), **keys)

    def stand_in(self, player, name, zone="hand"):
        """Adds a card that shows only the cost and the type of the one that it will be called as."""
        face = self.cards.find(name).face
        cost, kind = str(face.cost), face.type_line.partition(" —")[0]
        return self.put(player, plain_facts(cost or "Nonbasic land", kind, cost=cost), zone)

    def call_and_settle(self, player, name, **keys):
        done = self.do("call", player, card_id=self.stand_in(player, name), name=name, **keys)
        self.settle()
        return done

    def made_up(self, player, abilities, type_line="Instant", zone="hand", size="", cost="{0}"):
        return self.put(player, plain_facts("Test card", type_line, cost=cost, size=size, abilities=abilities), zone)

    def run(self, effects, aims="", player="Ann", **keys):
        """Casts a free instant that is given in the notation."""
        self.do("cast", player, card_id=self.made_up(player, f"[Spell(Do([{effects}], [{aims}]))]"), **keys)
        self.settle()

    def use(self, card_id, which=0, **keys):
        card = self.state.on_board.get(card_id)
        self.do("activate", card.controller if card else self.state.active, card_id=card_id, which=which, **keys)

    def attack(self, *attackers, against=None):
        """Goes on until a player may block, or else through the combat."""
        player = self.state.active
        for each in attackers:
            self.do("attack", player, card_id=each, against=against)
        self.do("pass", player)
        self.settle()

    def block(self, *pairs):
        """Each is a blocker and its attacker. The damage follows."""
        player = self.waiting[0]
        for blocker, attacker in pairs:
            self.do("block", player, card_id=blocker, attacker_id=attacker)
        self.do("pass", player)
        self.settle()

    def has(self, card_id, keyword):
        return self.state.present(self.state.on_board[card_id]).has(keyword)

    def tokens(self):
        return [each.card_id for each in self.state.board if each.token]

    @property
    def changes_of_life(self):
        return [life - self.state.start.life for life in self.lives]

    @property
    def options(self):
        return [each.value for each in self.choice.options]

    @property
    def waiting(self):
        waited = waiting(self.state)
        return waited and (waited.players[0], waited.reason)

    @property
    def choice(self):
        return self.state.play.choice

    def choose(self, *wanted):
        """Each is a value, or a part of a label."""
        options, values = list(self.choice.options), []
        for each in wanted:
            option = next(
                o for o in sorted(options, key=lambda o: o.value != each) if each == o.value or each in o.label
            )
            values.append(option.value)
            options.remove(option)
        return self.do("choose", self.choice.player, values=values)

    def settle(self):
        """All pass until somebody has more to do than that."""
        while self.waiting and self.waiting[1] == "response" and (self.state.stack or self.state.play.phase != "end"):
            self.do("pass", self.waiting[0])

    def play(self, player, name, **keys):
        self.cast(player, name, **keys)
        self.settle()

    def next_turn(self):
        self.do("end-turn", self.state.active)
        while self.waiting[1] != "play" or self.state.play.phase != "main":
            player, reason = self.waiting
            if reason == "choice":
                self.choose(*(each.value for each in self.choice.options[: self.choice.least]))
            else:
                self.do("pass" if reason == "response" else "draw", player)

    def size(self, card_id):
        """Returns its size on the board, or else its zone."""
        if card := self.state.on_board.get(card_id):
            return "{}/{}".format(*self.state.present(card).size)
        found = self.state.locate(card_id)
        return found[0].zone if found else "hidden"

    def held_names(self, zone, player):
        return [self.state.printed(each).name for each in self.state.pile(self.game.layout.place(Zone(zone), player))]


def random_move(table, random):
    """Returns the seat that is waited for, and one of its moves or answers."""
    seat, reason = random.choice(waiting(table.state).players), waiting(table.state).reason
    if reason == "choice":
        choice = table.choice
        count = random.randint(choice.least, choice.most)
        return seat, {
            "type": "choose",
            "player": seat,
            "values": [each.value for each in random.sample(choice.options, count)],
        }
    by_type = {}
    for each in table.game.view(seat).moves_of_play():
        by_type.setdefault(each.action["type"], []).append(each.action)
    assert by_type, f"{seat} is waited for, for {reason}, and has no move."
    weights = [{"end-turn": 0.3, "withdraw": 0.1, "mulligan": 0.2, "attack": 2}.get(each, 1) for each in by_type]
    return seat, {"player": seat} | random.choice(by_type[random.choices([*by_type], weights)[0]])


def play_at_random(table, random, moves):
    for _ in range(moves):
        if not waiting(table.state):
            return
        seat, action = random_move(table, random)
        event = table.game.decide(table.variant.read_action(action), table.cards, random, seat)
        assert "endless loop" not in event.message
        table.game.record(table.stored(event))
