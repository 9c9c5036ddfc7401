"""The forms behind "Your own rules": kinds of Mental Magic, and house rules."""
