"""The medians as an SVG, on logarithmic axes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.fanout.cases.side_by_side import sizes_measured
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import SERVERS
from benchmarks.fanout.tables import figure

TITLE = "Median time from the host's command to the last watcher"
WIDTH, HEIGHT = 760, 440
LEFT, RIGHT, TOP, BOTTOM = 80, 560, 56, 380
LINE_HEIGHT = 17
COLOURS = {
    "product": "#14693f",
    "socket.io": "#b45309",
    "floor": "#6b7280",
    "textbook": "#7c3aed",
    "bun": "#be185d",
    "nchan": "#0369a1",
}


@dataclass(frozen=True)
class Axis:
    lowest: float
    highest: float
    start: int
    end: int

    def place(self, value: float) -> float:
        share = math.log(value / self.lowest) / math.log(self.highest / self.lowest)
        return round(self.start + share * (self.end - self.start), 1)


def draw(samples: Samples) -> str | None:
    """None when fewer than two sizes were measured."""
    curves = {
        key: {size: samples.median(f"last watcher/{key}/{size}") for size in sizes}
        for key in SERVERS
        if (sizes := sizes_measured(samples, key))
    }
    sizes = sorted({size for curve in curves.values() for size in curve})
    if len(sizes) < 2:
        return None
    powers = [math.log10(time) for curve in curves.values() for time in curve.values()]
    times = [10.0**power for power in range(math.floor(min(powers)), math.ceil(max(powers)) + 1)]
    x, y = Axis(sizes[0], sizes[-1], LEFT, RIGHT), Axis(times[0], times[-1], BOTTOM, TOP)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        'font-family="system-ui, sans-serif" font-size="13" fill="#374151">',
        f"<title>{TITLE}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<text x="{LEFT}" y="30" font-size="16" font-weight="600">{TITLE}</text>',
        *_grid(x, y, sizes, times),
        *_curves(x, y, curves),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _grid(x: Axis, y: Axis, sizes: list[int], times: list[float]) -> Iterator[str]:
    for time in times:
        yield f'<path d="M{LEFT} {y.place(time)}H{RIGHT}" stroke="#e5e7eb"/>'
        yield f'<text x="{LEFT - 10}" y="{y.place(time) + 4}" text-anchor="end">{time:,g} ms</text>'
    for size in sizes:
        yield f'<path d="M{x.place(size)} {TOP}V{BOTTOM}" stroke="#e5e7eb"/>'
        yield f'<text x="{x.place(size)}" y="{BOTTOM + 20}" text-anchor="middle">{size:,}</text>'
    yield f'<text x="{(LEFT + RIGHT) / 2}" y="{BOTTOM + 44}" text-anchor="middle">Watchers</text>'


def _curves(x: Axis, y: Axis, curves: dict[str, dict[int, float]]) -> Iterator[str]:
    free_from = 0.0
    for key, curve in sorted(curves.items(), key=lambda item: -item[1][max(item[1])]):
        points = [(x.place(size), y.place(time)) for size, time in curve.items()]
        yield f'<g fill="{COLOURS[key]}">'
        yield (
            f'<polyline points="{" ".join(f"{px},{py}" for px, py in points)}" fill="none" '
            f'stroke="{COLOURS[key]}" stroke-width="{3 if key == "product" else 1.5}"/>'
        )
        yield from (f'<circle cx="{px}" cy="{py}" r="3.5"/>' for px, py in points)
        # Curves that end close together have their names pushed apart.
        baseline = max(points[-1][1], free_from)
        free_from = baseline + LINE_HEIGHT
        label = f"{SERVERS[key].name}, {figure(curve[max(curve)])} ms"
        yield f'<text x="{points[-1][0] + 10}" y="{baseline:.1f}">{label}</text></g>'
