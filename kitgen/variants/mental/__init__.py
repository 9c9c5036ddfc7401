"""What all kinds of Mental Magic share: calling cards, and the ledger."""
