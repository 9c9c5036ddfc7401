"""Mental Magic with Utopia lands, read from a file as a group's own kind is."""

import tomllib
from pathlib import Path

from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind_file import read_kind

KIND = read_kind(tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")), {})
UTOPIA = variant_of("utopia", KIND)
