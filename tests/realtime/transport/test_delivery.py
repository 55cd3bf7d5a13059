"""Frames on their way from a room to its wires."""

import asyncio
import json

import pytest
from django.utils import timezone

from games.protocol.frames import Beat, Chat, Error, Offers
from games.queries.chat import RECENT_LINES
from games.queries.rooms import Talk
from games.realtime.rooms.chat_feed import ChatFeed
from games.realtime.transport.broadcast import BATCH, Broadcast
from games.realtime.transport.connections import Connection, Connections
from games.realtime.transport.encoding import EncodedFrames, texts_in
from games.realtime.transport.send_buffer import SendBuffer


class RecordingWire:
    def __init__(self):
        self.frames, self.full, self.aborted = [], False, False

    def write(self, data):
        self.frames += [json.loads(text) for text in texts_in(data)]
        return not self.full

    def when_drained(self, callback):
        self.drained = callback

    def abort(self):
        self.aborted = True

    def seqs(self):
        return [frame.get("seq") for frame in self.frames]


def numbered(seq, slot="state"):
    return EncodedFrames.of(Beat(seq=seq), slot)


def long(size):
    return Error(id=None, error="stale", message="é" * size)


def seated(connections, **options):
    wire = RecordingWire()
    connections.add(Connection(SendBuffer(wire, None), None, **options))
    return wire


@pytest.mark.parametrize("size", [0, 33, 34, 35, 36, 32_740, 40_000])
def test_frames_of_every_length_read_back(size):
    texts = list(texts_in(EncodedFrames.of_all([long(size), Beat(seq=1)]).data))
    assert texts == [long(size).model_dump_json(), Beat(seq=1).model_dump_json()]


def test_a_socket_that_falls_behind_skips_states_but_never_the_last_nor_an_answer():
    wire = RecordingWire()
    send_buffer = SendBuffer(wire, None)
    wire.full = True
    for seq in range(1, 10_000):
        send_buffer.send(numbered(seq))
        if seq == 5:
            send_buffer.send(EncodedFrames.of(long(1)))
    wire.full = False
    wire.drained()
    assert (wire.seqs(), wire.aborted) == ([1, None, 9999], False)


def test_a_socket_that_stays_behind_is_dropped():
    wire = RecordingWire()
    send_buffer = SendBuffer(wire, None)
    wire.full = True
    for _ in range(300):
        send_buffer.send(EncodedFrames.of(long(500)))
    assert (wire.aborted, send_buffer.closed, len(wire.frames)) == (True, True, 1)


async def test_a_move_overtakes_talk_that_is_on_its_way_round():
    connections = Connections()
    wires = [seated(connections) for _ in range(3 * BATCH)]
    broadcast = Broadcast(connections)
    broadcast.post(EncodedFrames.of(long(1)), "watcher")
    await asyncio.sleep(0)
    broadcast.state(2, numbered(2))
    await broadcast.drained()
    assert (wires[0].seqs(), wires[-1].seqs()) == ([None, 2], [2, None])


async def test_a_newcomer_gets_no_state_that_its_greeting_held():
    connections = Connections()
    early, late, latest = (seated(connections, seq=seq) for seq in (1, 2, 3))
    broadcast = Broadcast(connections)
    broadcast.state(2, numbered(2))
    broadcast.state(3, numbered(3))
    await broadcast.drained()
    assert (early.seqs(), late.seqs(), latest.seqs()) == ([2, 3], [3], [])


async def test_no_line_is_sent_again_when_deleting_a_game_brings_older_ones_back_into_view():
    def talk(first, last):
        said = {"person": "0" * 16, "name": "", "game": "", "seq": 1, "at": timezone.now()}
        lines = [Chat(line=line, text="", host=False, **said) for line in range(first, last + 1)]
        return Talk(lines[-RECENT_LINES:], Offers(seq=1, offers=[]))

    connections = Connections()
    wire, broadcast = seated(connections), Broadcast(connections)
    feed = ChatFeed("watcher", broadcast, talk(1, 0))
    for reading in (talk(1, 80), talk(1, 150), talk(1, 80), talk(151, 151)):
        feed.update(reading, cleared=False)
    await broadcast.drained()
    assert [frame["line"] for frame in wire.frames] == list(range(1, 152))
