"""The kinds of Mental Magic that come with kitgen. Utopia is read from a file, as a group's own kind is."""

import tomllib
from pathlib import Path

from kitgen.variants.mental.kinds.kind import BanKind, Kind, Lands, LandTypes, Library, NamedLands, Scope, StackRecipe
from kitgen.variants.mental.kinds.kind_file import read_kind

PANGEA = Kind(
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

TANK = Kind(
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

MCKEOWN = Kind(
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

UTOPIA = read_kind(tomllib.loads(Path(__file__).with_name("utopia.toml").read_text(encoding="utf-8")), {})

KINDS = {"pangea": PANGEA, "tank": TANK, "mckeown": MCKEOWN, "utopia": UTOPIA}
