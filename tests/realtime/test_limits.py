import pytest

from tests.support.server import Server
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_SOCKETS": "4"}
    env["FREECELL_LIMIT_ADDRESS_TRIES_PER_HOUR"] = "2"
    with Server(tmp_path_factory.mktemp("server"), env=env) as limited:
        yield limited


@pytest.fixture
def room(room):
    yield room
    room.host.close()


def answers(socket, commands):
    for number, command in enumerate(commands):
        socket.send({"id": str(number)} | command)
    return [socket.expect(("ack", "error")).get("error", "ack") for _ in commands]


def test_a_held_undo_key_fits_the_hosts_burst(room):
    assert set(answers(room.host, [{"type": "undo", "seq": 1}] * 200)) == {"illegal_move"}
    assert "rate_limited" in answers(room.host, [{"type": "nonsense"}] * 500)


def test_a_watchers_tabs_share_one_rate_limit(room, server):
    ann = server.player("Ann")
    with ann.join(room.code) as tab, ann.join(room.code) as other_tab:
        first = answers(tab, [{"type": "react", "reaction": "wow"}] * 40)
        second = answers(other_tab, [{"type": "react", "reaction": "wow"}] * 10)
    assert first[:10] == ["ack"] * 10
    assert "rate_limited" in first
    assert "rate_limited" in second


def test_a_watchers_marks_count_against_their_rate_limit(room, server):
    with server.player("Ann").join(room.code) as ann:
        marked = answers(ann, [{"type": "point", "marks": [{"card": "6S"}]}] * 40)
    assert marked.count("ack") >= 10
    assert "rate_limited" in marked


def test_an_address_has_only_so_many_tries_even_if_they_are_refused(room, server):
    path = f"/api/games/{room.host.state['game']}/tries"
    body = {"node": 0, "move": {"card": "6S", "to": "a"}}
    errors = [server.player().http.post(path, json=body).json()["error"] for _ in range(3)]
    assert errors == ["bad_message", "bad_message", "rate_limited"]


def test_an_address_has_only_so_many_sockets(room, server):
    stranger = server.client()

    def admitted():
        socket = stranger.connect(room.code)
        return socket.expect(("hello", "error"))["type"] == "hello" and socket

    sockets = [wait_until(admitted) for _ in range(3)]
    extra = stranger.connect(room.code)
    assert "4 sockets" in extra.expect("error", error="limit_reached")["message"]
    assert extra.expect_close() == 4002
    sockets[0].close()
    wait_until(admitted)
    stranger.close()
