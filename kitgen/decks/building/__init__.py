"""Building a deck to a variant's recipe."""
