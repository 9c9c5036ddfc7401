"""The card list that comes with kitgen."""
