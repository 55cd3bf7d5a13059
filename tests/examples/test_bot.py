import re
import subprocess
import sys

from tests.support.processes import ROOT, clean_environment


def test_the_example_bot_hosts_a_game_and_wins_it(server):
    command = [sys.executable, ROOT / "examples/bot.py", server.url, "--deal=617", "--pause=0"]
    env = clean_environment() | {"PYTHONPATH": str(ROOT), "no_proxy": "*"}
    result = subprocess.run(command, env=env, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr
    game = server.client().get(f"/api/games/{re.search('/g/(.+)/', result.stdout)[1]}")
    assert (game["deal"], game["status"], game["host"]["name"]) == (617, "won", "Bot")
