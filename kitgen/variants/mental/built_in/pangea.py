"""Mental Magic with Pangea lands."""

from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind import Kind, LandTypes, Library, Scope

KIND = Kind(
    title="Pangea Mental Magic",
    used_up_for=Scope.PLAYER,
    as_itself=True,
    miscall_life=2,
    graveyard_calls=False,
    hand_abilities=False,
    pool="legacy",
    ban=("Hallowed Ground", "Trade Routes", "Exploration"),
    ban_kinds=(),
    best_of=3,
    library=Library.OWN,
    deck_size=60,
    swap_decks=True,
    land_name="Pangea",
    land_types=LandTypes.OWN,
)
PANGEA = variant_of("pangea", KIND)
