"""What faces and sheets are laid out with: measures, colours, type and marks."""
