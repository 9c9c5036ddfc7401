"""How a variant says what its deck is made of, and what makes one legal."""
