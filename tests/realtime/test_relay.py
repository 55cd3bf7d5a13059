import asyncio

import pytest
import redis.asyncio as redis_client
from channels.layers import get_channel_layer

from freecell_site.service_settings import channel_layer
from games.realtime.cluster.messages import Changed
from games.realtime.cluster.relay import MAX_BATCH, Relay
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
        for inbox in inboxes.values():
            await inbox.listening.wait()
        for seq in range(3 * MAX_BATCH):
            sender.publish("abc"[seq % 3], changed(seq))
        for first, inbox in enumerate(inboxes.values()):
            received = [await inbox.seqs.get() for _ in range(MAX_BATCH)]
            assert received == list(range(first, 3 * MAX_BATCH, 3))
    assert own.seqs.empty()


async def wait_for_listeners(redis, topic, count):
    async with redis_client.Redis.from_url(redis.url) as observer:
        while (await observer.pubsub_numsub(f"test__group__{topic}"))[0][1] != count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_group_is_left_with_its_topic_and_joined_again_by_a_new_subscriber(
    settings, redis, start_relay
):
    settings.CHANNEL_LAYERS = {"default": channel_layer(redis.url, "test")}
    sender, receiver = start_relay(), start_relay()
    first, second, third = Inbox(), Inbox(), Inbox()
    async with asyncio.timeout(PATIENCE):
        receiver.subscribe("a", first)
        await wait_for_listeners(redis, "a", 1)
        # A room that closes and opens again within one turn must still be told to catch up.
        receiver.unsubscribe("a")
        receiver.subscribe("a", second)
        await second.listening.wait()
        receiver.unsubscribe("a")
        await wait_for_listeners(redis, "a", 0)
        receiver.subscribe("a", third)
        await wait_for_listeners(redis, "a", 1)
        sender.publish("a", changed(7))
        assert await third.seqs.get() == 7


async def test_nothing_is_published_to_the_in_process_layer(settings, start_relay):
    settings.CHANNEL_LAYERS = {"default": channel_layer("", "test")}
    layer = get_channel_layer()
    await layer.group_add("a", "listener")
    relay = start_relay()
    relay.publish("a", changed(1))
    await relay.flush()
    await layer.send("listener", {"type": "last"})
    assert await layer.receive("listener") == {"type": "last"}
