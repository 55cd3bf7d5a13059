"""The loop that writes a State to a crowd. Its cost for each socket decides a big room's speed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from games.realtime.transport.encoding import EncodedFrames
from games.realtime.transport.send_buffer import SendBuffer
from games.realtime.transport.writers import DirectSend

# About 2 ms of writes. The loop gets a turn after each, so a big room cannot stall a small one.
BATCH = 256

_STATE = "state"


class Recipient(Protocol):
    send_buffer: SendBuffer
    last_sent_seq: int


@dataclass(frozen=True, slots=True)
class EncodedState:
    """Holds a State that is ready to send."""

    seq: int
    data: bytes

    def frames(self) -> EncodedFrames:
        return EncodedFrames(self.data, _STATE)

    def send_to(self, recipient: Recipient) -> None:
        # Older States may still be on their way round, and a direct send would not skip them.
        recipient.send_buffer.recall_send()
        recipient.last_sent_seq = self.seq
        recipient.send_buffer.send(self.frames())


class NewStates:
    """Holds consecutive States, which take one write."""

    def __init__(self, states: list[EncodedState]) -> None:
        self.together = EncodedFrames(b"".join(state.data for state in states), _STATE)
        self.newest = states[-1]
        self._oldest_seq = states[0].seq

    def send_to(self, recipient: Recipient) -> None:
        """Leaves out those that a newcomer's greeting held."""
        last_sent = recipient.last_sent_seq
        if last_sent < self.newest.seq:
            has_none = last_sent < self._oldest_seq
            recipient.send_buffer.send(self.together if has_none else self.newest.frames())
            recipient.last_sent_seq = self.newest.seq


class Batch:
    """Holds sockets that are written to in one turn of the event loop.

    A socket is in step if it has the last State and nothing waits for it. It then needs no
    decision, so the loop touches only its bound `send`, and leaves `last_sent_seq` behind.
    """

    def __init__(self) -> None:
        self._in_step: dict[Recipient, DirectSend] = {}
        self._others: dict[Recipient, None] = {}

    def __len__(self) -> int:
        return len(self._in_step) + len(self._others)

    def add(self, recipient: Recipient) -> None:
        self._others[recipient] = None

    def remove(self, recipient: Recipient) -> None:
        recipient.send_buffer.recall_send()
        del self._others[recipient]

    def write(self, states: NewStates) -> None:
        others = list(self._others)
        self._write_in_step(states.together.data)
        for recipient in others:
            states.send_to(recipient)
            if recipient.last_sent_seq == states.newest.seq:
                self._bring_into_step(recipient)

    def _write_in_step(self, data: bytes) -> None:
        size = len(data)
        cut_short: dict[DirectSend, int] = {}
        for send in self._in_step.values():
            try:
                if (sent := send(data)) != size:
                    cut_short[send] = sent
            except OSError:
                cut_short[send] = 0
        if cut_short:
            for recipient, send in list(self._in_step.items()):
                if send in cut_short:
                    # Nothing waits for this socket, so the rest goes straight to its writer.
                    recipient.send_buffer.send(EncodedFrames(data[cut_short[send] :]))

    def _bring_into_step(self, recipient: Recipient) -> None:
        if send := recipient.send_buffer.lend_send(partial(self._fall_out_of_step, recipient)):
            del self._others[recipient]
            self._in_step[recipient] = send

    def _fall_out_of_step(self, recipient: Recipient) -> None:
        del self._in_step[recipient]
        self._others[recipient] = None


class Batches:
    """Divides a room's sockets into batches. A newcomer takes the first free place."""

    def __init__(self) -> None:
        self._batches: list[Batch] = []
        self._batch_of: dict[Recipient, Batch] = {}

    def __iter__(self) -> Iterator[Batch]:
        """Sockets may come and go during the iteration."""
        return iter(self._batches.copy())

    def add(self, recipient: Recipient) -> None:
        batch = next((each for each in self._batches if len(each) < BATCH), None)
        if batch is None:
            self._batches.append(batch := Batch())
        batch.add(recipient)
        self._batch_of[recipient] = batch

    def discard(self, recipient: Recipient) -> None:
        if batch := self._batch_of.pop(recipient, None):
            batch.remove(recipient)
            if not batch:
                self._batches.remove(batch)
