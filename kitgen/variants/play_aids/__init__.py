"""What the variants' play aids share: pocket cards and worked turns."""
