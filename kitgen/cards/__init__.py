"""What a card is: costs, cards, names, the card list and its sources."""
