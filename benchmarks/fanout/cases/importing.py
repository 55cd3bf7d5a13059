"""A catalog of solutions is imported, and a small room plays on beside it."""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, spreads, table
from games import rules
from games.notation.solutions.moves import write_moves
from games.solver import solve

SIZES = (100, 1000)
MOVES_PER_SECOND = 10


def measure(run: Run) -> None:
    # Both files hold the same games, so that only their number differs.
    solutions = "".join(map(_solution, range(1, min(SIZES) + 1)))
    for size in SIZES:
        with serving(run.product()) as (server, _):
            _upload(server, _solution(1))
            before, began = _peak_megabytes(server), time.monotonic()
            _upload(server, solutions * (size // min(SIZES)))
            run.samples.add(f"import/seconds/{size}", [time.monotonic() - began])
            run.samples.add(f"import/megabytes/{size}", [_peak_megabytes(server) - before])

    with serving(run.product()) as (server, loop), ThreadPoolExecutor(1) as uploader:
        room = warm_room(loop, server, 5)
        run.samples.add("beside an import/Alone", room.play(50, MOVES_PER_SECOND))
        upload = uploader.submit(_upload, server, solutions * (max(SIZES) // min(SIZES)))
        room.begin(sys.maxsize, MOVES_PER_SECOND)
        loop.run(upload.done, room)
        room.stop()
        upload.result()
        room.check_boards()
        run.samples.add(f"beside an import/While {max(SIZES):,} games import", room.milliseconds)


def _solution(number: int) -> str:
    start = board = rules.deal(number)
    steps = []
    for move in solve(start).moves:
        turn = rules.play(board, move)
        steps.append(turn.steps[0])
        board = turn.board
    return f"#{number}\n{write_moves(start, steps)}\n"


def _upload(server: Product, catalog: str) -> None:
    answer = server.player().http.post("/api/games/import", content=catalog)
    statuses = [game.get("status") for game in answer.json().get("games", ())]
    if statuses != ["won"] * catalog.count("#"):
        raise BenchmarkFailed(f"The import went wrong: {answer.text[:200]}")


def _peak_megabytes(server: Product) -> float:
    """Of the server and its children together."""
    reports = (Path(f"/proc/{process.pid}/status").read_text() for process in server.family())
    return sum(int(re.findall(r"VmHWM:\s*(\d+)", report)[0]) for report in reports) / 1000


def report(samples: Samples) -> str:
    def row(size: str) -> list[str]:
        measured = (samples.median(f"import/{kind}/{size}") for kind in ("seconds", "megabytes"))
        return [f"{int(size):,}", *map(figure, measured)]

    head = ["Games", "Seconds", "Rise in peak memory, MB"]
    costs = table("Importing solutions", head, map(row, samples.under("import/seconds/")))
    return costs + spreads(samples, "beside an import", "A room of 5 watchers beside an import")
