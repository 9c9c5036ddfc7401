"""The five rule sets as pure code: no I/O, no clock, dice handed in."""
