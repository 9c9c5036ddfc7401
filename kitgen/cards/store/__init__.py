"""The card list on disk: writing it, replacing it and looking into it."""
