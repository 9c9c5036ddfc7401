"""What a typed name stands for: spellings, nicknames and tokens."""
