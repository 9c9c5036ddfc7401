"""A table at which the helper plays the cards by the rules."""
