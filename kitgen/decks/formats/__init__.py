"""Decklist formats. Each turns text into rows, and asks the card list only whether some text is a name."""
