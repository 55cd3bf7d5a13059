"""One solver process: started when needed, and replaced when it dies or stops answering."""

import asyncio
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import games
from games.protocol.refusals import Refusal
from games.rules import Board
from games.solver import Budget, Lead, Solution
from games.solver.worker import read_answer, write_question

logger = logging.getLogger(__name__)

# A budget is processor time, which a busy machine hands out slowly. So each attempt gets twice
# as long as the last: a stuck worker is replaced soon, and a starved one still finishes.
GRACE_SECONDS = 3.0
ATTEMPTS = 4


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        # Pipes on a thread work under every event loop, and starting a process stalls nothing.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="solver")

    async def solve(self, board: Board, budget: Budget, lead: Lead | None) -> Solution:
        loop = asyncio.get_running_loop()
        question = write_question(board, budget, lead)
        for attempt in range(ATTEMPTS):
            watchdog = loop.call_later((GRACE_SECONDS + budget.seconds) * 2**attempt, self._kill)
            try:
                return await loop.run_in_executor(self._thread, self._exchange, question)
            except (OSError, ValueError):
                logger.warning("A solver process died or stopped answering, and is replaced.")
            finally:
                watchdog.cancel()
        raise Refusal("unavailable", "The solver is not answering. Try again in a moment.")

    def stop(self) -> None:
        """The next question starts another process."""
        self._kill()
        self._thread.submit(self._bury)

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _exchange(self, question: str) -> Solution:
        process = self._process = self._process or subprocess.Popen(
            # It needs only the standard library, and starts sooner without the rest.
            [sys.executable, "-S", "-m", "games.solver.worker"],
            cwd=Path(games.__file__).parent.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(question.encode())
            process.stdin.flush()
            return read_answer(process.stdout.readline().decode())
        except (OSError, ValueError):
            self._bury()
            raise

    def _bury(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes and collects the exit status.
            with suppress(OSError), process:
                process.kill()
            process.wait()
