"""What a server pays for the rooms of another server that shares its Redis."""

import math
import sys
from contextlib import closing

from redis import Redis as RedisClient

from benchmarks.fanout.clients.room import Room
from benchmarks.fanout.clients.sockets import ClientLoop
from benchmarks.fanout.machine import cpu_seconds
from benchmarks.fanout.run import Run, serving
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.tables import figure, table
from tests.support.services import Postgres, Redis

ROOMS = 100
SECONDS = 4
COLUMNS = {
    "idle": "Idle, % of a core",
    "beside": f"Beside {ROOMS} busy rooms, %",
    "heard": "Their moves that it hears of, %",
}


def measure(run: Run) -> None:
    with Postgres() as postgres, Redis(run.folder()) as redis:
        # Each commit has its own schema.
        for index in range(2 if run.against else 1):
            env = {"DATABASE_URL": postgres.create_database(), "REDIS_URL": redis.url}
            busy, bystander = (list(run.products(env.copy))[index] for _ in range(2))
            with serving(busy) as (_, loop), serving(bystander) as (_, own_loop):
                # A server joins the channel layer with its first socket.
                Room(own_loop, bystander)
                with closing(RedisClient.from_url(redis.url)) as observer:
                    _measure_one(run.samples, loop, busy, bystander, observer)


def _measure_one(
    samples: Samples, loop: ClientLoop, busy: Product, bystander: Product, observer: RedisClient
) -> None:
    def share_of_a_core(*rooms: Room) -> float:
        before = cpu_seconds(bystander.pid)
        loop.idle(SECONDS, *rooms)
        return 100 * (cpu_seconds(bystander.pid) - before) / SECONDS

    samples.add(f"bystander/idle/{busy.name}", [share_of_a_core()])
    # So far only the bystander has joined any group, so this hears what it hears.
    with observer.pubsub(ignore_subscribe_messages=True) as listener:
        listener.subscribe(*observer.pubsub_channels("*__group__*"))
        rooms = [Room(loop, busy) for _ in range(ROOMS)]
        for room in rooms:
            room.fill(1)
        for room in rooms:
            room.begin(sys.maxsize, per_second=math.inf)
        samples.add(f"bystander/beside/{busy.name}", [share_of_a_core(*rooms)])
        for room in rooms:
            room.stop()
        heard = 0
        while listener.connection and listener.connection.can_read():
            message = listener.get_message()
            heard += message["data"].count(b'"kind":"changed"') if message else 0
    moves = sum(len(room.milliseconds) for room in rooms)
    samples.add(f"bystander/heard/{busy.name}", [100 * heard / moves])


def report(samples: Samples) -> str:
    rows = (
        [name, *(figure(samples.median(f"bystander/{key}/{name}")) for key in COLUMNS)]
        for name in samples.under("bystander/heard/")
    )
    return table("A server that shares Redis with a busy one", ["", *COLUMNS.values()], rows)
