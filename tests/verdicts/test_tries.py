"""Trying another move in place of a losing one."""

import pytest

from tests.support.scripts import DEAL_1_DEAD_END, host_game
from tests.support.waiting import wait_until

LOSING = {"card": "6H", "to": "d"}


def reviewed_game(server, player):
    """A game in play whose fourth move lost it, and the winning line from before that."""
    socket = host_game(player, DEAL_1_DEAD_END)
    path, stranger = f"/api/games/{socket.state['game']}", server.client()
    wait_until(lambda: stranger.get(f"{path}/review")["done"])
    [turn] = stranger.get(f"{path}/review")["turns"]
    return socket, path, turn["line"]


def attempt(client, path, move, node=3):
    return client.http.post(f"{path}/tries", json={"node": node, "move": move}).json()


def test_the_solver_judges_a_move_only_where_the_game_turned(server):
    _, path, line = reviewed_game(server, server.player())
    anyone = server.player()
    assert attempt(anyone, path, line[0]) == {"verdict": "winnable"}
    assert attempt(anyone, path, LOSING) == {"verdict": "lost"}
    another = {"card": "8S", "to": "d"}
    assert another != line[0]
    assert attempt(anyone, path, another) == {"verdict": "winnable"}
    assert attempt(anyone, path, {"card": "6H", "to": "a"})["error"] == "illegal_move"
    assert attempt(anyone, path, {"card": "6S", "to": "a"}, node=0)["error"] == "bad_message"
    assert not anyone.get(path)["assisted"]


@pytest.mark.parametrize("node", [0, 3])
def test_a_try_at_ones_own_game_in_play_is_assistance_even_if_it_is_refused(server, node):
    player = server.player()
    _, path, _ = reviewed_game(server, player)
    attempt(player, path, LOSING, node)
    assert player.get(path)["assisted"]


def test_with_verdicts_off_nobody_else_may_try(server):
    player = server.player()
    socket, path, _ = reviewed_game(server, player)
    player.call("PATCH", f"/api/rooms/{socket.hello['room']['code']}", {"verdicts": False})
    assert attempt(server.player(), path, LOSING)["error"] == "forbidden"


def test_a_player_lists_only_their_own_games(server):
    player = server.player()
    own = host_game(player, "6Sa").state["game"]
    host_game(server.player(), "6Sa")
    assert [game["id"] for game in player.get("/api/me/games")["games"]] == [own]
