"""Freecell Solver (Debian's freecell-solver-bin), as a yardstick and a second opinion."""

import re
import statistics
import subprocess

from games.notation import write_board
from games.rules import Board

PRESET = ("-l", "lg")
PROGRAMS = ("fc-solve", "freecell-solver-range-parallel-solve")


def seconds_a_deal(last_deal: int) -> float:
    """By its own clock and in one process, so that starting up is not counted against it."""
    command = [PROGRAMS[1], "1", str(last_deal), str(last_deal), *PRESET]
    runs = []
    for _ in range(5):
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        started, *_, ended = map(float, re.findall(r" at ([0-9.]+)", output))
        runs.append(ended - started)
    return statistics.median(runs) / last_deal


def wins(board: Board) -> bool:
    """It never takes a card back off a foundation, so False proves nothing under our rules."""
    output = subprocess.run(
        [PROGRAMS[0], *PRESET, "-m", "-"], input=write_board(board), capture_output=True, text=True
    ).stdout
    if "This game is solveable" in output:
        return True
    if "I could not solve this game" in output:
        return False
    raise RuntimeError(f"fc-solve gave no verdict: {output[:200]}")
