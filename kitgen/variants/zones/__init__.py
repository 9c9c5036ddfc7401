"""Where each card is and how it lies: the board at every table, and hands and libraries where the helper deals."""
