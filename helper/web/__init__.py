"""HTTP itself: the server, who may ask what, and the form of answers."""
