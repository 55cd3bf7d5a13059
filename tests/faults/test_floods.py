"""Each flood runs with the rate limits on, while a game goes on in another room."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.game import KnownGame
from tests.support.server import Server

SOCKETS_FROM_AN_ADDRESS = 40
MAX_GROWTH_BYTES = 30_000_000


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    env = {
        "FREECELL_RATE_LIMITS": "on",
        "FREECELL_LIMIT_ADDRESS_SOCKETS": str(SOCKETS_FROM_AN_ADDRESS),
        # The other room's host plays for as long as the flood lasts, as fast as they can.
        "FREECELL_LIMIT_HOST_COMMANDS_BURST": "10000",
    }
    with Server(tmp_path_factory.mktemp("limited"), env=env) as server:
        yield server
        assert "Traceback" not in server.logs


@pytest.fixture
def flood(limited):
    """`flood(work, times)` does the work on several threads at once, and returns the results."""
    player, anyone = limited.player(), limited.client()
    game = KnownGame(player, 100)
    host, watcher = player.join(game.code), anyone.join(game.code)
    game.play(host, 2, 2)
    process = psutil.Process(limited.pid)

    def run(work, times):
        before = most = process.memory_info().rss
        with ThreadPoolExecutor(8) as threads:
            floods = [threads.submit(work) for _ in range(times)]
            for seq in range(3, game.last_seq + 1):
                game.play(host, seq, seq)
                watcher.reach(seq)
                most = max(most, process.memory_info().rss)
        game.check_states(watcher)
        assert max(most, process.memory_info().rss) - before < MAX_GROWTH_BYTES
        return [each.result() for each in floods]

    yield run
    player.close()
    anyone.close()


@pytest.fixture
def code(limited):
    return limited.player().create_room()["code"]


@pytest.mark.parametrize(
    "message",
    [json.dumps({"type": "chat", "id": "spam", "text": "Buy now"}), "{" * 4000],
    ids=["chat", "nonsense"],
)
def test_a_flood_of_messages_is_refused_and_its_sender_disconnected(limited, flood, code, message):
    def spam():
        with limited.player().join(code) as socket:
            with suppress(ConnectionClosed):
                for _ in range(50_000):
                    socket.send(message)
            return socket.expect_close(), socket.seen("error")[-1]["error"], socket.seen("ack")

    for close_code, error, acks in flood(spam, 2):
        assert (close_code, error) == (4002, "rate_limited")
        assert len(acks) < 100


def test_a_flood_of_huge_messages_is_refused(limited, flood, code):
    def shout():
        with limited.player().join(code) as socket:
            for _ in range(4):
                socket.send("x" * 4_000_000)
            return {socket.expect("error")["error"] for _ in range(4)}

    assert flood(shout, 4) == [{"limit_reached"}] * 4


def test_a_flood_of_joins_is_refused_past_the_limit(limited, flood, code):
    anyone = limited.client()

    def join():
        socket = anyone.connect(code)
        answer = socket.expect(("hello", "error"))
        return "joined" if answer["type"] == "hello" else socket.expect_close()

    outcomes = flood(join, 500)
    anyone.close()

    assert set(outcomes) == {"joined", 4002}
    assert outcomes.count("joined") <= SOCKETS_FROM_AN_ADDRESS - 2


@pytest.mark.parametrize("path", ["/api/rooms", "/api/games/import"])
def test_a_flood_of_oversized_bodies_is_refused(limited, flood, path):
    def upload():
        # In chunks, so that no declared length gives it away.
        answer = limited.http.post(path, content=(b"x" * 100_000 for _ in range(110)))
        return answer.status_code, answer.json()["error"]

    assert set(flood(upload, 16)) == {(413, "limit_reached")}
