"""The lands that Mental Magic makes up."""

from msgspec import Struct

from kitgen.cards.abilities.script import Change, Keyword, Script, Static
from kitgen.cards.cost import COLOURS
from kitgen.game.automatic.mana import taps_for
from kitgen.game.rules.characteristics import NOTED_TYPES, TAKES_NOTED_TYPES
from kitgen.game.rules.scope import NOT_NONBASIC
from kitgen.messages.words import listed
from kitgen.variants.mental.kinds.kind import Lands, LandTypes

BASIC_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")


class Land(Struct, frozen=True):
    name: str
    type_line: str
    text: str
    how_to_play: str
    types: LandTypes = LandTypes.NONE
    marks: tuple[str, ...] = ()  # What it can become, for a player to mark on the card.

    @property
    def abilities(self) -> Script:
        types = Static("this", Change(types=" ".join(BASIC_TYPES)))
        own = () if "Basic" in self.type_line else (Keyword("shroud"), Keyword(NOT_NONBASIC))
        more: dict[LandTypes, Script] = {LandTypes.ALL: (types,), LandTypes.CHOSEN: (Keyword(TAKES_NOTED_TYPES),)}
        return taps_for(COLOURS), *own, *more.get(self.types, ())


def land_of(name: str, types: LandTypes, source: Lands) -> Land:
    type_line = "Land" if source is Lands.LAND_DECK else "Basic Land"
    text = {
        LandTypes.NONE: "It has no land type.",
        LandTypes.ALL: f"It has every basic land type: {listed(BASIC_TYPES)}.",
        LandTypes.OWN: f"{name} is its only land type. It is never a {listed(BASIC_TYPES, 'or')}.",
        LandTypes.CHOSEN: "{0}: It takes a basic land type of your choice, or becomes snow, or loses the types "
        "that it took.",
    }[types]
    if source is Lands.LAND_DECK:
        text += " It is neither basic nor nonbasic, and cannot be targeted."
    how = {
        Lands.FACE_DOWN: f"Lay any card face down as {with_article(name)}",
        Lands.LAND_DECK: "Take the top card of the land deck",
        Lands.LAND_PILE: "Play a land that you drew from your land pile",
    }[source]
    return Land(
        name,
        f"{type_line} — {name}" if types is LandTypes.OWN else type_line,
        "{T}: Add one mana of any colour.\n" + text,
        f"{how}: that needs no call.",
        types,
        NOTED_TYPES if types is LandTypes.CHOSEN else (),
    )


def with_article(name: str) -> str:
    """Go by its sound, as far as spelling tells: an Anywhere, an Underworld, a Utopia."""
    word = name.casefold()
    if word.startswith(("the ", "a ", "an ")):
        return name
    vowel = word.startswith(tuple("aeiou")) and not word.startswith(("uto", "uni", "use", "ubi", "eu", "one"))
    return f"an {name}" if vowel else f"a {name}"
