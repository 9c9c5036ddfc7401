"""REAL Magic's attacks: declaring them, rolling them, and their odds."""
