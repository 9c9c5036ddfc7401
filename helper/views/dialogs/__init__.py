"""The dialogs that every table has. A family adds its own parts to each."""
