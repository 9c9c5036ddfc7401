"""The dealer, and who has seen what."""
