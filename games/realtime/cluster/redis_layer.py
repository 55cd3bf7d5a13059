"""The Redis channel layer, with a way to publish to many groups in one round trip."""

from collections.abc import Mapping

from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]


class PipelinedChannelLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """The stock layer waits for each publish, so a process could reach one room per round trip.

    This leans on its internals, which test_relay.py runs against a real Redis.
    """

    async def send_to_groups(self, events: Mapping[str, object]) -> None:
        """Does `group_send` for each group and its event."""
        layer = self._get_layer()
        [shard] = layer._shards
        async with shard._lock:
            shard._ensure_redis()
            pipeline = shard._redis.pipeline(transaction=False)
            for group, event in events.items():
                pipeline.publish(layer._get_group_channel_name(group), self.serialize(event))
            await pipeline.execute()
