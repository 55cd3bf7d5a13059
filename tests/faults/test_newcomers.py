"""A process that has not heard of a change to a room greets no newcomer by the old terms."""

from tests.faults.pair import start_pair

NEVER_SYNCS = {"FREECELL_LIMIT_SYNC_MILLISECONDS": "600000"}


def test_a_lock_and_a_listing_hold_at_once_with_redis_down(tmp_path, postgres_url, redis):
    with start_pair(tmp_path, postgres_url, redis.url, far_env=NEVER_SYNCS) as pair:
        room, there = pair.open_room(), pair.far.player("There")
        path = f"/api/rooms/{room.code}"
        room.host.command("chat", text="private")
        there.join(room.code).expect("chat")
        redis.stop()

        room.player.call("PATCH", path, {"locked": True})
        late = pair.far.player("Late").connect(room.code)
        assert (late.expect_close(), late.seen("state")) == (4505, [])
        assert there.join(room.code).hello["room"]["locked"]

        room.player.call("PATCH", path, {"locked": False})
        room.far_watcher()
        room.player.call("PATCH", path, {"public": True})
        stranger = room.far_watcher()
        stranger.command("ping")
        assert not stranger.seen("chat")
