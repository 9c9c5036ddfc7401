"""What every game is made of: state, actions, events, and what a variant must offer."""
