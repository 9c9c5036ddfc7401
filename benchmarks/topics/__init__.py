"""One module a topic. Each has `measure(bench: Bench) -> Iterator[Result]`, and is found by being here."""
