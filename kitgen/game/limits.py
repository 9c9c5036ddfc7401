"""The limits that files and paper share with games. It is quick to import, as start-up time counts."""

from typing import Annotated

from msgspec import Meta

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_NAME_LENGTH = 200
MAX_STARTING_LIFE = 9999

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
