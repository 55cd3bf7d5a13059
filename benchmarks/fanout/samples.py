"""Everything measured, by name. Tables and the plot are made from this alone."""

import json
import math
import statistics
from collections.abc import Iterable
from pathlib import Path


class Samples:
    def __init__(self, file: Path, *, keep: bool) -> None:
        """With `keep`, new measurements are pooled with those already in the file."""
        self._file = file
        self._values: dict[str, list[float]] = {}
        if keep and file.exists():
            self._values = json.loads(file.read_text())

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> list[float]:
        return self._values[name]

    def add(self, name: str, values: Iterable[float]) -> None:
        self._values.setdefault(name, []).extend(round(value, 3) for value in values)
        self._file.write_text(json.dumps(self._values))

    def under(self, prefix: str) -> list[str]:
        """What follows the prefix, in each name that has it."""
        return [name.removeprefix(prefix) for name in self._values if name.startswith(prefix)]

    def median(self, name: str) -> float:
        return statistics.median(self[name])

    def percentile(self, name: str, percent: int) -> float:
        """By nearest rank, so it is always a time that was measured."""
        return sorted(self[name])[math.ceil(len(self[name]) * percent / 100) - 1]
