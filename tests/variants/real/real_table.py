"""Short ways to say what happens at a table of REAL Magic."""

MISS = [1]
CRITICAL = [6, 7, 12]


def deals(damage_face):
    return [6, 7, 7, damage_face]


def add(table, player, name, **keys):
    return table.do("creature", player, name=name, **keys).creature


def token(table, player, size, *abilities):
    power, toughness, agility = map(int, size.split("/"))
    number = add(table, player, "Token", token=True, power=power, toughness=toughness, agility=agility)
    if abilities:
        table.do("edit", creature=number, abilities=abilities)
    return number


def declare(table, attacker, *blockers):
    table.do("attack", creature=attacker)
    for blocker in blockers:
        table.do("block", creature=blocker)


def roll(table, kind, totals, **keys):
    """With real dice, which must be asked for exactly as often as there are totals."""
    event = table.do(kind, real_dice=True, **keys)
    for total in totals:
        event = table.do("rolled", total=total)
    assert table.state.waiting is None, table.state.waiting.throw
    return event


def fight(table, attacker, blockers, totals):
    declare(table, attacker, *blockers)
    return roll(table, "fight", totals)


def in_play(table):
    return [creature["creature"] for creature in table.view["creatures"]]


def size_of(table, number):
    """Its present power, toughness and agility."""
    return table.state.size_of(table.state.creature(number))


def told(event):
    return [step for report in event.reports for step in report["steps"]]
