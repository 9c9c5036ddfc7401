"""Mental Magic in few words, for a pocket card and a ledger."""

from kitgen.variants.engine.pocket import ban_points
from kitgen.variants.engine.variant import Points
from kitgen.variants.mental.rules import CallingRules, Scope


def used_up(rules: CallingRules) -> str:
    if rules.used_up_for is Scope.PLAYER:
        return "Each player may call a name once a game."
    return "A called name is used up for the whole table."


def calling_points(rules: CallingRules, own: Points) -> Points:
    pool = f"{rules.pool.title()} card" if rules.pool else "real card"
    itself = "itself too" if rules.may_call_as_itself else "never itself"
    return {
        "Start": f"{rules.life} life and seven cards.",
        "Call": f"any {pool} of the very same cost, {itself}. {used_up(rules)}",
        "Miscall": f"discard it and lose {rules.miscall_life} life." if rules.miscall_life else "no penalty.",
        **own,
        **ban_points(rules, rules.banned_traits.values()),
    }
