"""Trippin's reminder card."""

from kitgen.paper.art import emblems
from kitgen.paper.faces.frame import Frame, rules_text
from kitgen.paper.layout.marks import Group
from kitgen.paper.layout.palette import DUSK_TINT
from kitgen.variants.trippin.rules import REMINDER_TEXT

_PICTURE = 42.0


def slowtrip_reminder() -> Group:
    frame = Frame.with_picture(_PICTURE)
    marks = (
        frame.blank(DUSK_TINT),
        *frame.titles("Slowtrip", "Reminder"),
        frame.emblem(emblems.hourglass()),
        rules_text(REMINDER_TEXT, frame.text_box),
    )
    return Group(marks, "slowtrip")
