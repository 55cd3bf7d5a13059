"""One socket's messages: each is measured, read, carried out, and answered exactly once."""

import logging
from dataclasses import dataclass

from games import metrics
from games.limits.buckets import Rate, host_rate, watcher_rate
from games.limits.definitions import limits
from games.protocol.commands import (
    AskHint,
    ClientFrame,
    Judge,
    PickUp,
    Ping,
    Rescue,
    read_command,
    read_id,
)
from games.protocol.frames import Ack, Error
from games.protocol.refusals import Close, Refusal, ServerFault
from games.realtime.cluster.relay import Relay
from games.realtime.handlers import CommandContext, handle
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.tasks import spawn
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames

logger = logging.getLogger(__name__)

# Even refusing costs time, so a client that ignores this many refusals is sent away.
_REFUSALS = Rate("refusals", 50, 2000)
MOST_OPEN_QUESTIONS = 2


@dataclass(eq=False, slots=True)
class Visit:
    relay: Relay
    room: LiveRoom
    connection: Connection
    address: str
    open_questions: int = 0

    async def receive(self, message: str | bytes) -> None:
        try:
            command = self._read(message)
        except Refusal as refusal:
            self._refuse(read_id(message), refusal)
            return
        if not isinstance(command, AskHint | Rescue | Judge):
            await self._answer(command)
        elif self.open_questions < MOST_OPEN_QUESTIONS:
            # The solver may take seconds, and the moves behind this one must not wait for it.
            self.open_questions += 1
            spawn(self._answer_question(command))
        else:
            too_many = f"The solver takes {MOST_OPEN_QUESTIONS} questions at a time. Wait for it."
            self._refuse(command.id, Refusal("limit_reached", too_many))

    async def _answer_question(self, command: ClientFrame) -> None:
        try:
            await self._answer(command)
        finally:
            self.open_questions -= 1

    def _read(self, message: str | bytes) -> ClientFrame:
        limit = limits().message_bytes
        try:
            if isinstance(message, bytes):
                raise Refusal("bad_message", "Send JSON in a text frame, not a binary one.")
            if len(message) > limit or len(message.encode()) > limit:
                raise Refusal("limit_reached", f"A message has at most {limit:,} bytes.")
            command = read_command(message)
        except Refusal:
            self._spend(None)
            raise
        self._spend(command)
        return command

    def _spend(self, command: ClientFrame | None) -> None:
        """For each person in a room, however many tabs they have."""
        rate = host_rate if self.connection.place == "host" else watcher_rate
        who = self.connection.person.id if self.connection.person else self.connection
        # A page sends these by itself, and they must not use up what its user wants to send.
        automatic = isinstance(command, PickUp | Ping)
        self.relay.buckets.spend((self.room.id, who), rate("signals") if automatic else rate())

    async def _answer(self, command: ClientFrame) -> None:
        try:
            order = CommandContext(self.relay, self.room, self.connection, self.address)
            done = await handle(order, command)
        except Refusal as refusal:
            if refusal.code == "stale":
                await self._refuse_stale(command.id, refusal)
            else:
                self._refuse(command.id, refusal)
        except Exception:
            logger.exception("A %s command failed", command.type)
            self._refuse(command.id, ServerFault())
        else:
            self._send(Ack(id=command.id, seq=done.seq))
            for change in done.changes:
                self.relay.announce(change)

    async def _refuse_stale(self, command_id: str, refusal: Refusal) -> None:
        """The State that follows must be the database's, even while Redis is down."""
        await self.relay.reread(self.room)
        self._refuse(command_id, refusal)
        self.room.send_state(self.connection)

    def _refuse(self, command_id: str | None, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        fault = isinstance(refusal, ServerFault)
        self._send(
            Error(id=command_id, error=refusal.code, message=refusal.message, unexpected=fault)
        )
        try:
            self.relay.buckets.spend(self.connection, _REFUSALS)
        except Refusal:
            self.connection.send_buffer.close(Close.TOO_MANY)

    def _send(self, answer: Ack | Error) -> None:
        self.connection.send_buffer.send(EncodedFrames.of(answer))
