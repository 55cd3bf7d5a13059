"""Each variant's search, by the variant's name."""

from collections.abc import Callable
from typing import Any

from games.rules.deal_tables import Difficulty
from games.rules.registry import VARIANTS
from games.solver.freecell.grading import grade
from games.solver.freecell.search import FreeCellSearch
from games.solver.klondike.search import KlondikeSearch
from games.solver.pyramid.search import PyramidSearch
from games.solver.search import Search
from games.solver.spider.search import SpiderSearch

_BY_FAMILY: dict[str, Callable[[Any], Search[Any]]] = {
    "freecell": FreeCellSearch,
    "klondike": KlondikeSearch,
    "spider": SpiderSearch,
    "pyramid": PyramidSearch,
}
SEARCHES = {name: _BY_FAMILY[variant.family] for name, variant in VARIANTS.items()}
GRADERS: dict[str, Callable[[Any], Difficulty]] = {"freecell": grade}
"""Only some variants have difficulties."""
