"""A room that talks as much as the default limits allow, against the same room in silence."""

import json
import random
import time

from benchmarks.fanout.clients.room import MOVES_PER_SECOND, Room
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.tables import spreads
from games.limits.definitions import Limits

WATCHERS = 1000
QUIET, CHATTY = "Quiet", "Chatty"
CHAT = {"type": "chat", "text": "Free the ace of spades first, then the red six can go across."}
REACTION = {"type": "react", "reaction": "clap"}
HOLD = {"type": "hold", "card": "7D"}


class RepeatedMessage:
    """Sends one message over and over, at random moments."""

    def __init__(self, room: Room, message: dict[str, str], per_second: float) -> None:
        self._senders = [room.host] if message is HOLD else room.watchers
        self._message = json.dumps(message | {"id": "chatter"}).encode()
        self._per_second = per_second
        self._chance = random.Random()
        self._due = time.monotonic()

    def act(self, now: float) -> None:
        if now >= self._due:
            self._due += self._chance.expovariate(self._per_second)
            self._chance.choice(self._senders).send(self._message)


def measure(run: Run) -> None:
    moves = run.moves or 8
    with serving(run.product()) as (server, loop):
        room = warm_room(loop, server, run.watchers or WATCHERS, named=True)
        for _ in range(2 * run.rounds):
            run.samples.add(f"chatter/{QUIET}", room.play(moves))
            chatter = [
                RepeatedMessage(room, CHAT, Limits().room_chat_per_second),
                RepeatedMessage(room, REACTION, 50),
                RepeatedMessage(room, HOLD, MOVES_PER_SECOND),
            ]
            room.begin(moves)
            before = room.received[b"chat"]
            loop.run(room.finished, room, *chatter, allow=moves / MOVES_PER_SECOND)
            if room.received[b"chat"] - before < len(room.watchers):
                raise BenchmarkFailed("The chat did not reach the watchers.")
            run.samples.add(f"chatter/{CHATTY}", room.milliseconds)
            loop.idle(0.5)
        room.check_boards()


def report(samples: Samples) -> str:
    return spreads(samples, "chatter", "Chat, reactions and held cards in a room of named watchers")
