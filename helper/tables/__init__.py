"""The tables: each one live in memory, and all of them on disk."""
