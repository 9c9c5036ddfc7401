"""The one line of the shared screen, which takes a name, dice or a change of life."""

import re
from typing import Any

from kitgen.game.dice import is_roll

_LIFE = re.compile(r"(.*?) ?([+−-]) ?([0-9]{1,7})")


def _player_starting(typed: str, names: tuple[str, ...]) -> str | None:
    """Return the player with that name, or the only one whose name starts so."""
    wanted = typed.strip().casefold()
    fits = [name for name in names if name.casefold() == wanted]
    fits = fits or [name for name in names if wanted and name.casefold().startswith(wanted)]
    return fits[0] if len(fits) == 1 else None


def with_line_read(body: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    """A plain name stays the action that the form was for."""
    if "line" not in body:
        return body
    body = dict(body)
    line = str(body.pop("line")).strip()
    who, colon, rest = line.partition(":")
    if colon and (player := _player_starting(who, names)):
        body["player"], line = player, rest.strip()
    common = {key: body[key] for key in ("id", "game", "player") if key in body}
    if is_roll(line):
        return common | {"type": "roll", "dice": line}
    if line.casefold() == "coin":
        return common | {"type": "coin"}
    if line.startswith("?"):
        return common | {"type": "lookup", "name": line[1:]}
    life = _LIFE.fullmatch(line)
    if life and (player := _player_starting(life[1], names) if life[1] else body.get("player")):
        return common | {"type": "life", "player": player, "change": life[2].replace("−", "-").strip("+") + life[3]}
    return body | {"name": line}
