"""What the three kinds of Mental Magic share: calling cards, and the ledger."""
