"""Whether downloads are forbidden."""

import os


def is_offline() -> bool:
    return os.environ.get("KITGEN_OFFLINE", "").strip().lower() not in ("", "0", "false", "no")
