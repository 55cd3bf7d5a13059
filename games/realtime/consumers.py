"""The WebSocket consumer of a room."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from games import activity, metrics
from games.identity.people import Person
from games.languages import translate_into
from games.limits.buckets import Rate, host_rate, watcher_rate
from games.limits.definitions import limits
from games.protocol import commands
from games.protocol.frames import Ack, Error, WarningGiven
from games.protocol.refusals import Close, Refusal, ServerFault
from games.queries.access import LockedOut, suspended
from games.queries.players.credentials import person_with
from games.realtime import database
from games.realtime.handlers import CommandContext, handle
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.services import get_services
from games.realtime.tasks import spawn
from games.realtime.transport.connections import Connection, ConnectionRole
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.transport.handshake import Handshake
from games.realtime.transport.send_buffer import SendBuffer
from games.realtime.transport.writers import writer_for
from games.wording import Amount, _

logger = logging.getLogger(__name__)

# Even refusing costs time, so a client that ignores this many refusals is disconnected.
REFUSAL_RATE = Rate("refusals", 50, 2000)
MAX_SOLVER_COMMANDS = 2


class RoomConsumer(AsyncWebsocketConsumer):
    """Joins a socket to its room, and answers each of its commands with one `ack` or `error`."""

    _counted_address: str | None = None
    _joined = False
    _greeted = False
    _solver_commands = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Replaces Channels' loop, which costs each message a task and a hop to a shared thread.

        It gives the socket no channel either: the relay listens for the whole process.
        """
        self.scope, self.base_send = scope, send
        self._services = get_services()
        self._send_buffer = SendBuffer(writer_for(scope, send), send)
        try:
            with suppress(StopConsumer):
                while True:
                    message = await receive()
                    await getattr(self, get_handler_name(message))(message)
                    # A socket with many messages waiting must not keep the loop to itself.
                    await asyncio.sleep(0)
        finally:
            # `disconnect` does not run after an exception or a cancellation.
            self._leave()

    async def connect(self) -> None:
        # Even a refusal needs this first: only an open socket can be given a close code.
        await self.accept()
        handshake = Handshake.read(self.scope)
        self._language = handshake.language
        try:
            await self._join(handshake)
        except Refusal as refusal:
            down = refusal.code == "unavailable"
            self._turn_away(refusal, Close.UNAVAILABLE if down else Close.TOO_MANY)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._send_buffer.closed:
            return
        message = text_data if text_data is not None else bytes_data or b""
        try:
            command = self._read(message)
        except Refusal as refusal:
            self._refuse(commands.read_id(message), refusal)
            return
        if not isinstance(command, commands.AskHint | commands.Rescue | commands.Judge):
            await self._answer(command)
        elif self._solver_commands < MAX_SOLVER_COMMANDS:
            # The solver may take seconds, and the moves behind this command must not wait for it.
            self._solver_commands += 1
            spawn(self._answer_solver_command(command))
        else:
            too_many = _("The solver takes %(limit)s questions at a time. Wait for it.")
            self._refuse(
                command.id, Refusal("limit_reached", too_many % {"limit": MAX_SOLVER_COMMANDS})
            )

    async def _join(self, handshake: Handshake) -> None:
        self._services.connection_limiter.enter(handshake.address)
        self._counted_address = handshake.address

        person = await _identify(handshake)
        token = handshake.overlay_token
        entrant = await database.reads.run(person_with, token) if token else person
        room = await self._find_room(handshake, entrant)
        if self._services.stopping:
            self._send_buffer.close(Close.RESTARTING)
        elif room is None:
            self._send_buffer.close(Close.UNKNOWN_ROOM)
        elif person and person.suspended:
            self._turn_away(suspended(), Close.SUSPENDED)
        elif not room.admissions.admits(entrant, handshake.overlay_key):
            self._turn_away(LockedOut(), Close.LOCKED)
        else:
            role: ConnectionRole = "overlay" if handshake.overlay else "watcher"
            if handshake.takes_patches:
                self._send_buffer.use_patches()
            connection = Connection(self._send_buffer, person, role, handshake.shown)
            connection.signed_out = bool(handshake.token and handshake.by_cookie and not person)
            self._context = CommandContext(self._services, room, connection, handshake.address)
            self._joined = True
            metrics.SOCKETS.inc()
            room.join(connection)
            self._greeted = not self._send_buffer.closed
            self._record("joined")
            if handshake.warning:
                self._send(WarningGiven(message=handshake.warning))

    async def _find_room(self, handshake: Handshake, person: Person | None) -> LiveRoom | None:
        if handshake.code is None:
            return None
        rooms = self._services.rooms
        room = await rooms.get(handshake.code, person)
        if room and not room.admissions.admits(person, handshake.overlay_key):
            # Another process may have just admitted them, or lifted the lock.
            await rooms.refresh(room)
            return await rooms.get(handshake.code, person)
        return room

    def _turn_away(self, refusal: Refusal, code: Close) -> None:
        message = translate_into(self._language, refusal.message)
        self._send(Error(id=None, error=refusal.code, message=message))
        self._send_buffer.close(code)

    def _record(self, event: str) -> None:
        room, connection = self._context.room, self._context.connection
        if self._greeted and not room.audience.snapshot.is_table:
            activity.record(
                event,
                room=room.info.code,
                person=connection.person and connection.person.id,
                role=connection.role,
                address=self._context.address,
            )

    def _leave(self) -> None:
        self._send_buffer.end()
        if self._counted_address is not None:
            self._services.connection_limiter.exit(self._counted_address)
        if self._joined:
            self._context.room.leave(self._context.connection)
            metrics.SOCKETS.dec()
            self._record("left")

    def _read(self, message: str | bytes) -> commands.ClientFrame:
        """Parses a message. It counts against the rate limit even when it is malformed."""
        limit = limits().message_bytes
        command = None
        try:
            if isinstance(message, bytes):
                raise Refusal("bad_message", "Send JSON in a text frame, not a binary one.")
            if len(message) > limit or len(message.encode()) > limit:
                raise Refusal(
                    "limit_reached",
                    _("A message has at most %(limit)s bytes.") % {"limit": Amount(limit)},
                )
            command = commands.read_command(message)
        finally:
            self._check_rate(command)
        return command

    def _check_rate(self, command: commands.ClientFrame | None) -> None:
        """The limit is for each person in a room, however many tabs they have."""
        connection = self._context.connection
        rate = host_rate if connection.role == "host" else watcher_rate
        who = (self._context.room.id, connection.person.id if connection.person else connection)
        # A page sends these by itself, and they must not use up what its user wants to send.
        automatic = isinstance(command, commands.PickUp | commands.Ping)
        self._services.buckets.spend(who, rate(_("signals")) if automatic else rate())

    async def _answer(self, command: commands.ClientFrame) -> None:
        room = self._context.room
        try:
            seq = await handle(self._context, command)
        except Refusal as refusal:
            if refusal.code == "stale":
                # The State that follows must be the database's, even while Redis is down.
                await self._services.rooms.refresh(room)
            self._refuse(command.id, refusal)
            if refusal.code == "stale":
                room.board.greet(self._context.connection)
        except Exception:
            logger.exception("A %s command failed", command.type)
            self._refuse(command.id, ServerFault())
        else:
            self._send(Ack(id=command.id, seq=seq))

    async def _answer_solver_command(self, command: commands.ClientFrame) -> None:
        try:
            await self._answer(command)
        finally:
            self._solver_commands -= 1

    def _refuse(self, command_id: str | None, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        fault = isinstance(refusal, ServerFault)
        message = translate_into(self._language, refusal.message)
        self._send(
            Error(
                id=command_id,
                error=refusal.code,
                message=message,
                unexpected=fault,
                retry_after=refusal.retry_after,
            )
        )
        try:
            self._services.buckets.spend(self._context.connection, REFUSAL_RATE)
        except Refusal:
            self._send_buffer.close(Close.TOO_MANY)

    def _send(self, frame: Ack | Error | WarningGiven) -> None:
        self._send_buffer.send(EncodedFrames.of(frame))


async def _identify(handshake: Handshake) -> Person | None:
    """A cookie may be a guest's, but a bearer token counts only if a player was given it."""
    if handshake.token is None:
        return None
    person = await database.reads.run(person_with, handshake.token)
    return person if person and (person.is_player or handshake.by_cookie) else None
