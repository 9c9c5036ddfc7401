"""Where card lists come from: Scryfall's and MTGJSON's files, and their servers."""
