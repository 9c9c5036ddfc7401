"""A turn of Trippin', with a fasttrip and a slowtrip, and how Long Trip differs."""

from kitgen.variants import rulings
from kitgen.variants.play_aids.worked_turn import Examples, Link, Moment, Prop, Shown, WorkedTurn
from kitgen.variants.trippin.options import DRAW_GAP, LONG_HAND
from kitgen.variants.trippin.rules import TrippinRules

_HAND = 7


def worked_turn(rules: TrippinRules, cards: Examples) -> WorkedTurn:
    names = ("Elvish Visionary", "Flare", "Aggressive Urge", "Zap", "Remand")
    creature, slowtrip, pump, answer, remand = (cards[name] for name in names)
    return WorkedTurn(
        f"It is Ann's turn. She holds {_HAND} cards and Bo {_HAND + DRAW_GAP - 1}. Watch the size of her hand.",
        (
            Moment(
                "No draw",
                f"Bo holds {DRAW_GAP - 1} cards more than Ann. That is one too few, so she draws nothing in her draw "
                "step. She needs no lands: every spell is free. Here are three cards of her hand.",
                (Shown(creature), Shown(slowtrip), Shown(pump)),
            ),
            Moment(
                "A fasttrip",
                f"She casts {creature.name}. It enters, and she draws at once. She has a creature now, and still "
                f"{_HAND} cards.",
                (Shown(creature, "It resolves"), Shown(Prop.UNSEEN, "A card now")),
                Link.LEADS_TO,
            ),
            Moment(
                "A slowtrip",
                f"She casts {slowtrip.name} at Bo, who loses 1 life. She takes a reminder, which counts as a card: "
                f"{_HAND} again. At the very next upkeep, which is Bo's, she will trade it for a real one.",
                (Shown(slowtrip, "It resolves"), Shown(Prop.REMINDER, "A card later")),
                Link.LEADS_TO,
            ),
            Moment(
                "Bo takes a target away",
                f"She casts {pump.name} on her creature. Bo answers with {answer.name}, which resolves first: it "
                f"kills the creature, and he draws. Her spell is about to fizzle and draw nothing, leaving her "
                f"{_HAND - 1}.",
                (Shown(pump, "Ann's, on the stack"), Shown(answer, "Bo's, on top of it")),
                Link.AGAINST,
            ),
            Moment(
                "She counters herself",
                f"Before it can, she casts {remand.name} on her own spell. {pump.name} goes back to her hand, and "
                f"{remand.name} draws a card. She ends the turn with {_HAND}, her reminder among them.",
                (Shown(remand, "It resolves"), Shown(pump, "Back in her hand")),
                Link.LEADS_TO,
            ),
            Moment(
                "The same turn in Long Trip",
                f"Hands start at {LONG_HAND}, and she draws as usual. She must pay for each spell, so first she lays a "
                f"card face down: a land of its colour, for the whole game. {rulings.LAND_COLOURS.said()}",
                (Shown(slowtrip, "Any card"), Shown(slowtrip, "Face down", face_down=True)),
                Link.LEADS_TO,
            ),
        ),
    )
