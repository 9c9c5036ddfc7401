"""The cards' official rulings on disk."""
