"""Decklists: reading, building, checking and dealing."""
