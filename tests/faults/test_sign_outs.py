"""A device is signed out on one server while its socket is open on another."""

from tests.faults.pair import start_pair
from tests.support.server import QUICK_SYNC


def test_with_redis_down_no_move_is_taken_and_the_socket_is_closed(tmp_path, postgres_url, redis):
    never = {"FREECELL_LIMIT_SYNC_MILLISECONDS": "600000"}
    with start_pair(tmp_path, postgres_url, redis.url, QUICK_SYNC, far_env=never) as pair:
        room = pair.open_room()
        laptop = room.player.another_device()
        untold = pair.far.client(room.player.token).join(room.code)
        untold.move("6S", "a")
        redis.stop()

        laptop.sign_out(room.player)
        for type, fields in [("undo", {}), ("chat", {"text": "hi"}), ("clear_chat", {})]:
            assert untold.command(type, **fields)["error"] == "forbidden"

        near = laptop.join(room.code)
        pair.far.client(laptop.token).sign_out(laptop)
        assert near.expect_close() == 4000
