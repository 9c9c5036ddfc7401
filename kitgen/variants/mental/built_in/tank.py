"""Mental Magic from a shared tank and a land deck."""

from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind import Kind, Lands, NamedLands

KIND = Kind(
    title="Tank Mental Magic",
    graveyard_calls=False,
    hand_abilities=False,
    tutors_by_type=True,
    reshuffle_frees=True,
    ban_kinds=(),
    mulligan=False,
    lands=Lands.LAND_DECK,
    land_name="Tank Land",
    named_lands=NamedLands.REPEAT,
    first_draws=True,
    skip_to_draw=True,
)
TANK = variant_of("tank", KIND)
