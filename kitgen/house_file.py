"""Finding and reading the house-rules file."""

from pathlib import Path

from kitgen.errors import BadInput
from kitgen.home import data_folder
from kitgen.textfile import decode_text
from kitgen.variants.catalogue import VARIANTS, Variants

_LARGEST = 100_000


def load_variants(path: Path | None = None) -> Variants:
    """The variants under the house rules in `path`, or else in the data folder if it has any."""
    if path is None:
        path = data_folder() / "house-rules.toml"
        if not path.is_file():
            return VARIANTS
    from kitgen.variants.house_rules import with_house_rules  # Imported late, as start-up time counts.

    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
        if len(data) > _LARGEST:
            raise BadInput(f"it is over {_LARGEST // 1000} kB, which is too large for house rules.")
        return with_house_rules(decode_text(data))
    except OSError as error:
        raise BadInput(f"Cannot read the house rules in {path}: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(f"House rules in {path}: {error}") from None
