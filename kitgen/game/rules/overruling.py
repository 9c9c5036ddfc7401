"""Refusing an illegal move at an automatic table, unless the player insists."""

from kitgen.game.refusals import Illegal
from kitgen.game.variant_rules import Context


def overrule(now: Context, why: object) -> None:
    """Takes the reason why the move is illegal, or a false value for none."""
    if why and not now.is_forced:
        raise Illegal(str(why))
    now.warn(why and f"It is done anyway: {why}")
