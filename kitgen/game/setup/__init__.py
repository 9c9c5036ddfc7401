"""What a host chooses before a game: players, options, handicaps and house rules."""
