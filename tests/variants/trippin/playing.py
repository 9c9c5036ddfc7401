"""What the tests do at a table of Trippin' with real cards."""

SEATS = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo")


def held(table):
    return [(hand["cards"], hand["reminders"]) for hand in table.view["hands"]]


def hold(table, player, cards, reminders=0):
    if reminders:
        table.do("reminders", player, change=reminders)
    table.do("hand", player, cards=cards)


def walk(table):
    return [step["text"] for step in table.do("next-turn").steps]


def play(table, player, name, **keys):
    table.do("cast", player, name=name)
    return table.do("resolve", **keys)
