"""A vote is played once, whichever processes are up when it closes."""

from tests.support.waiting import wait_until

SIX, TWO = [{"card": "6S", "to": "a"}], [{"card": "2H", "to": "a"}]


def test_two_servers_play_each_rooms_vote_once(pair):
    rooms = [pair.open_room() for _ in range(6)]
    for room in rooms:
        room.player.call("PATCH", f"/api/rooms/{room.code}", {"vote_seconds": 5})
        pair.near.player().join(room.code).command("suggest", moves=TWO)
        for name in ("Ann", "Bo"):
            room.far_watcher(name).command("suggest", moves=SIX)
    for room in rooms:
        assert room.host.reach(2)["board"]["cells"] == ["6S", None, None, None]
        scores = room.host.expect("guessers", lambda frame: frame["scores"])["scores"]
        assert [each["points"] for each in scores] == [1, 1]
        assert room.host.play("undo")["seq"] == 3


def test_a_vote_outlasts_a_crash_and_needs_nobody_in_the_room(start_server):
    server = start_server()
    host = server.player("Host")
    code = host.create_room(deal=1)["code"]
    host.call("PATCH", f"/api/rooms/{code}", {"vote_seconds": 5})
    assert server.player("Ann").join(code).command("suggest", moves=SIX)["type"] == "ack"
    server.kill()
    server.start()
    wait_until(lambda: host.get(f"/api/rooms/{code}")["state"]["seq"] == 2)
    assert host.get(f"/api/rooms/{code}")["state"]["advised"]
