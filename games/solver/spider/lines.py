"""Between the solver's plans and the moves of the rules, which tell twins apart."""

from collections.abc import Sequence

from games.rules import Move, moves
from games.rules.spider.board import COLUMNS, Board
from games.rules.spider.moves import play
from games.solver.search import Placement
from games.solver.spider.columns import number_of
from games.solver.spider.position import DRAW, pack_run, unpack_run


def line_of(board: Board, plan: Sequence[Placement]) -> tuple[Move, ...]:
    """Each move is played through the rules, so a line that does not win cannot leave here."""
    line: list[Move] = []
    placements = iter(plan)
    while not board.won:
        run, place = next(placements)
        if run == DRAW:
            line.append(moves.DRAW)
        else:
            _, count, source = unpack_run(run)
            line.append(Move(board.columns[source][-count], COLUMNS[place]))
        board = play(board, line[-1]).board
    return tuple(line)


def plan_of(board: Board, line: Sequence[Move]) -> list[Placement]:
    plan = []
    for move in line:
        turn = play(board, move)
        if move == moves.DRAW:
            plan.append((DRAW, len(board.stock)))
        else:
            cards, source = turn.steps[0].cards, COLUMNS.index(turn.steps[0].source)
            plan.append(
                (pack_run(number_of(cards[-1]), len(cards), source), COLUMNS.index(move.to))
            )
        board = turn.board
    return plan
