"""What goes into a Mental Magic deck."""
