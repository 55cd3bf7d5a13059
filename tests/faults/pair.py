"""Two servers on one PostgreSQL and one Redis, and a room whose host is on the first."""

from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

from tests.support.client import Client, Socket
from tests.support.server import QUICK_CROWDS, Server
from tests.support.waiting import wait_until


@dataclass
class Pair:
    near: Server
    far: Server

    def open_room(self, **options):
        player = self.near.player("Host")
        code = player.create_room(deal=1, **options)["code"]
        return SplitRoom(self, player, code, player.join(code))


@dataclass
class SplitRoom:
    pair: Pair
    player: Client
    code: str
    host: Socket

    def far_watcher(self, name=None):
        far = self.pair.far
        return (far.player(name) if name else far.client()).join(self.code)

    def wait_for_redis_to_reach(self, watcher):
        """A held card has no row, so only Redis can take it to another process."""
        seq = self.host.play("deal", deal=1)["seq"]

        def heard():
            self.host.command("hold", card="6S")
            with suppress(TimeoutError):
                return watcher.expect("hold", seq=seq, timeout=0.2)

        wait_until(heard, "a held card to cross Redis")


@contextmanager
def start_pair(folder, database_url, redis_url, env=None, far_env=None):
    env = {"DATABASE_URL": database_url, "REDIS_URL": redis_url} | QUICK_CROWDS | (env or {})
    with (
        closing(Server(folder / "near", env=env)) as near,
        closing(Server(folder / "far", env=env | (far_env or {}))) as far,
    ):
        near.launch()
        far.launch()
        yield Pair(near.wait_until_ready(), far.wait_until_ready())
        logs = near.logs + far.logs
        print(logs)
        assert "Traceback" not in logs
