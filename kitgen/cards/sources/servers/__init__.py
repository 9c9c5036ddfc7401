"""Downloading from Scryfall and MTGJSON."""
