"""Sean McKeown's Mental Magic, with Multi-Lands."""

from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind import BanKind, Kind, LandTypes, Library, NamedLands, StackRecipe

KIND = Kind(
    title="McKeown's Mental Magic",
    credit="A variant by Sean McKeown",
    graveyard_calls=False,
    hand_abilities=False,
    call_anew=True,
    ban=(
        "Mind Twist",
        "Ring of Ma'rûf",
        "Shahrazad",
        "Falling Star",
        "Chaos Orb",
        "Divine Intervention",
        "Jester's Cap",
    ),
    ban_kinds=(BanKind.TUTORS, BanKind.ANTE),
    library=Library.OWN,
    recipe=StackRecipe.MCKEOWN,
    land_name="Multi-Land",
    land_types=LandTypes.CHOSEN,
    named_lands=NamedLands.ONCE,
)
MCKEOWN = variant_of("mckeown", KIND)
RULES = MCKEOWN.rules
