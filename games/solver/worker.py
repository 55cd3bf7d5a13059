"""The solver as a process of its own: a line of JSON in, a line of JSON out.

It ends when its input does, so it cannot outlive the server that started it, however that ends.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress

from games.rules import Board
from games.rules.freecell.moves import pack_moves, unpack_moves
from games.solver.search import Budget
from games.solver.verdicts import Lead, Solution, solve

NICENESS = 10


def write_question(board: Board, budget: Budget, lead: Lead | None) -> str:
    packed_lead = lead and [lead.board.pack(), pack_moves(lead.moves)]
    return json.dumps([board.pack(), budget.seconds, budget.megabytes, packed_lead]) + "\n"


def read_answer(line: str) -> Solution:
    verdict, moves, positions = json.loads(line)
    return Solution(verdict, unpack_moves(moves), positions)


def answer(question: str) -> str:
    board, seconds, megabytes, packed_lead = json.loads(question)
    lead = packed_lead and Lead(Board.unpack(packed_lead[0]), unpack_moves(packed_lead[1]))
    solution = solve(Board.unpack(board), Budget(seconds, megabytes), lead)
    return json.dumps([solution.verdict, pack_moves(solution.moves), solution.positions]) + "\n"


def main() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to report.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(NICENESS)
    # A search makes many objects and no cycles, so collecting would only cost time.
    gc.disable()
    with suppress(BrokenPipeError):
        for question in sys.stdin:
            os.write(sys.stdout.fileno(), answer(question).encode())


if __name__ == "__main__":
    main()
