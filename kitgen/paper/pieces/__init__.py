"""The things that can be printed, alone or in a kit."""
