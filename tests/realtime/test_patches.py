"""What a page makes of its patches is what a program is sent whole."""

import json
import random

from pydantic import RootModel

from games.protocol.frames import RaceBoard, RaceVerdict
from games.realtime.transport.encoding import EncodedFrames, texts_in
from games.realtime.transport.patches import MAX_KEYS
from games.realtime.transport.send_buffer import SendBuffer
from tests.support.javascript import ask_javascript

PIECES = ["", ",", ":", '"', "\\", "\n", "a,b:c", "🂡", "é", "7D", 0, 12, None, [], {}]
PERSON = "0" * 16


class Wire:
    """Is the writer of a socket that takes patches."""

    def __init__(self):
        self.texts, self.full, self.drained = [], False, None
        self.buffer = SendBuffer(self, None)
        self.buffer.use_patches()

    def write(self, data):
        self.texts += texts_in(data)
        return not self.full

    def when_drained(self, callback):
        self.drained = callback

    def drain(self):
        self.full, drained, self.drained = False, self.drained, None
        if drained:
            drained()

    def as_a_page_reads_it(self):
        return ask_javascript("read-frames.js", self.texts)


def test_whatever_a_slow_socket_skips_it_reads_only_frames_that_were_sent_and_each_tables_last():
    chance, wire = random.Random(0), Wire()
    sent, tables = [], {}
    for number in range(3000):
        # Late in the run there are more tables than a socket remembers.
        person = str(chance.randrange(3 if number < 2000 else 2 * MAX_KEYS))
        values = list(tables[person]["state"]) if person in tables else chance.choices(PIECES, k=60)
        for _ in range(chance.randrange(4)):
            start = chance.randrange(len(values) + 1)
            taken = values[start : start + chance.randrange(6)]
            del values[start : start + len(taken)]
            at = chance.randrange(len(values) + 1)
            values[at:at] = chance.choice([taken, chance.choices(PIECES, k=3)])
        frame = {"type": "race_board", "person": person, "number": number, "state": values}
        sent.append(frame)
        tables[person] = frame
        encoded = EncodedFrames.of(RootModel(frame), f"race_board.{person}")
        wire.buffer.send(EncodedFrames.joined([encoded]))
        wire.full |= chance.random() < 0.05
        if chance.random() < 0.1:
            wire.drain()
    wire.drain()

    read = wire.as_a_page_reads_it()
    assert read == [sent[frame["number"]] for frame in read]
    assert {frame["person"]: frame for frame in read} == tables
    patches = sum(json.loads(text)["type"] == "patch" for text in wire.texts)
    assert 1000 < patches < len(read) < len(sent)


def test_a_move_takes_under_half_of_its_board(driver):
    wire, boards = Wire(), []
    for move in (None, ("6S", "a")):
        if move:
            driver.move(*move)
        boards.append(RaceBoard(race="r" * 16, person=PERSON, state=driver.snapshot.state))
        wire.buffer.send(EncodedFrames.of(boards[-1], f"race_board.{PERSON}"))
    assert wire.as_a_page_reads_it() == [board.model_dump(mode="json") for board in boards]
    assert len(wire.texts[1]) < len(wire.texts[0]) / 2


def test_a_verdict_is_left_out_only_if_the_socket_has_been_sent_the_same():
    wire = Wire()
    for seq, verdict in enumerate(["winnable", "winnable", "unknown", "lost", "lost"]):
        wire.full = seq >= 2
        frame = RaceVerdict(race="r" * 16, person=PERSON, seq=seq, verdict=verdict)
        wire.buffer.send(EncodedFrames.of(frame, f"race_verdict.{PERSON}", verdict))
    wire.drain()
    assert [frame["seq"] for frame in wire.as_a_page_reads_it()] == [0, 2, 4]
