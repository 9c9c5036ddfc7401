"""What players are told: errors, advice and pieces of sentences."""
