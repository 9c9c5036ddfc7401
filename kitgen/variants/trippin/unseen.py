"""Whether a card may change a hand in a way that the helper cannot count.

The patterns err towards asking: a needless question costs a tap, and a missed one can name the wrong winner.
"""

import re

from kitgen.cards.card import Named

# Words about hands that move no card as the spell resolves.
_HARMLESS = re.compile(
    r"(?:(?:look at|see) [\w' ]{1,25}'s hand|reveals? (?:your|their|his or her) hand)(?!.*\bfrom it\b)"
    r"|no maximum hand size|hand has no size limit"
    r"|^[\w ]*cycling \{.*|reorder [\w' ]*top \w+ cards"
    r"|you may (?:cast (?:it any time|this (?:spell|card)|the \w+ later)|play an additional land)",
    re.MULTILINE,
)
_OWN_DRAW = re.compile(r"\byou may draw\b|(?<!each )(?<!may )\bdraw\b")
_MOVES_CARDS = re.compile(r"\b(?:hands?|draws?|discard\w*)\b")
# Nearly every creature here draws as it enters, and every spell as it resolves.
_PLAYS_AGAIN = re.compile(
    r"(?:\bonto|\breturns?\b[^.\n]* to) the battlefield|\bcop(?:y|ies)\b"
    r"|\bmay (?:cast|play)\b|\brepeat\b|\b(?:end|restart) the (?:turn|game)\b"
)
# Not every card spells these out in a reminder.
_KEYWORDS = re.compile(
    r"\b(?:airbend|blitz|buyback|cascade|casualty|cipher|conjures?|connives?|conspire|dash|demonstrate|discover"
    r"|drafts?|epic|explores?|forecast|gift an?|gravestorm|learn|monarch|ninjutsu|rebound|recruits?|replicate|ripple"
    r"|seeks?|sneak|storm|the initiative|the ring tempts|venture into|web-slinging)\b"
)
# The starter list's summaries say the same things more freely.
_IN_A_SUMMARY = re.compile(r"\b(?:cards?|into play|back|flashback|flip|undying)\b")


def changes_hands_unseen(named: Named, *, draws: bool, draws_were_given: bool = False) -> bool:
    """Beyond the one draw that the helper counts if it `draws`, or all its caster's if the table gave their number."""
    face = named.face
    if not face.text:
        return not face.is_creature  # The list does not say what it does.
    text = _HARMLESS.sub("", face.text.replace(face.name, "~").lower())
    if draws or draws_were_given:
        text = _OWN_DRAW.sub("", text, count=0 if draws_were_given else 1)
    if named.card.is_summary and _IN_A_SUMMARY.search(text):
        return True
    return any(words.search(text) for words in (_OWN_DRAW, _MOVES_CARDS, _PLAYS_AGAIN, _KEYWORDS))
