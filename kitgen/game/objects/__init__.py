"""The things that a game's state is made of."""
