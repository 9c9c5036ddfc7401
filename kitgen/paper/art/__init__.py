"""Our own symbols and emblems, for paper and screen alike."""
