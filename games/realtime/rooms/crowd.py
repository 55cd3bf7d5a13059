"""Counting the people in a room, across processes.

Each process publishes its whole share now and then, and a share that is not renewed expires.
Counting arrivals and departures instead would go wrong for good after one crash.
"""

import time
from collections.abc import Callable, Mapping
from itertools import islice

from games.protocol.frames import Crowd
from games.protocol.values import Someone
from games.realtime.cluster.messages import Share
from games.realtime.tasks import Throttle
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, Connections
from games.realtime.transport.encoding import EncodedFrames

PEOPLE_NAMED = 40
SHARE_LIFE_SECONDS = 12.0
# A little over a second, so that delays on the way cannot bring two frames closer than one.
REST_SECONDS = 1.1
# Long enough for the other processes to answer a newcomer's share.
SETTLE_SECONDS = 0.1


class RoomCrowd:
    def __init__(
        self,
        connections: Connections,
        broadcast: Broadcast,
        publish: Callable[[Share], None],
        counted: Callable[[], None],
        kept_names: Callable[[], Mapping[str, str]],
    ) -> None:
        """`kept_names` gives the names of muted watchers, who must not speak by renaming."""
        self.latest = Crowd(watchers=0, host_online=False, people=[])
        self._connections = connections
        self._broadcast = broadcast
        self._publish = publish
        self._counted = counted
        self._kept_names = kept_names
        self._share = Share(anonymous=0, names={}, host_online=False)
        self._others: dict[str, tuple[Share, float]] = {}
        self._newcomers: set[Connection] = set()
        self._recount = Throttle(self._count, lambda: REST_SECONDS)

    def arrived(self, connection: Connection) -> None:
        self._newcomers.add(connection)
        self.changed()

    def left(self, connection: Connection) -> None:
        self._newcomers.discard(connection)
        self.changed()

    def changed(self) -> None:
        self._recount.request(SETTLE_SECONDS)

    def renew(self, *, asking: bool = False) -> None:
        self._share = self._own_share()
        self._publish(self._share.model_copy(update={"asking": asking}))

    def hear(self, process: str, share: Share) -> None:
        self._others[process] = (share, time.monotonic() + SHARE_LIFE_SECONDS)
        if share.asking:
            self.renew()
        self.changed()

    def expire(self) -> None:
        now = time.monotonic()
        for process in [process for process, (_, ends) in self._others.items() if ends < now]:
            del self._others[process]
            self.changed()

    def other_watched_processes(self) -> list[str]:
        return [process for process, (share, _) in self._others.items() if share.watched]

    def stop(self) -> None:
        self._recount.cancel()

    def _count(self) -> None:
        if (share := self._own_share()) != self._share:
            self._share = share
            self._publish(share)

        shares = [share, *(other for other, _ in self._others.values())]
        crowd = _merged(shares, self._kept_names())
        frame = EncodedFrames.of(crowd, "crowd")
        if crowd != self.latest:
            self.latest = crowd
            self._broadcast.post(frame, "host", "watcher")
        else:
            for connection in self._newcomers:
                connection.send_buffer.send(frame)
        self._newcomers = set()
        self._counted()

    def _own_share(self) -> Share:
        people = [connection.person for connection in self._connections.at("watcher")]
        return Share.model_construct(
            anonymous=sum(person is None for person in people),
            names={person.id: person.name for person in people if person},
            host_online=self._connections.any_at("host"),
        )


def _merged(shares: list[Share], kept_names: Mapping[str, str]) -> Crowd:
    names: dict[str, str] = {}
    for share in shares:
        names |= share.names
    return Crowd(
        watchers=len(names) + sum(share.anonymous for share in shares),
        host_online=any(share.host_online for share in shares),
        people=[
            Someone(person=person, name=kept_names.get(person, name))
            for person, name in islice(names.items(), PEOPLE_NAMED)
        ],
    )
