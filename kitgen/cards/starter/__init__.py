"""The card list that comes with kitgen, for a machine that has never been online."""
