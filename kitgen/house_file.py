"""Finding and reading the house-rules file."""

from pathlib import Path

from kitgen.errors import BadInput
from kitgen.home import data_folder
from kitgen.textfile import decode_text
from kitgen.variants.catalogue import VARIANTS, Variants

_MAX_BYTES = 100_000
_NAMES = ("house-rules.toml", "house-rules.toml.txt")  # Notepad adds the ending, and Windows hides it.


def load_variants(path: Path | None = None) -> Variants:
    """The variants under the house rules in `path`, or else in the data folder if it has any."""
    if path is None:
        path = next(filter(Path.is_file, (data_folder() / name for name in _NAMES)), None)
        if path is None:
            return VARIANTS
    from kitgen.variants.house_rules import with_house_rules  # Imported late, as start-up time counts.

    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise BadInput(f"it is over {_MAX_BYTES // 1000} kB, which is too large for house rules.")
        if data.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
            raise BadInput("it is a formatted document. Save it as plain text.")
        return with_house_rules(decode_text(data))
    except OSError as error:
        raise BadInput(f"Cannot read the house rules in {path}: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(f"House rules in {path}: {error}") from None
