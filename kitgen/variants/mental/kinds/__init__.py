"""What makes a kind of Mental Magic: its keys, its file and its lands."""
