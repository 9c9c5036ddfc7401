"""Decklist formats. Each turns text into rows, and knows nothing of the card list."""
