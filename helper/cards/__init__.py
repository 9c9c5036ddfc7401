"""Replacing the card list from the host's page."""
