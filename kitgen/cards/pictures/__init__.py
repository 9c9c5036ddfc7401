"""Pictures of cards: fetching one from Scryfall, and keeping them on disk."""
