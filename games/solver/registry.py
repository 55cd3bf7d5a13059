"""Each variant's search, by the variant's name."""

from collections.abc import Callable
from typing import Any

from games.rules.freecell.variant import FreeCell
from games.solver.freecell.search import FreeCellSearch
from games.solver.search import Search

SEARCHES: dict[str, Callable[[Any], Search[Any]]] = {FreeCell.name: FreeCellSearch}
