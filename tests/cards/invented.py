"""Invented cards, in the shapes that the sources use."""

import json


def card(name, cost="{1}{U}", **fields):
    return {
        "object": "card",
        "name": name,
        "layout": "normal",
        "mana_cost": cost,
        "type_line": "Creature — Moth",
        "oracle_text": "Flying",
        "legalities": {"legacy": "legal", "vintage": "legal"},
    } | fields


def lines(*cards):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in cards).encode()


def entry(name, cost="{1}{U}", **fields):
    return {
        "name": name,
        "layout": "normal",
        "manaCost": cost,
        "type": "Creature — Moth",
        "text": "Flying",
        "legalities": {"legacy": "Legal", "vintage": "Legal"},
    } | fields


def atomic(*entries):
    data = {}
    for each in entries:
        data.setdefault(each["name"], []).append(each)
    return json.dumps({"meta": {"date": "2026-11-22"}, "data": data}, ensure_ascii=False).encode()


def moths(count):
    return lines(*(card(f"Moth {number}") for number in range(count)))
