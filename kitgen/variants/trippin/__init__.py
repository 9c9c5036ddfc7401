"""Trippin': one shared deck of cantrips, no mana, no draw step."""
