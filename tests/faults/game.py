"""A long game whose every command and board is known beforehand."""

import json
from itertools import islice

from benchmarks.fanout.script import DEAL, scripted_events


class KnownGame:
    """A command's id is the seq that it should make."""

    def __init__(self, player, events, **room):
        opened = player.create_room(deal=DEAL, **room)
        self.code, self.id = opened["code"], opened["state"]["game"]
        script = list(islice(scripted_events(), events))
        self.commands = {event.seq: json.loads(event.command) for event in script}
        self.boards = {event.seq: json.loads(event.state)["board"] for event in script}
        self.boards[1] = opened["state"]["board"]
        self.last_seq = script[-1].seq

    def send(self, host, first, last):
        for seq in range(first, last + 1):
            host.send(self.commands[seq])

    def answer(self, host, seq):
        self.send(host, seq, seq)
        return host.expect(("ack", "error"), id=str(seq))

    def play(self, host, first, last):
        for seq in range(first, last + 1):
            assert self.answer(host, seq) == ack(seq)

    def saved_seq(self, client):
        """Checks that the log is the script so far, with nothing missing and nothing twice."""
        page = client.get(f"/api/games/{self.id}/events?limit=2000")
        log = [(event["seq"], event["board"]) for event in page["events"]]
        assert log == [(seq, self.boards[seq]) for seq in range(1, len(log) + 1)]
        return len(log)

    def check_states(self, socket):
        """The socket was shown only boards that were played, and never went back."""
        states = socket.seen("state")
        assert [state["seq"] for state in states] == sorted({state["seq"] for state in states})
        assert all(state["board"] == self.boards[state["seq"]] for state in states)


def ack(seq):
    return {"type": "ack", "id": str(seq), "seq": seq}


def acknowledged(host):
    """The highest seq that a host whose socket has ended was told is saved."""
    host.expect_close()
    return max(answer["seq"] for answer in host.seen("ack"))
