"""The files of rules that users write: their own kinds, and house rules."""
