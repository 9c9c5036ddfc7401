"""A user's kinds, each made after the one that it is based on."""

from collections.abc import Mapping
from typing import Any

from kitgen.messages.errors import BadInput
from kitgen.rule_files.kind_ids import id_from
from kitgen.variants.catalogue import VARIANTS, OwnKinds
from kitgen.variants.mental.kind_variant import variant_of
from kitgen.variants.mental.kinds.kind_file import read_kind

Written = Mapping[str, Any]


def own_kinds(files: Mapping[str, str], written: Mapping[str, Written], unread: Mapping[str, str]) -> OwnKinds:
    """Each of the `files` is either `written`, or `unread` for the reason given."""
    kinds, problems, waiting = VARIANTS.kinds, dict(unread), dict(written)
    variants = {}
    while ready := [name for name, keys in waiting.items() if base_of(keys) not in waiting]:
        for name in ready:
            keys = waiting.pop(name)
            try:
                if (base := base_of(keys)) in problems:
                    raise BadInput(f"key “based_on”: {files[base]} has a mistake. Mend that first.")
                kind = read_kind({**keys, "based_on": base} if base else keys, kinds)
                variants[name], kinds[name] = variant_of(name, kind), kind
            except BadInput as error:
                problems[name] = str(error).removeprefix("This kind").lstrip(",: ")
    problems |= {name: _loop_from(name, waiting) for name in waiting}
    mistakes = {name: _placed(files[name], problem) for name, problem in sorted(problems.items())}
    return OwnKinds(files, dict(sorted(variants.items())), mistakes)


def base_of(keys: Written) -> str:
    base = keys.get("based_on")
    return id_from(base) if isinstance(base, str) else ""


def _placed(file: str, problem: str) -> str:
    return f"variants/{file}{',' if problem.startswith('key ') else ':'} {problem}"


def _loop_from(name: str, waiting: Mapping[str, Written]) -> str:
    chain = [name]
    while chain.count(chain[-1]) == 1:
        chain.append(base_of(waiting[chain[-1]]))
    return f"key “based_on”: it goes round in a circle ({', '.join(chain)}). Base one of them on a built-in kind."
