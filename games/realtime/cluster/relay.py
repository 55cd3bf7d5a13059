"""Carrying messages between the server's processes, over the channel layer."""

import asyncio
import logging
import secrets
from collections import defaultdict, deque
from typing import Any, Protocol

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import InMemoryChannelLayer, channel_layers

from games import metrics
from games.limits.definitions import limits
from games.realtime.cluster.messages import Message, read_message
from games.realtime.tasks import log_failure, repeat

logger = logging.getLogger(__name__)

MAX_BATCH = 100
MAX_UNANSWERED_ECHOES = 4
MAX_QUEUED_MESSAGES = 5000
RESET_TIMEOUT_SECONDS = 5.0


class Subscriber(Protocol):
    def receive(self, sender: str, message: Message) -> None:
        """Takes a message from the process named `sender`."""

    def subscribed(self) -> None:
        """Is called whenever messages start to arrive. Those published before that are lost."""


class Relay:
    """Publishes this process's messages, and passes those of the others to their subscribers.

    Each topic is a group, so a process hears only of the topics that it subscribes to. Nobody
    waits for Redis, and `run` reconnects when its own echo stops coming back.
    """

    def __init__(self) -> None:
        self.process = secrets.token_hex(6)
        self._subscribers: dict[str, Subscriber] = {}
        self._queue: deque[tuple[str, Message]] = deque(maxlen=MAX_QUEUED_MESSAGES)
        # No other process can listen to the in-process layer.
        self._alone = isinstance(channel_layers[DEFAULT_CHANNEL_LAYER], InMemoryChannelLayer)
        # The topics whose groups have yet to be joined or left.
        self._changed_topics: set[str] = set()
        self._has_work = asyncio.Event()
        self._echo_seconds = limits().sync_milliseconds / 2000
        self._unanswered_echoes = 0
        self._down = False

    def subscribe(self, topic: str, subscriber: Subscriber) -> None:
        self._subscribers[topic] = subscriber
        self._note_change(topic)

    def unsubscribe(self, topic: str) -> None:
        del self._subscribers[topic]
        self._note_change(topic)

    def publish(self, topic: str, message: Message) -> None:
        """Queues a message for the other processes. It never fails, but the message may be lost."""
        if not self._alone:
            self._queue.append((topic, message))
            self._has_work.set()

    async def flush(self) -> None:
        """Waits for queued messages to reach the channel layer. Returns at once if that is down."""
        while self._has_work.is_set() and not self._down:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def run(self) -> None:
        if not self._alone:
            await repeat(self._serve_until_down, self._echo_seconds)

    def _note_change(self, topic: str) -> None:
        if not self._alone:
            self._changed_topics.add(topic)
            self._has_work.set()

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
        self._changed_topics, self._unanswered_echoes = set(self._subscribers), 0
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
            if event["type"] == "messages" and event["sender"] != self.process:
                for text in event["messages"]:
                    if subscriber := self._subscribers.get(event["topic"]):
                        self._deliver(subscriber, event["sender"], text)

    def _deliver(self, subscriber: Subscriber, sender: str, text: str) -> None:
        with log_failure("Delivering a message"):
            subscriber.receive(sender, read_message(text))

    async def _write(self, layer: Any, channel: str) -> None:
        while True:
            while self._changed_topics or self._queue:
                # These take turns, so that joining thousands of groups holds up no move.
                for _ in range(min(len(self._changed_topics), MAX_BATCH)):
                    await self._join_or_leave(layer, channel, self._changed_topics.pop())
                if self._queue:
                    await layer.send_to_groups(self._take_batch())
                await asyncio.sleep(0)
            self._has_work.clear()
            await self._has_work.wait()

    async def _join_or_leave(self, layer: Any, channel: str, topic: str) -> None:
        if topic not in self._subscribers:
            await layer.group_discard(topic, channel)
            return
        await layer.group_add(topic, channel)
        if subscriber := self._subscribers.get(topic):
            with log_failure("Joining a group"):
                subscriber.subscribed()

    def _take_batch(self) -> dict[str, object]:
        """Returns one event for each topic of the oldest queued messages."""
        texts = defaultdict(list)
        for _ in range(min(len(self._queue), MAX_BATCH)):
            topic, message = self._queue.popleft()
            texts[topic].append(message.model_dump_json())
        return {
            topic: {"type": "messages", "sender": self.process, "topic": topic, "messages": each}
            for topic, each in texts.items()
        }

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
