"""Counting the people in a room across processes, for its sockets and for the home page."""

import time
from collections.abc import Callable, Mapping
from itertools import islice

from games.limits.definitions import limits
from games.protocol.frames import Crowd
from games.protocol.values import Role, Someone
from games.realtime.audience import Audience
from games.realtime.cluster.messages import CrowdShare, Headcount, report_expiry
from games.realtime.tasks import Throttle
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames

PEOPLE_NAMED = 40
# Long enough for the other processes to answer a newcomer's share.
SETTLE_SECONDS = 0.1


class CrowdFeed:
    """Tells an audience how many are watching, adding the other processes' shares to its own."""

    def __init__(
        self,
        audience: Audience,
        publish: Callable[[CrowdShare], None],
        on_count: Callable[[], None],
    ) -> None:
        self.latest = Crowd(watchers=0, host_online=False, people=[])
        self._latest_for_host = self.latest
        self._audience = audience
        self._publish = publish
        self._on_count = on_count
        self._share = CrowdShare(anonymous=0, names={}, host_online=False)
        self._others: dict[str, tuple[CrowdShare, float]] = {}
        self._newcomers: set[Connection] = set()
        self._recount = Throttle(self._count, lambda: limits().crowd_milliseconds / 1000)

    def greet(self, connection: Connection) -> None:
        self._newcomers.add(connection)
        self.changed()

    def left(self, connection: Connection) -> None:
        self._newcomers.discard(connection)
        self.changed()

    def names(self) -> dict[str, str]:
        """The watchers here and in the other processes, by person."""
        shares = [self._own_share(), *(share for share, _ in self._others.values())]
        return {person: name for share in shares for person, name in share.names.items()}

    def has(self, person: str) -> bool:
        elsewhere = (person in share.names for share, _ in self._others.values())
        return bool(self._audience.connections.of(person)) or any(elsewhere)

    def changed(self) -> None:
        self._recount.request(SETTLE_SECONDS)

    def renew(self, *, asking: bool = False) -> None:
        self._share = self._own_share()
        self._publish(self._share.model_copy(update={"asking": asking}))

    def receive(self, process: str, share: CrowdShare) -> None:
        self._others[process] = (share, report_expiry())
        self._audience.held_names.note(share.names.items())
        if share.asking:
            self.renew()
        self.changed()

    def expire(self) -> None:
        now = time.monotonic()
        for process in [process for process, (_, ends) in self._others.items() if ends < now]:
            del self._others[process]
            self.changed()

    def is_first_with_watchers(self, process: str) -> bool:
        """Picks one of the processes with watchers, by name, for work that is needed only once."""
        return all(process < other for other, (share, _) in self._others.items() if share.watched)

    def stop(self) -> None:
        self.renew()
        self._recount.cancel()

    def _count(self) -> None:
        if (share := self._own_share()) != self._share:
            self._share = share
            self._publish(share)

        shares = [share, *(other for other, _ in self._others.values())]
        # Muted watchers keep their names, or they could speak by renaming themselves.
        crowd = _merged(shares, self._audience.snapshot.kept_names)
        for_host = self._audience.crowd_for("host", crowd)
        self._send("host", for_host, self._latest_for_host)
        self._send("watcher", crowd, self.latest)
        self.latest, self._latest_for_host, self._newcomers = crowd, for_host, set()
        self._on_count()

    def _send(self, role: Role, crowd: Crowd, before: Crowd) -> None:
        frame = EncodedFrames.of(crowd, "crowd")
        if crowd != before:
            self._audience.broadcast.post(frame, role, racers=True)
        else:
            for connection in self._newcomers:
                if connection.role == role:
                    connection.send_buffer.send(frame)

    def _own_share(self) -> CrowdShare:
        people = [connection.person for connection in self._audience.connections.at("watcher")]
        return CrowdShare.model_construct(
            anonymous=sum(person is None for person in people),
            names={person.id: person.name for person in people if person},
            host_online=self._audience.connections.any_at("host"),
        )


class Headcounts:
    """Keeps the latest count of each public room, whichever process its sockets are in."""

    def __init__(self) -> None:
        self._counts: dict[int, tuple[Headcount, float]] = {}

    def add(self, count: Headcount) -> None:
        self._counts[count.room_id] = (count, report_expiry())

    def expire(self) -> None:
        now = time.monotonic()
        self._counts = {room: entry for room, entry in self._counts.items() if entry[1] > now}

    def by_room(self) -> dict[int, Headcount]:
        return {room: count for room, (count, _) in self._counts.items()}


def _merged(shares: list[CrowdShare], kept_names: Mapping[str, str]) -> Crowd:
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
