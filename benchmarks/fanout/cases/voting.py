"""A small room in the same process as a crowd that votes."""

import json
import time

from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, quiet_moves, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.script import DEAL
from benchmarks.fanout.tables import slowest_moves, spreads
from games import rules
from games.rules.choices import choices_of
from games.rules.variant import AnyBoard

WATCHERS = 1000
VOTE_SECONDS = 15
# Everyone votes within this time.
RUSH_SECONDS = 3
GUESTS, PLAYERS = "A first vote, by guests", "A later vote"


class Vote:
    """Has each watcher offer a move. The first choice gets half of the votes."""

    def __init__(self, room: Room, seq: int, moves: list[rules.Move]) -> None:
        self._room, self._seq, self._moves = room, seq, moves
        self._began, self._sent = time.monotonic(), 0
        self._acks_before = room.received[b"ack"]
        self.counted_after: float | None = None

    def act(self, now: float) -> None:
        watchers = self._room.watchers
        while self._sent < min(1, (now - self._began) / RUSH_SECONDS) * len(watchers):
            move = self._moves[self._sent // 2 % len(self._moves) if self._sent % 2 else 0]
            line = [{"card": move.card, "to": move.to}]
            command = {"type": "suggest", "id": "vote", "seq": self._seq, "moves": line}
            watchers[self._sent].send(json.dumps(command).encode())
            self._sent += 1
        if self._room.received[b"ack"] - self._acks_before == len(watchers):
            self.counted_after = self.counted_after or now - self._began

    def is_played(self) -> bool:
        self.act(time.monotonic())
        return all(watcher.seq > self._seq for watcher in self._room.watchers)


def measure(run: Run) -> None:
    with serving(run.product()) as (server, loop):
        small, crowd = warm_room(loop, server, 5), Room(loop, server)
        crowd.fill(run.watchers or WATCHERS, named=True)
        server.client(crowd.token).call(
            "PATCH", f"/api/rooms/{crowd.code}", {"vote_seconds": VOTE_SECONDS}
        )
        board: AnyBoard = rules.deal(DEAL)
        for seq, name in enumerate([GUESTS, PLAYERS], 1):
            quiet, choices = quiet_moves(small), choices_of(board)
            vote = Vote(crowd, seq, [choice.move for choice in choices])
            small.play_until(vote.is_played)
            board = choices[0].board
            held = [json.loads(state) for state in {each.state for each in crowd.watchers}]
            if [(each["seq"], each["board"]) for each in held] != [(seq + 1, board.to_data())]:
                raise BenchmarkFailed("The vote did not play its winner once.")
            if vote.counted_after is None:
                raise BenchmarkFailed("The vote closed before every offer was counted.")
            run.add_slowest(f"voting/{name}", quiet, small)
            run.samples.add(f"votes counted/{name}", [1000 * vote.counted_after])
        small.check_boards()


def report(samples: Samples) -> str:
    counted = f"Until the last vote is acknowledged, of those sent within {RUSH_SECONDS} s"
    moves = slowest_moves(samples, "voting", "Moves in another room during a vote")
    return moves + spreads(samples, "votes counted", counted)
