"""Decklists with a card on each line."""
