"""Spider's part in the search."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappush
from math import ceil, sqrt

from games.rules import Move
from games.rules.spider.board import COLUMNS, Board
from games.solver.plans import still_winning, walk
from games.solver.search import Option, Placement, Search, Trail
from games.solver.spider import weights
from games.solver.spider.columns import RANK, ColumnCache
from games.solver.spider.lines import line_of, plan_of
from games.solver.spider.position import DRAW, Position, pack_run, unpack_run

FIRST_WIDTH = 150
LAST_WIDTH_FACTOR = 3
"""How many times the width is tried after the last draw."""


class SpiderSearch(Search[Position]):
    """Searches one Spider board draw by draw, and starts again more widely if that fails."""

    def __init__(self, board: Board) -> None:
        super().__init__(Position.of(board, ColumnCache()))
        self._board = board
        self._visits: dict[int, int] = {}
        self._draws = self._waiting.copy()
        """The draws that wait, apart from the other moves."""

    def options(self, position: Position) -> Iterable[Option]:
        """Every legal move but the draw. With no stock, all empty columns count as one."""
        columns, factors, extended = position.columns, position.factors, position.cache.extended
        total = sum([column.cost for column in columns])
        ending_in: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            ending_in.setdefault(column.top & RANK, []).append(index)
        empty = ending_in.get(0, [])[: None if position.stock else 1]
        for source, column in enumerate(columns):
            top = column.top
            for count, rest in enumerate(column.beneath, 1):
                for place in ending_in.get((top & RANK) + count, []) + empty:
                    target = columns[place]
                    built = extended(target, top, count)
                    yield (
                        total + rest.cost - column.cost + built.cost - target.cost,
                        position.key
                        + (rest.key - column.key) * factors[source]
                        + (built.key - target.key) * factors[place],
                        pack_run(top, count, source),
                        place,
                    )

    def penalty(self, position: Position, depth: int) -> float:
        # Only freeing a card that is out of sequence is progress.
        bases = sum([column.base_key for column in position.columns])
        visits = self._visits[bases] = self._visits.get(bases, 0) + 1
        return weights.MOVE * depth + weights.NO_PROGRESS * sqrt(visits)

    def adapt(self, board: Board, line: Sequence[Move]) -> list[Placement] | None:
        """Rejoins the line at once or by one move, unless it wins from here as it is."""
        plan = plan_of(board, line)
        ways: dict[object, list[Placement]] = {}
        for done, position in enumerate(walk(Position.of(board, self.start.cache), plan)):
            ways[_ordered_key(position)] = plan[done:]
        if (rest := ways.get(_ordered_key(self.start))) is not None:
            return rest
        plans = [still_winning(self.start, plan)]
        for _, _, run, place in self.options(self.start):
            if (rest := ways.get(_ordered_key(self.start.after(run, place)))) is not None:
                plans.append([(run, place), *rest])
        return min(filter(None, plans), key=len, default=None)

    def line(self, plan: list[Placement]) -> tuple[Move, ...]:
        return line_of(self._board, plan)

    def _explore(self) -> list[Placement] | None:
        """Tries at most `width` positions between two draws. With none left out, it is a proof."""
        width, is_complete = FIRST_WIDTH, False
        while not is_complete:
            self._seen, self._visits, is_complete = set(), {}, True
            self._expand(self.start, 0, None)
            for draws_left in range(ceil(len(self.start.stock) / len(COLUMNS)), -1, -1):
                most = width if draws_left else width * LAST_WIDTH_FACTOR
                if plan := self._try_waiting(until=self.tried + most):
                    return plan
                is_complete &= not self._waiting
                if draws_left and self._waiting and not self._draws:
                    self._fill_columns()
                self._waiting, self._draws = self._draws, []
            width *= 2
        return None

    def _fill_columns(self) -> None:
        """Makes a draw possible. That can take splitting runs, which the costs are against."""
        _, _, position, _, _, depth, trail = self._waiting[0]
        while not position.can_draw():
            _, _, run, place = min(self._fillings(position))
            position, depth, trail = position.after(run, place), depth + 1, (trail, run, place)
        self._expand(position, depth, trail)

    def _fillings(self, position: Position) -> Iterator[Option]:
        for cost, key, run, place in self.options(position):
            _, count, source = unpack_run(run)
            if not position.columns[place].size and count < position.columns[source].size:
                yield cost, key, run, place

    def _expand(self, position: Position, depth: int, trail: Trail) -> None:
        super()._expand(position, depth, trail)
        if position.can_draw():
            stock = len(position.stock)
            after = position.after(DRAW, stock)
            if after.key not in self._seen:
                self._seen.add(after.key)
                cost = sum([column.cost for column in after.columns]) + weights.MOVE * depth
                heappush(self._draws, (cost, after.key, position, DRAW, stock, depth, trail))

    def _is_out_of_budget(self) -> bool:
        return (
            super()._is_out_of_budget() or len(self._seen) + len(self.start.cache) > self._most_seen
        )


def _ordered_key(position: Position) -> object:
    """Unlike the key, this keeps the order of the columns."""
    return len(position.stock), *position.columns
