"""Reading a card's name at a table, and what a fair game lets anyone look up."""
