"""What goes into a REAL Magic deck: each colour's cards, each pair's plan, and what may stand in for them."""
