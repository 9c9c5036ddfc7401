"""The sheets that every table has. A family adds its own parts to each."""
