import json
import re
import subprocess
import sys
import time

from examples import bot
from tests.races.contest import Contest
from tests.support.processes import ROOT, clean_environment
from tests.support.waiting import PATIENCE, wait_until

BOT = [sys.executable, ROOT / "examples/bot.py", "--pause=0"]
ENV = clean_environment() | {"PYTHONPATH": str(ROOT), "no_proxy": "*"}


def test_the_example_bot_hosts_a_game_and_wins_it(server):
    command = [*BOT, server.url, "--deal=617"]
    result = subprocess.run(command, env=ENV, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr
    game = server.client().get(f"/api/games/{re.search('/g/(.+)/', result.stdout)[1]}")
    assert (game["deal"], game["status"], game["host"]["name"]) == (617, "won", "Bot")


class AcksLast:
    """A socket on which each `ack` is overtaken by the next State."""

    def __init__(self, connection):
        self.send = connection.send
        self._messages = self._reordered(connection)

    def recv(self):
        return next(self._messages)

    def _reordered(self, connection):
        acks, deadline = [], time.monotonic() + PATIENCE
        while True:
            message = connection.recv(deadline - time.monotonic())
            if (type := json.loads(message)["type"]) == "ack":
                acks.append(message)
                continue
            yield message
            while type == "state" and acks:
                yield acks.pop(0)


def test_the_example_bot_wins_when_each_state_comes_before_its_ack(server):
    host = server.player()
    socket = host.connect(host.create_room(deal=617)["code"])
    assert bot.win(AcksLast(socket.connection), pause=0)["status"] == "won"


def test_the_example_bot_enters_a_race_and_wins_it(server):
    race = Contest(server, "Ann")
    with subprocess.Popen([*BOT, server.url, "--race", race.code], env=ENV) as process:
        try:
            wait_until(lambda: len(race.results("name")) == 2, "the bot to join")
            race.post(race.host, "start")
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
    assert race.results("name", "status") == [("Bot", "won"), ("Ann", "racing")]
