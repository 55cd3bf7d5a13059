"""The writer on Twisted's real TCP transport. The tests play the reactor."""

import asyncio
import random
import select
import socket

import pytest
from twisted.internet import main, protocol, tcp
from twisted.internet.testing import MemoryReactorClock
from twisted.python.failure import Failure

from freecell_site.server.socket_writer import ABANDON_BYTES, BACKLOG_BYTES, SocketWriter, Transport
from games.realtime.transport.batches import EncodedState
from games.realtime.transport.broadcast import Broadcast
from games.realtime.transport.connections import Connection, Connections
from games.realtime.transport.send_buffer import SendBuffer


class Link:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.peer = socket.create_connection(listener.getsockname(), timeout=30)
            accepted, address = listener.accept()
        accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.reactor = MemoryReactorClock()
        port = tcp.Port(0, None, reactor=self.reactor)
        self.transport = tcp.Server(accepted, protocol.Protocol(), address, port, 0, self.reactor)

    def writer(self):
        writer = SocketWriter(self.transport)
        writer.open()
        return writer

    @property
    def twisted_is_writing(self):
        return self.transport in self.reactor.getWriters()

    def read(self, count):
        received = bytearray()
        while len(received) < count:
            if self.twisted_is_writing:
                assert self.transport.doWrite() is None
            if select.select([self.peer], [], [], 0.01)[0]:
                received += self.peer.recv(count - len(received))
        return bytes(received)


@pytest.fixture
def link():
    link = Link()
    with link.peer, link.transport.socket:
        yield link


def fill(writer):
    total = 1000
    while writer.write(b"x" * 1000):
        total += 1000
    return total


def test_twisted_still_has_every_internal_that_the_writer_uses(link):
    assert [name for name in Transport.__annotations__ if not hasattr(link.transport, name)] == []


def test_the_backlog_is_what_twisted_has_yet_to_send(link):
    writer = link.writer()
    link.transport.SEND_LIMIT = 300
    link.transport.write(b"x" * 1000)
    assert writer.backlog == 1000
    link.transport.doWrite()
    link.transport.write(b"x" * 50)
    assert writer.backlog == 750


def test_a_write_reaches_the_peer_without_the_reactor(link):
    assert link.writer().write(b"board") is True
    assert not link.twisted_is_writing
    assert link.peer.recv(100) == b"board"


def test_a_write_waits_behind_what_was_buffered_before_the_upgrade(link):
    link.transport.write(b"first ")
    link.writer().write(b"second")
    assert link.read(12) == b"first second"


def test_partial_writes_lose_and_reorder_nothing(link):
    writer, chance = link.writer(), random.Random(617)
    unread, partial_writes = b"", 0
    for _ in range(200):
        data = chance.randbytes(chance.choice([1, 300, 5000, 300_000]))
        was_direct = writer.backlog == 0
        writer.write(data)
        partial_writes += was_direct and 0 < writer.backlog < len(data)
        unread += data
        count = len(unread) if len(unread) > 400_000 else chance.randrange(len(unread) + 1)
        assert link.read(count) == unread[:count]
        unread = unread[count:]
    assert link.read(len(unread)) == unread
    assert partial_writes > 0


def test_a_peer_that_does_not_read_is_reported_while_little_is_held_for_it(link):
    writer = link.writer()
    total = fill(writer)
    assert BACKLOG_BYTES < writer.backlog <= BACKLOG_BYTES + 1000
    in_peer = link.peer.getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF)
    assert total - in_peer < 200_000


async def test_a_drained_writer_calls_back_once_and_is_direct_again(link):
    writer, calls = link.writer(), []
    for expected in (["drained"], ["drained"] * 2):
        total = fill(writer)
        writer.when_drained(lambda: calls.append("drained"))
        await asyncio.sleep(0)
        assert calls == expected[1:]
        link.read(total)
        await asyncio.sleep(0)
        assert calls == expected
    writer.write(b"board")
    assert not link.twisted_is_writing


async def test_a_writer_with_no_backlog_calls_back_soon(link):
    called = asyncio.Event()
    link.writer().when_drained(called.set)
    assert not called.is_set()
    await called.wait()


def test_a_writer_that_ignores_the_backlog_loses_the_connection(link):
    writer = link.writer()
    for _ in range(100):
        writer.write(b"x" * 100_000)
    assert writer.backlog <= ABANDON_BYTES + 100_000
    link.reactor.advance(0)
    assert link.transport.disconnected


def test_writing_to_a_peer_that_has_gone_does_not_raise(link):
    writer = link.writer()
    link.peer.close()
    fill(writer)
    assert link.transport.doWrite() is main.CONNECTION_LOST


def test_nothing_is_written_before_the_writer_opens_or_after_the_connection_is_lost(link):
    writer = SocketWriter(link.transport)
    writer.write(b"early")
    writer.open()
    link.transport.connectionLost(Failure(main.CONNECTION_DONE))
    assert writer.write(b"late") is True
    assert link.peer.recv(100) == b""


@pytest.mark.parametrize("size", [1000, 3_000_000 // 7])
async def test_a_broadcast_that_fills_a_socket_cuts_no_state_and_overtakes_none(link, size):
    writer, connections = link.writer(), Connections()
    connections.add(Connection(SendBuffer(writer, None), None))
    broadcast, expected, seq = Broadcast(connections), bytearray(), 0

    def send(length):
        nonlocal seq
        seq += 1
        data = random.Random(seq).randbytes(length)
        broadcast.send_state(EncodedState(seq, data))
        expected.extend(data)

    send(10)
    while not link.twisted_is_writing:
        send(size)
    # The kernel has room again, while Twisted still holds the end of the last State.
    received = link.peer.recv(len(expected))
    send(10)
    received += link.read(len(expected) - 10 - len(received))
    await asyncio.sleep(0)
    send(10)
    send(10)
    assert received + link.read(30) == expected


def test_a_closed_writer_takes_back_the_send_that_it_lent(link):
    writer, recalls = link.writer(), []
    assert writer.lend_send(lambda: recalls.append("recalled"))(b"board") == 5
    writer.close()
    assert (recalls, writer.lend_send(recalls.clear)) == (["recalled"], None)
