"""A room's socket, from its opening to its end."""

from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from games import metrics
from games.identity.people import Person
from games.protocol.frames import Error, WarningGiven
from games.protocol.refusals import Close, Refusal
from games.queries.players import person_with
from games.realtime import database
from games.realtime.cluster.relay import get_relay
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.transport.handshake import Handshake
from games.realtime.transport.send_buffer import SendBuffer
from games.realtime.transport.writers import wire_for
from games.realtime.visit import Visit


class RoomConsumer(AsyncWebsocketConsumer):
    # The relay is the group's only member in this process, so a socket needs no channel.
    channel_layer_alias = "none"

    _address: str | None = None
    _visit: Visit | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._send_buffer = SendBuffer(wire_for(scope, send), send)
        try:
            await super().__call__(scope, receive, send)
        finally:
            # `disconnect` does not run after an exception or a cancellation.
            self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Without Channels' hop through its one shared thread before every handler."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        # Even a refusal needs this first: only an open socket can be given a close code.
        await self.accept()
        try:
            await self._join(Handshake.read(self.scope))
        except Refusal as refusal:
            self._send_buffer.send(
                EncodedFrames.of(Error(id=None, error=refusal.code, message=refusal.message))
            )
            down = refusal.code == "unavailable"
            self._send_buffer.close(Close.UNAVAILABLE if down else Close.TOO_MANY)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._visit and not self._send_buffer.closed:
            await self._visit.receive(text_data if text_data is not None else bytes_data or b"")

    async def _join(self, handshake: Handshake) -> None:
        relay = get_relay()
        relay.connection_limiter.enter(handshake.address)
        self._address = handshake.address

        person = await _identify(handshake)
        room = await relay.room(handshake.code, person) if handshake.code else None
        if relay.stopping:
            self._send_buffer.close(Close.RESTARTING)
        elif room is None:
            self._send_buffer.close(Close.UNKNOWN_ROOM)
        else:
            connection = Connection(
                self._send_buffer, person, "overlay" if handshake.overlay else "watcher"
            )
            self._visit = Visit(relay, room, connection, handshake.address)
            metrics.SOCKETS.inc()
            room.admit(connection)
            if handshake.warning:
                self._send_buffer.send(EncodedFrames.of(WarningGiven(message=handshake.warning)))

    def _leave(self) -> None:
        self._send_buffer.end()
        if self._address is not None:
            get_relay().connection_limiter.exit(self._address)
        if self._visit:
            self._visit.room.release(self._visit.connection)
            metrics.SOCKETS.dec()


async def _identify(handshake: Handshake) -> Person | None:
    """A cookie may be a guest's. A bearer token was given to a player, or is nobody's."""
    if handshake.token is None:
        return None
    person = await database.reads.run(person_with, handshake.token)
    return person if person and (person.enrolled or handshake.by_cookie) else None
