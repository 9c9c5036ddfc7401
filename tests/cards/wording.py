"""What the tests of the starter list's cards and of its tokens both ask of a summary."""

import re
from difflib import SequenceMatcher

from kitgen.cards.abilities.keywords import is_keyword, keywords_among
from kitgen.cards.abilities.reading import face_script
from kitgen.cards.abilities.script import Keyword

SLANG = re.compile(
    r"\b(?:ping(?:s|ed)?|blink(?:s|ed)?|bounce[sd]?|burn(?:s|ed)?|pump(?:s|ed)?|shrinks?|drains?|fetch(?:es)?"
    r"|tutors?|loots?|wipes?|flickers?|reanimates?|raises?|rises?|borrow|feed|dig|drops?|hurts?|hurting|twin|team"
    r"|hasty|fliers?|flies|tramples|etb|pick(?:s|ing)? (?:it )?up|gives? (?:it )?up|throws? away|cash it|bottom it)\b",
    re.IGNORECASE,
)


def without_reminders(text):
    return re.sub(r"\(.*?\)", "", text)


def has_target(text):
    return bool(re.search(r"\btargets?\b", text, re.IGNORECASE))


def keywords_of(card, face):
    """Returns those that matter while it is in play."""
    return {
        each.name.lower()
        for each in face_script(card, face)
        if isinstance(each, Keyword) and is_keyword(each.name.lower())
    }


def _words(text):
    return re.findall(r"[\w{}/+'-]+", text.lower())


def is_near_copy(summary, text):
    """Keywords' names are facts, so a bare list of them is no copy."""
    if summary.lower() == ", ".join(keywords_among(summary.lower())) + ".":
        return False
    return SequenceMatcher(None, _words(summary), _words(text)).ratio() >= 0.7
