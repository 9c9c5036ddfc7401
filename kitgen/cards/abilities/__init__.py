"""What a card does, as far as the helper can read that from its text."""
