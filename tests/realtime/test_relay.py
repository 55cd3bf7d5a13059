import asyncio

import pytest
from channels.layers import get_channel_layer

from freecell_site.service_settings import channel_layer
from games.realtime.cluster.messages import Changed
from games.realtime.cluster.relay import GROUP, MAX_BATCH, Relay
from tests.support.waiting import PATIENCE


class Inbox:
    def __init__(self):
        self.listening, self.seqs = asyncio.Event(), asyncio.Queue()

    def subscribed(self):
        self.listening.set()

    def receive(self, sender, message):
        self.seqs.put_nowait(message.seq)


def changed(seq):
    return Changed(seq=seq, revision=0, state=None)


@pytest.fixture
async def start_relay():
    tasks = []

    def start():
        relay = Relay()
        tasks.append(asyncio.create_task(relay.run()))
        return relay

    yield start
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks, timeout=PATIENCE)


async def test_a_burst_reaches_each_topics_subscriber_in_order(settings, redis, start_relay):
    settings.CHANNEL_LAYERS = {"default": channel_layer(redis.url, "test")}
    sender, receiver = start_relay(), start_relay()
    own, inboxes = Inbox(), {"a": Inbox(), "b": Inbox()}
    sender.subscribe("a", own)
    for topic, inbox in inboxes.items():
        receiver.subscribe(topic, inbox)

    async with asyncio.timeout(PATIENCE):
        await inboxes["b"].listening.wait()
        for seq in range(3 * MAX_BATCH):
            sender.publish("abc"[seq % 3], changed(seq))
        for first, inbox in enumerate(inboxes.values()):
            received = [await inbox.seqs.get() for _ in range(MAX_BATCH)]
            assert received == list(range(first, 3 * MAX_BATCH, 3))
    assert own.seqs.empty()


async def test_nothing_is_published_to_the_in_process_layer(settings, start_relay):
    settings.CHANNEL_LAYERS = {"default": channel_layer("", "test")}
    layer = get_channel_layer()
    await layer.group_add(GROUP, "listener")
    relay = start_relay()
    relay.publish("a", changed(1))
    await relay.flush()
    await layer.send("listener", {"type": "last"})
    assert await layer.receive("listener") == {"type": "last"}
