"""Carrying messages between the server's processes, over the channel layer."""

import asyncio
import logging
import secrets
from collections import deque
from typing import Any, Protocol

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from pydantic import ValidationError

from games import metrics
from games.limits.definitions import limits
from games.realtime.cluster.messages import Message, read_message
from games.realtime.tasks import log_failure, repeat

logger = logging.getLogger(__name__)

MAX_UNANSWERED_ECHOES = 4
MAX_QUEUED_MESSAGES = 5000
RESET_TIMEOUT_SECONDS = 5.0


class Subscriber(Protocol):
    def receive(self, sender: str, message: Message) -> None:
        """Takes a message from the process named `sender`."""

    def subscribed(self) -> None:
        """Is called on each entry into the group. Whatever was published before that is lost."""


class Relay:
    """Publishes this process's messages, and passes those of the others to their subscribers.

    It is the only member of each group in its process. Nobody waits for Redis: `subscribe` and
    `publish` only queue work for `run`, which reconnects when its own echo stops coming back.
    """

    def __init__(self) -> None:
        self.process = secrets.token_hex(6)
        self._subscribers: dict[str, Subscriber] = {}
        self._queue: deque[tuple[str, Message]] = deque(maxlen=MAX_QUEUED_MESSAGES)
        self._groups_changed = False
        self._has_work = asyncio.Event()
        self._echo_seconds = limits().sync_milliseconds / 2000
        self._unanswered_echoes = 0
        self._down = False

    def subscribe(self, group: str, subscriber: Subscriber) -> None:
        self._subscribers[group] = subscriber
        self._groups_changed = True
        self._has_work.set()

    def unsubscribe(self, group: str) -> None:
        del self._subscribers[group]
        self._groups_changed = True
        self._has_work.set()

    def publish(self, group: str, message: Message) -> None:
        """Queues a message for the other processes. It never fails, but the message may be lost."""
        self._queue.append((group, message))
        self._has_work.set()

    async def flush(self) -> None:
        """Waits for queued messages to reach the channel layer. Returns at once if that is down."""
        while self._has_work.is_set() and not self._down:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def run(self) -> None:
        await repeat(self._serve_until_down, self._echo_seconds)

    async def _serve_until_down(self) -> None:
        if self._down:
            # The other processes will find these changes in the database sooner.
            metrics.FAILED_PUBLISHES.inc(len(self._queue))
            self._queue.clear()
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
        self._unanswered_echoes = 0
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._read(layer, channel))
            tasks.create_task(self._write(layer, channel))
            tasks.create_task(self._send_echoes(layer, channel))

    async def _read(self, layer: Any, channel: str) -> None:
        while True:
            # This has no timeout, because cancelling `receive` deletes the channel.
            event = await layer.receive(channel)
            self._unanswered_echoes = 0
            if self._down:
                self._down = False
                logger.warning("The channel layer is back.")
            if event["type"] == "message" and event["sender"] != self.process:
                self._deliver(event["group"], event["sender"], event["text"])

    def _deliver(self, group: str, sender: str, text: str) -> None:
        try:
            message = read_message(text)
        except ValidationError:
            logger.debug("Ignoring a message from another version of the server.")
            return
        if subscriber := self._subscribers.get(group):
            with log_failure("Delivering a message"):
                subscriber.receive(sender, message)

    async def _write(self, layer: Any, channel: str) -> None:
        joined: set[str] = set()
        self._groups_changed = True
        while True:
            if self._groups_changed:
                self._groups_changed = False
                for group in joined - self._subscribers.keys():
                    await layer.group_discard(group, channel)
                    joined.remove(group)
                for group in self._subscribers.keys() - joined:
                    await layer.group_add(group, channel)
                    joined.add(group)
                    if subscriber := self._subscribers.get(group):
                        subscriber.subscribed()
            elif self._queue:
                group, message = self._queue.popleft()
                text = message.model_dump_json()
                await layer.group_send(
                    group, {"type": "message", "group": group, "sender": self.process, "text": text}
                )
            else:
                self._has_work.clear()
                await self._has_work.wait()

    async def _send_echoes(self, layer: Any, channel: str) -> None:
        while self._unanswered_echoes < MAX_UNANSWERED_ECHOES:
            self._unanswered_echoes += 1
            await layer.send(channel, {"type": "echo"})
            await asyncio.sleep(self._echo_seconds)
        raise TimeoutError("it has stopped answering")


async def _reset(layer: Any) -> None:
    try:
        await asyncio.wait_for(layer.flush(), RESET_TIMEOUT_SECONDS)
    except Exception:
        channel_layers.set(
            DEFAULT_CHANNEL_LAYER, channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        )
