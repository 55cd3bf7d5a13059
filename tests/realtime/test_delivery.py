"""Frames on their way from a room to its sockets."""

import asyncio
import json

import pytest
from django.utils import timezone

from games.protocol.frames import Beat, Chat, Error
from games.queries.chat import RECENT_LINES
from games.queries.rooms.reading import VisibleChat
from games.realtime.audience import Audience
from games.realtime.chat.feed import RoleChat
from games.realtime.transport.batches import BATCH, EncodedState
from games.realtime.transport.broadcast import MAX_WAITING_STATES, Broadcast
from games.realtime.transport.connections import Connection, Connections
from games.realtime.transport.encoding import EncodedFrames, texts_in
from games.realtime.transport.send_buffer import SendBuffer


class RecordingWriter:
    def __init__(self):
        self.frames, self.full, self.aborted = [], False, False
        self.direct_sends = 0

    def write(self, data):
        self.frames += [json.loads(text) for text in texts_in(data)]
        return not self.full

    def when_drained(self, callback):
        self.drained = callback

    def abort(self):
        self.aborted = True

    def lend_send(self, on_recall):
        if self.full:
            return None
        self.on_recall = on_recall
        return self.send

    def recall_send(self):
        vars(self).pop("on_recall", lambda: None)()

    def send(self, data):
        self.write(data)
        self.direct_sends += 1
        return len(data)

    def seqs(self):
        return [frame.get("seq") for frame in self.frames]


def numbered(seq):
    return EncodedState(seq, EncodedFrames.of(Beat(seq=seq)).data)


def long(size):
    return Error(id=None, error="stale", message="é" * size)


def connect(connections, **options):
    writer = RecordingWriter()
    connections.add(Connection(SendBuffer(writer, None), None, **options))
    return writer


@pytest.mark.parametrize("size", [0, 33, 34, 35, 36, 32_740, 40_000])
def test_frames_of_every_length_read_back(size):
    texts = list(texts_in(EncodedFrames.of_all([long(size), Beat(seq=1)]).data))
    assert texts == [long(size).model_dump_json(), Beat(seq=1).model_dump_json()]


def test_a_socket_that_falls_behind_skips_states_but_never_the_last_nor_an_answer():
    writer = RecordingWriter()
    send_buffer = SendBuffer(writer, None)
    writer.full = True
    for seq in range(1, 10_000):
        send_buffer.send(numbered(seq).frames())
        if seq == 5:
            send_buffer.send(EncodedFrames.of(long(1)))
    writer.full = False
    writer.drained()
    assert (writer.seqs(), writer.aborted) == ([1, None, 9999], False)


def test_a_socket_that_stays_behind_is_dropped():
    writer = RecordingWriter()
    send_buffer = SendBuffer(writer, None)
    writer.full = True
    for _ in range(300):
        send_buffer.send(EncodedFrames.of(long(500)))
    assert (writer.aborted, send_buffer.closed, len(writer.frames)) == (True, True, 1)


async def test_a_move_overtakes_chat_that_is_on_its_way_round():
    connections = Connections()
    writers = [connect(connections) for _ in range(3 * BATCH)]
    broadcast = Broadcast(connections)
    broadcast.post(EncodedFrames.of(long(1)), "watcher")
    await asyncio.sleep(0)
    broadcast.send_state(numbered(2))
    await broadcast.drained()
    assert (writers[0].seqs(), writers[-1].seqs()) == ([None, 2], [2, None])


def test_a_small_room_is_written_to_at_once():
    connections = Connections()
    writer, broadcast = connect(connections), Broadcast(connections)
    broadcast.send_state(numbered(2))
    broadcast.post(EncodedFrames.of(long(1)), "watcher")
    assert writer.seqs() == [2, None]


@pytest.mark.parametrize("others", [0, BATCH])
async def test_a_newcomer_gets_no_state_that_its_greeting_held(others):
    connections = Connections()
    for _ in range(others):
        connect(connections)
    early, late, latest = (connect(connections, last_sent_seq=seq) for seq in (1, 2, 3))
    broadcast = Broadcast(connections)
    broadcast.send_state(numbered(2))
    broadcast.send_state(numbered(3))
    await broadcast.drained()
    assert (early.seqs(), late.seqs(), latest.seqs()) == ([2, 3], [3], [])


async def test_a_socket_in_step_is_written_to_directly_until_it_leaves_or_is_greeted_again():
    connections = Connections()
    stays, leaves, greeted, ended, *_ = (connect(connections) for _ in range(BATCH + 1))
    _, leaving, greeting, ending, *_ = connections.all()
    broadcast = Broadcast(connections)
    for seq in (1, 2):
        broadcast.send_state(numbered(seq))
        await broadcast.drained()
    broadcast.send_state(numbered(3))
    connections.discard(leaving)
    numbered(3).send_to(greeting)
    ending.send_buffer.end()
    await broadcast.drained()
    assert (stays.seqs(), stays.direct_sends) == ([1, 2, 3], 2)
    assert (leaves.seqs(), greeted.seqs(), ended.seqs()) == ([1, 2], [1, 2, 3], [1, 2])


async def test_a_big_room_that_cannot_keep_up_skips_states_but_never_the_last():
    connections = Connections()
    crowd = [connect(connections) for _ in range(BATCH + 1)]
    broadcast = Broadcast(connections)
    for seq in range(1, 100):
        broadcast.send_state(numbered(seq))
        if seq == 2:
            await asyncio.sleep(0)
    await broadcast.drained()
    assert crowd[0].seqs() == crowd[-1].seqs() == [1, 2, *range(100 - MAX_WAITING_STATES, 100)]


def test_no_line_is_sent_again_when_deleting_a_game_brings_older_ones_back_into_view(driver):
    def chat(first, last):
        said = {"person": "0" * 16, "name": "", "game": "", "seq": 1, "at": timezone.now()}
        lines = [Chat(line=line, text="", host=False, **said) for line in range(first, last + 1)]
        return VisibleChat(lines[-RECENT_LINES:], driver.snapshot.chat["watcher"].offers)

    audience = Audience(driver.snapshot)
    writer = connect(audience.connections)
    feed = RoleChat("watcher", audience, chat(1, 0))
    for snapshot in (chat(1, 80), chat(1, 150), chat(1, 80), chat(151, 151)):
        feed.update(snapshot, cleared=False)
    assert [frame["line"] for frame in writer.frames] == list(range(1, 152))
