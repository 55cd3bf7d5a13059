import pytest
import redis as redis_client

from tests.faults.pair import start_pair
from tests.support.scripts import DEAL_1_WIN, play_script
from tests.support.server import QUICK_SYNC
from tests.support.waiting import wait_until

DOWN = "The channel layer is down"


def check_that_play_goes_on(room, watcher):
    near_watcher = room.pair.near.client().join(room.code)
    state = room.host.move("6S", "a")
    for socket in (near_watcher, watcher, room.far_watcher("Newcomer")):
        assert socket.reach(state["seq"])["board"] == state["board"]

    assert room.host.command("chat", text=f"After {state['seq']}")["type"] == "ack"
    watcher.expect("chat", text=f"After {state['seq']}")

    # A room that neither process has open yet.
    new = room.pair.open_room()
    newcomer = new.far_watcher()
    assert new.host.move("6S", "a")["board"] == newcomer.reach(2)["board"]


@pytest.mark.parametrize(("fail", "recover"), [("stop", "start"), ("freeze", "thaw")])
def test_play_goes_on_without_redis_and_full_speed_returns_with_it(own_pair, redis, fail, recover):
    room = own_pair.open_room()
    watcher = room.far_watcher()
    room.wait_for_redis_to_reach(watcher)

    getattr(redis, fail)()
    check_that_play_goes_on(room, watcher)
    wait_until(lambda: DOWN in own_pair.near.logs and DOWN in own_pair.far.logs, "a warning")

    getattr(redis, recover)()
    room.wait_for_redis_to_reach(watcher)
    own_pair.far.client().join(room.code)
    room.host.expect("crowd", watchers=4)


def test_servers_that_start_without_redis_serve_and_take_it_up_when_it_comes(
    tmp_path, postgres_url, redis
):
    redis.stop()
    with start_pair(tmp_path, postgres_url, redis.url, QUICK_SYNC) as pair:
        room = pair.open_room()
        watcher = room.far_watcher()
        assert pair.near.http.get("/healthz").status_code == 200
        check_that_play_goes_on(room, watcher)

        redis.start()
        room.wait_for_redis_to_reach(watcher)

        # So short an absence may pass between two of the relay's echoes.
        redis.kill()
        redis.start()
        room.wait_for_redis_to_reach(watcher)


def test_redis_sends_a_server_nothing_of_a_room_until_it_has_a_socket_there(own_pair, redis):
    with redis_client.Redis.from_url(redis.url, decode_responses=True) as observer:

        def listeners():
            groups = observer.pubsub_channels("*room.*")
            return [count for _, count in observer.pubsub_numsub(*groups)]

        room = own_pair.open_room()
        state = room.host.move("6S", "a")
        wait_until(lambda: listeners() == [1], "the host's server to listen")
        assert observer.pubsub_numpat() == 0

        latecomer = room.far_watcher()
        assert latecomer.reach(state["seq"])["board"] == state["board"]
        room.wait_for_redis_to_reach(latecomer)
        assert listeners() == [2]

        latecomer.close()
        wait_until(lambda: listeners() == [1], "the other server to leave the group")


def test_an_idle_room_keeps_its_connections_to_redis(pair):
    """This waits in real time, since the fault to catch is redis-py's own timeout of 5 s."""
    room = pair.open_room()
    watcher = room.far_watcher()
    room.wait_for_redis_to_reach(watcher)

    with redis_client.Redis.from_url(pair.near.env["REDIS_URL"]) as observer:
        before = {each["id"] for each in observer.client_list("pubsub")}

        def older_than_any_timeout():
            subscribers = observer.client_list("pubsub")
            assert {each["id"] for each in subscribers} == before
            return all(int(each["age"]) > 7 for each in subscribers)

        assert len(before) == 2
        wait_until(older_than_any_timeout, "the subscriptions to age")

    room.host.command("hold", card="9C")
    watcher.expect("hold", card="9C")
    assert DOWN not in pair.near.logs + pair.far.logs


def test_a_winning_move_whose_publish_is_lost_still_reaches_the_watchers(
    tmp_path, postgres_url, redis
):
    # With another prefix every publish succeeds and none arrives, so nothing hints at a loss.
    other_prefix = {"FREECELL_REDIS_PREFIX": "lost"}
    with start_pair(tmp_path, postgres_url, redis.url, QUICK_SYNC, other_prefix) as pair:
        room = pair.open_room()
        watcher = pair.near.client().join(room.code)
        opening, _, last = DEAL_1_WIN.rpartition(" ")
        watcher.reach(play_script(room.host, opening)["seq"])

        won = play_script(pair.far.client(room.player.token).join(room.code), last)

        assert won["status"] == "won"
        assert watcher.reach(won["seq"]) == won
