"""Figures as Markdown."""

from collections.abc import Iterable, Sequence

from benchmarks.fanout.samples import Samples

SPREAD = ("Moves", "Median, ms", "99th percentile, ms", "Worst, ms")


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Empty when there are no rows."""
    if not (body := list(rows)):
        return ""
    lines = (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))
    return f"## {title}\n\n" + "\n".join(lines) + "\n\n"


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{1 if abs(value) >= 1 else 2}f}"


def spread(samples: Samples, name: str) -> list[str]:
    times = (samples.median(name), samples.percentile(name, 99), max(samples[name]))
    return [str(len(samples[name])), *map(figure, times)]


def slowest_moves(samples: Samples, case: str, title: str) -> str:
    """A row for each load that a case has recorded with `Run.add_slowest`."""

    def row(name: str) -> list[str]:
        quiet = figure(samples.median(f"quiet/{case}/{name}"))
        refused = f"{sum(samples[f'refused/{case}/{name}']):.0f}"
        return [name, quiet, *spread(samples, f"loaded/{case}/{name}"), refused]

    head = ["", "Quiet median, ms", *SPREAD, "Moves refused"]
    return table(title, head, map(row, samples.under(f"loaded/{case}/")))


def spreads(samples: Samples, case: str, title: str) -> str:
    """A row for each series of times that a case has measured."""
    rows = ([name, *spread(samples, f"{case}/{name}")] for name in samples.under(f"{case}/"))
    return table(title, ["", *SPREAD], rows)
