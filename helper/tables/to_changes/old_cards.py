"""A permanent of schema 4 as one of schema 5, with its text read just as that release read it."""

import re
from functools import lru_cache
from typing import Any

Json = dict[str, Any]

_KEYWORD = (
    "flying|reach|first strike|double strike|trample|deathtouch|lifelink|vigilance|haste|menace|defender|hexproof|"
    "shroud|indestructible|flash|prowess|fear|intimidate|shadow|horsemanship|skulk|infect|wither|flanking|exalted|"
    "persist|undying|changeling|battle cry|banding|[a-z]+walk|"
    r"(?:rampage|bushido|toxic|annihilator|afflict) [0-9]+|ward \{[0-9]+\}|protection from [a-z' -]{1,60}"
)
_ANY_KEYWORD = _KEYWORD + r"|[a-z]+(?: [a-z]+)?(?: [0-9]+| (?:\{[^}]+\})+)?"
_GRANT = (
    r"(?m)(?:^|\. |\}: )(?:(?:Equipped|Enchanted) creature|the bearer|Goes on a creature[^.,]*, which) "
    r"((?:gets|has|is|loses|can't) [^.\n]*)"
)
_ONLY_MANA = (
    r"(?:\s*+(?:(?:(?:\{T\}: Add|Taps for) \{.\}(?:(?:,|,? or) \{.\})*"
    r"|(?!Whenever)(?=[^.:\n]*\b[Ee]nters\b)[^.:\n]*+)\.|\([^()]*\)))++"
)
_SAME_FIELDS = "token tapped face_down counters attached_to own_size boost gained damage note"
_OWN_COUNTERS = {"Planeswalker": "loyalty", "Battle": "defense", "Saga": "lore"}


def pair_in(pattern: str, text: str) -> list[int] | None:
    return [int(found[1]), int(found[2])] if (found := re.search(pattern, text)) else None


def _keywords(text: str) -> list[str]:
    found = []
    for line in re.sub(r"(?ms)^level [0-9].*", "", re.sub(r" ?\([^)]*\)", "", text).lower()).splitlines():
        parts = re.split("[,;] ", re.sub(r",? and from |, from ", ", protection from ", line.partition(".")[0]))
        if all(re.fullmatch(_ANY_KEYWORD, part) for part in parts):
            found += [part for part in parts if re.fullmatch(_KEYWORD, part)]
    return found


def _grant(text: str) -> Json:
    found = re.search(_GRANT, re.sub(r'\([^)]*\)|"[^"]*"', "", text))
    if not found or re.search(r"\b(?:for each|per|as long as|if|unless|until|X|chosen|you name)\b", words := found[1]):
        return {}
    plain = words.lower().replace(" both ", " ").replace(" and from ", " and ")
    lists = re.findall(r"\bhas (.*?)(?:\bloses\b|\bcan't\b|$)", plain)
    power, toughness = pair_in(r"([+-][0-9]{1,3})/([+-][0-9]{1,3})", words) or (0, 0)
    return {
        "power": power,
        "toughness": toughness,
        "base": pair_in(r" ([0-9]{1,3})/([0-9]{1,3})", words),
        "gains": [each for has in lists for each in re.findall(rf"\b(?:{_KEYWORD})(?!\w)", has)],
        "strips": "loses all abilities" in words or "no abilities" in words,
    }


@lru_cache(maxsize=4096)
def abilities_in(text: str) -> Json:
    return {"keywords": _keywords(text) + ["devoid"] * text.startswith("Devoid"), "grant": _grant(text)}


def _land_parts(text: str) -> list[str]:
    """Gives the mana that it taps for, and marks one that does more, so that it keeps its tile."""
    made = " ".join(re.findall(r"(?i)(?:\badd|\btaps for) ([^.]*)", text))
    is_any = re.search(r"any (?:one )?(?:colou?r|type)|that colou?r|chosen colou?r", made)
    letters = [*"WUBRGC"] if is_any else sorted({*re.findall(r"\{([WUBRGC])\}", made)})
    parts = [f"Activated(Cost(taps=True), Do([Mana({letters})]))"] if letters else []
    return parts + ["Unread(shapes=False)"] * bool(text and not re.fullmatch(_ONLY_MANA, text))


def _notation(face: Json) -> str:
    keywords, grant = abilities_in(face["text"]).values()
    change = ", ".join(f"{name}={value!r}" for name, value in grant.items())
    parts = [f"Keyword({each!r})" for each in keywords] + [f"Static('attached', Change({change}))"] * bool(grant)
    parts += _land_parts(face["text"]) if "Land" in face["type_line"].split() else []
    return f"[{', '.join(parts)}]"


def face_of(card: Json) -> Json:
    face: Json = card["facts"]["faces"][card["facts"].get("chosen", 0)]
    return face


def showing(facts: Json) -> Json:
    return {"facts": facts, "abilities": _notation(face_of({"facts": facts}))}


def new_card(old: Json) -> Json:
    blank = {"name": old["name"], "cost": "", "type_line": "Land" * ("is_plain_land" in old), "text": "", "size": ""}
    card_id, player = old["card_id"], old["player"]
    return {
        "card_id": card_id,
        "number": int(card_id[1:]) if card_id.startswith("c") else old["since"],
        "owner": player,
        "controller": player,
        "name": old["name"],
        **showing(old.get("facts") or {"name": old["name"], "faces": [blank]}),
        **{key: old[key] for key in _SAME_FIELDS.split() if key in old},
    }


def own_counters(card: Json) -> list[tuple[str, int]]:
    """Returns the counters that its type gives it as it enters."""
    face = face_of(card)
    kinds = [kind for word, kind in _OWN_COUNTERS.items() if word in face["type_line"].split()][:1]
    counts = ((kind, 1 if kind == "lore" else int(face["size"]) if face["size"].isdecimal() else 0) for kind in kinds)
    return [(kind, count) for kind, count in counts if count]


def entering(card_id: str, number: int, player: str, name: str, facts: Json | None) -> Json:
    card = new_card({"card_id": card_id, "since": number, "player": player, "name": name, "facts": facts})
    return card | {"counters": own_counters(card)}
