"""A lock and a slowed chat hold in every process."""

from tests.support.waiting import wait_until


def test_a_lock_admits_those_in_another_process_and_slow_chat_follows_them(pair):
    room, bob = pair.open_room(), pair.far.player("Bob")
    far = bob.join(room.code)
    path = f"/api/rooms/{room.code}"
    room.player.call("PATCH", path, {"locked": True, "slow_seconds": 600})
    wait_until(lambda: bob.http.get(path).status_code == 200)
    near = pair.near.client().join(room.code, headers=bob.headers)
    assert far.command("chat", text="One")["type"] == "ack"
    assert near.command("chat", text="Two")["error"] == "rate_limited"
    assert pair.far.player().connect(room.code).expect_close() == 4505
