"""A relay's one channel on the channel layer, kept alive through whatever Redis does.

Nobody waits for the layer: joining a group and publishing only queue work for a task here. That
task hears its own echo every second or so, and starts afresh when it does not.
"""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Callable
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from pydantic import ValidationError

from games import metrics
from games.realtime.cluster.messages import Message, read_message
from games.realtime.tasks import log_failure, repeat

logger = logging.getLogger(__name__)

ECHO_SECONDS = 1.0
SILENT_ECHOES = 4
RETRY_SECONDS = 1.0
FLUSH_SECONDS = 5.0
MOST_WAITING_NOTES = 5000


class LayerConnection:
    def __init__(
        self, hear: Callable[[str, str, Message], None], joined: Callable[[str], None]
    ) -> None:
        """`hear` gets a group, a sender and their note. `joined` gets each group we enter."""
        self.process = secrets.token_hex(6)
        self._hear = hear
        self._joined = joined
        self._groups: set[str] = set()
        self._notes: deque[tuple[str, Message]] = deque(maxlen=MOST_WAITING_NOTES)
        self._regroup = False
        self._work = asyncio.Event()
        self._silent_echoes = 0
        self._down = False

    def join(self, group: str) -> None:
        self._groups.add(group)
        self._regroup = True
        self._work.set()

    def leave(self, group: str) -> None:
        self._groups.discard(group)
        self._regroup = True
        self._work.set()

    def publish(self, group: str, note: Message) -> None:
        self._notes.append((group, note))
        self._work.set()

    async def sent(self) -> None:
        """Waits until what was published has been handed to the layer, or given up."""
        while self._work.is_set() and not self._down:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def run(self) -> None:
        await repeat(self._serve_until_down, RETRY_SECONDS)

    async def _serve_until_down(self) -> None:
        if self._down:
            # By now the other relays' checks against the database are quicker than old news.
            metrics.FAILED_PUBLISHES.inc(len(self._notes))
            self._notes.clear()
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        try:
            await self._serve(layer)
        except Exception as error:
            if not self._down:
                cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
                logger.warning("The channel layer is down; play goes on without it: %s", cause)
            self._down = True
        finally:
            await _reset(layer)

    async def _serve(self, layer: Any) -> None:
        channel = await layer.new_channel()
        self._silent_echoes = 0
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._read(layer, channel))
            tasks.create_task(self._write(layer, channel))
            tasks.create_task(self._probe(layer, channel))

    async def _read(self, layer: Any, channel: str) -> None:
        # Never under a timeout: cancelling `receive` deletes the channel.
        while True:
            message = await layer.receive(channel)
            self._silent_echoes = 0
            if self._down:
                self._down = False
                logger.warning("The channel layer is back.")
            if message["type"] == "note" and message["sender"] != self.process:
                try:
                    note = read_message(message["note"])
                except ValidationError:
                    logger.debug("Passing over a note from another version of the server.")
                    continue
                with log_failure("Delivering a note"):
                    self._hear(message["group"], message["sender"], note)

    async def _write(self, layer: Any, channel: str) -> None:
        # Neither layer that we use lets a group matter once it expires: pub/sub groups never do,
        # and the in-process layer has no other relay to hear.
        member_of: set[str] = set()
        self._regroup = True
        while True:
            if self._regroup:
                self._regroup = False
                for group in member_of - self._groups:
                    await layer.group_discard(group, channel)
                    member_of.remove(group)
                for group in self._groups - member_of:
                    await layer.group_add(group, channel)
                    member_of.add(group)
                    self._joined(group)
            elif self._notes:
                group, note = self._notes.popleft()
                text = note.model_dump_json()
                await layer.group_send(
                    group, {"type": "note", "group": group, "sender": self.process, "note": text}
                )
            else:
                self._work.clear()
                await self._work.wait()

    async def _probe(self, layer: Any, channel: str) -> None:
        while self._silent_echoes < SILENT_ECHOES:
            self._silent_echoes += 1
            await layer.send(channel, {"type": "echo"})
            await asyncio.sleep(ECHO_SECONDS)
        raise TimeoutError("it has stopped answering")


async def _reset(layer: Any) -> None:
    try:
        await asyncio.wait_for(layer.flush(), FLUSH_SECONDS)
    except Exception:
        channel_layers.set(
            DEFAULT_CHANNEL_LAYER, channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        )
