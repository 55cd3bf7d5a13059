"""Progress bars for long commands. They go to a terminal's stderr, and never into a pipe or log."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

T = TypeVar("T")


def _bar() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def track(items: Sequence[T], description: str) -> Iterator[T]:
    with _bar() as bar:
        yield from bar.track(items, description=description)


@contextmanager
def reporting(description: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much."""
    with _bar() as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
