"""A room on a real server, with its host connected."""

from dataclasses import dataclass

from tests.support.client import Client, Socket
from tests.support.server import Server


@dataclass
class Hosted:
    server: Server
    player: Client
    code: str
    host: Socket

    @classmethod
    def on(cls, server, **opening):
        player = server.player("Host")
        code = player.create_room(**opening or {"deal": 1})["code"]
        return cls(server, player, code, player.join(code))

    def watcher(self, name=None):
        return (self.server.player(name) if name else self.server.client()).join(self.code)

    def configure(self, **settings):
        return self.player.call("PATCH", f"/api/rooms/{self.code}", settings)
