"""Every piece that can be printed, by its name."""

from kitgen.paper.pieces import calibration, calling, crib, decklist, decks, lands, pocket, real, table_aids, trippin

PIECES = {
    piece.name: piece
    for piece in (
        trippin.SLOWTRIP,
        lands.LANDS,
        lands.PANGEA_LANDS,
        lands.MULTI_LANDS,
        lands.TANK_LANDS,
        calling.SLIPS,
        calling.LEDGER,
        crib.CRIB,
        table_aids.COUNTERS,
        table_aids.LAND_MATS,
        table_aids.WORKED_TURN,
        pocket.RULES_CARD,
        trippin.TRIP_CARDS,
        real.AGILITY,
        real.CREATURE_CARDS,
        real.QUESTS,
        real.MARKERS,
        decklist.DECKLIST,
        decks.PROXIES,
        decks.COST_CARDS,
        decks.DECK_TOKENS,
        calibration.CALIBRATION,
    )
}
