"""A table of a user's kind keeps that kind, whatever becomes of its file."""

import sqlite3
from contextlib import closing

import pytest

from kitgen.rule_files.house_file import save_house_rules
from kitgen.rule_files.kind_files import kind_path, save_kind
from kitgen.variants.catalogue import VARIANTS

FRIDAY = 'title = "Friday"\nbased_on = "utopia"\nused_up_for = "player"\nban = ["Duress"]'


@pytest.mark.parametrize("after", ['title = "Other"\nbased_on = "tank"', "broken", None])
def test_a_table_plays_on_unchanged_after_its_file_is_edited_or_deleted(shop, after):
    save_kind("friday", FRIDAY)
    save_house_rules("friday", {"ban": ["Cremate"]})
    code = shop.host.create("friday")
    shop.host.call(code, "Ann", "Gravecrawler")
    if after:
        kind_path("friday").write_text(after, encoding="utf-8")
    else:
        kind_path("friday").unlink()
    shop.restart()
    verdicts = [shop.host.call(code, "Bo", name)["verdict"] for name in ("Gravecrawler", "Duress", "Cremate")]
    assert verdicts == ["legal", "banned", "banned"]
    assert "Friday" in shop.host.get(f"/t/{code}/screen").text
    shop.host.act(code, "end")
    (listed,) = shop.host.get("/api/tables").json["tables"]
    assert (listed["variant"], listed["title"], listed["over"]) == ("friday", "Friday", True)
    assert "Friday" in shop.host.get("/").text


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_built_in_variant_is_the_same_after_a_restart(shop, variant):
    code = shop.host.create(variant)
    shop.restart()
    stored = shop.services.tables.find(code).variant
    assert (stored.rules, stored.sections) == (VARIANTS[variant].rules, VARIANTS[variant].sections)
    assert stored.action_types == VARIANTS[variant].action_types


def test_asking_for_a_broken_kind_gives_its_mistake(host):
    save_kind("friday", FRIDAY)
    kind_path("friday").write_text(f"{FRIDAY}\nlife = 0", encoding="utf-8")
    refused = host.post("/api/tables", json={"variant": "friday", "players": ["Ann", "Bo"]})
    assert refused.status_code == 400
    assert "friday.toml, key “life”" in refused.json["error"]
    host.create("tank")


def test_a_table_whose_kind_is_damaged_is_listed_and_can_be_deleted(shop, home):
    code = shop.host.create("utopia")
    shop.services.close()
    with closing(sqlite3.connect(home / "tables.sqlite")) as db, db:
        db.execute("UPDATE tables SET kind = substr(kind, 2)")
    shop.open()
    assert [each["code"] for each in shop.host.get("/api/tables").json["tables"]] == [code]
    assert shop.host.get(f"/api/tables/{code}").status_code == 507
    assert shop.host.send("DELETE", f"/api/tables/{code}").status_code == 204
