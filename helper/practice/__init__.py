"""Practice on the laptop: who practises, what is saved of it, and what it takes from the tables."""
