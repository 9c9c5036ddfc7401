"""Where kitgen keeps the card list, the tables, the house rules and the user's own kinds."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder may not exist yet: whoever writes to it creates it."""
    if chosen := os.environ.get("KITGEN_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("kitgen", appauthor=False)
