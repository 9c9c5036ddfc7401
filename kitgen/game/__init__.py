"""Magic, written once: a game's state, the changes to it, and the actions that decide those."""
