"""Magic's rules, as functions that read a state or add changes to an event."""
