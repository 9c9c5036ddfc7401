"""The things that can be printed."""
