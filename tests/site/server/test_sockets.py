import socket

import pytest
from websockets.frames import Frame, Opcode

from freecell_site.server.sockets import KEPT_MESSAGE_BYTES, LONGEST_MESSAGE_BYTES, PEER_PINGS
from tests.support.waiting import PATIENCE, wait_until

HANDSHAKE = (
    b"GET /ws/ HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def raw_socket(server):
    """A connection that reads and answers nothing by itself."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)
    connection.sendall(HANDSHAKE)
    received = b""
    while not received.endswith(b"}"):
        received += connection.recv(1)
    return connection


def frame(data, opcode=Opcode.TEXT):
    return Frame(opcode, data).serialize(mask=True)


def read_to_the_end(connection):
    received = b""
    try:
        while data := connection.recv(65_536):
            received += data
    except ConnectionResetError:
        pass
    return received


def test_a_burst_of_messages_arrives_whole_and_in_order(probe):
    client = probe.client().connect("any")
    for number in range(500):
        client.send(f"é{number}")
    assert [client.expect("echo")["text"] for _ in range(500)] == [f"é{n}" for n in range(500)]


def test_a_fragmented_message_is_put_together(probe):
    client = probe.client().connect("any")
    client.connection.send(["free", "cell"])
    assert client.expect("echo")["text"] == "freecell"


def test_a_huge_message_is_cut_short_and_the_socket_lives(probe):
    client = probe.client().connect("any")
    client.send("♠" * 700_000)
    assert KEPT_MESSAGE_BYTES < len(client.expect("echo")["text"].encode()) < 2 * KEPT_MESSAGE_BYTES
    client.send("next")
    assert client.expect("echo")["text"] == "next"


def test_a_message_too_long_to_read_closes_the_socket_with_1009(probe):
    with raw_socket(probe) as connection:
        connection.sendall(b"\x81\xff" + (LONGEST_MESSAGE_BYTES + 1).to_bytes(8) + b"mask")
        assert int.from_bytes(connection.recv(200)[2:4]) == 1009


def test_a_socket_is_not_read_while_the_application_is_behind(probe):
    with raw_socket(probe) as connection:
        connection.sendall(frame(b"stop reading"))
        connection.settimeout(1)
        megabyte = frame(b"x" * 1000) * 1000
        with pytest.raises(TimeoutError):  # noqa: PT012
            for _ in range(100):
                connection.sendall(megabyte)


def test_direct_and_ordinary_sends_keep_their_order_behind_a_backlog(probe):
    with raw_socket(probe) as connection:
        connection.sendall(frame(b"fill"))
        wait_until(lambda: "backlog reported" in probe.logs)
        received = b""
        while not received.endswith(b'"drained"}'):
            received += connection.recv(65_536)
    count = received.count(b'"fill"')
    assert count > 32
    assert received.endswith(b'"filled", "n": %d}\x81\x13{"type": "drained"}' % (count - 1))


def test_nothing_follows_the_close_frame(probe):
    with raw_socket(probe) as connection:
        connection.sendall(frame(b"close"))
        assert connection.recv(100) == b"\x88\x02" + (4504).to_bytes(2)
        connection.sendall(frame((4504).to_bytes(2), Opcode.CLOSE))
        assert read_to_the_end(connection) == b""


def test_a_flood_of_pings_drops_the_socket(probe):
    with raw_socket(probe) as connection:
        connection.sendall(frame(b"", Opcode.PING) * (PEER_PINGS + 1))
        assert read_to_the_end(connection).count(b"\x8a\x00") <= PEER_PINGS


@pytest.mark.parametrize(
    ("right", "wrong"), [(b"Version: 13", b"Version: 99"), (b"AAAAAA==", b""), (b"GET", b"PUT")]
)
def test_a_malformed_handshake_is_a_4xx(probe, right, wrong):
    with socket.create_connection(("127.0.0.1", probe.port), timeout=PATIENCE) as connection:
        connection.sendall(HANDSHAKE.replace(right, wrong))
        assert read_to_the_end(connection).startswith(b"HTTP/1.1 4")


def test_a_peer_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(start_probe):
    server = start_probe("--ping-often")
    answering = server.client().connect("any")
    with raw_socket(server) as silent:
        assert read_to_the_end(silent) == b"\x89\x00" * 3
    answering.send("still here")
    assert answering.expect("echo")["text"] == "still here"


def test_a_silent_connection_is_closed_unless_it_is_a_socket(start_probe):
    server = start_probe("--impatient")
    quiet = server.client().connect("any")
    beginnings = [
        b"",
        b"GET / HTTP/1.1\r\nHost: x\r\n\r\n",
        b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{",
    ]
    connections = [socket.create_connection(("127.0.0.1", server.port), PATIENCE) for _ in range(3)]
    for connection, beginning in zip(connections, beginnings, strict=True):
        connection.sendall(beginning)
    for connection, answer in zip(connections, [b"", b"HTTP/1.1 200", b""], strict=True):
        with connection:
            assert read_to_the_end(connection)[:12] == answer
    quiet.send("still here")
    assert quiet.expect("echo")["text"] == "still here"


def test_a_socket_may_ask_for_any_subprotocol(probe):
    with socket.create_connection(("127.0.0.1", probe.port), timeout=PATIENCE) as connection:
        connection.sendall(HANDSHAKE.replace(b"Host", b"Sec-WebSocket-Protocol: \xff\r\nHost"))
        assert connection.recv(12) == b"HTTP/1.1 101"


def test_a_closed_socket_is_freed_without_the_garbage_collector(start_probe):
    probe = start_probe("--no-collector")

    def alive():
        return probe.http.get("/alive").json()

    polite = [probe.client().connect("any") for _ in range(20)]
    abrupt = [raw_socket(probe) for _ in range(20)]
    assert alive().count("Socket") == 40
    for connection in polite + abrupt:
        connection.close()

    wait_until(lambda: not alive(), "closed sockets to be freed")
