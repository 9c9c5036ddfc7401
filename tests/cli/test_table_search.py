"""`kitgen cards search` through a running table."""

import json

from kitgen.cards.query import Query
from kitgen.cli.table_search import search_at


def test_free_for_leaves_out_what_the_player_has_called_on_every_page(run, serve):
    served = serve()
    code = served.create(open_lookup=True)
    served.act(code, "call", player="Ann", name="Typhoid Rats")

    def free(player):
        words = ("--type", "creature", "--limit", 0, "--json", "--table", f"{served.url}/t/{code}")
        return [
            card["name"] for card in json.loads(run("cards", "search", *words, "--free-for", player).stdout)["cards"]
        ]

    assert set(free("Bo")) - set(free("Ann")) == {"Typhoid Rats"}
    assert len(set(free("Ann"))) == len(free("Ann")) > 60


def test_a_card_that_only_the_helpers_list_has_keeps_its_facts(serve, full_home, starter):
    served = serve()
    address = f"{served.url}/t/{served.create('real')}"
    (found,) = search_at(address, Query(name="Questing Beast"), "", starter)
    assert (found.name, found.face.mana_cost, found.face.size) == ("Questing Beast", "{2}{G}{G}", "4/4")


def test_each_mistake_names_its_cause(run, serve):
    served = serve()
    address = f"{served.url}/t/{served.create()}"
    results = {
        "Until the game ends": run("cards", "search", "--table", address),
        "needs --table": run("cards", "search", "--free-for", "Ann"),
        "address under the QR code": run("cards", "search", "--table", "ABCDEF"),
        "No helper answers at 127": run("cards", "search", "--table", "https://" + address.removeprefix("http://")),
    }
    served.stop()
    results["No helper answers"] = run("cards", "search", "--table", address)
    for cause, result in results.items():
        assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
