import re
import subprocess
import sys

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


def test_the_example_bot_enters_a_race_and_wins_it(server):
    race = Contest(server, "Ann")
    with subprocess.Popen([*BOT, server.url, "--race", race.code], env=ENV) as bot:
        try:
            wait_until(lambda: len(race.results("name")) == 2, "the bot to join")
            race.post(race.host, "start")
            assert bot.wait(PATIENCE) == 0
        finally:
            bot.kill()
    assert race.results("name", "status") == [("Bot", "won"), ("Ann", "racing")]
