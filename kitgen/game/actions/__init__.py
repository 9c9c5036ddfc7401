"""The actions that every table has, each with the legal moves of its type."""
