"""Where kitgen keeps the card list, the tables, the house rules and the user's own kinds."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder may not exist yet: whoever writes to it creates it."""
    if chosen := os.environ.get("KITGEN_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Imported late, as start-up time counts.

    return platformdirs.user_data_path("kitgen", appauthor=False)
