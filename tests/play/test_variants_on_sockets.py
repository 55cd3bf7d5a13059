"""Klondike, Spider and Pyramid on a real server."""

import pytest

from games.rules.moves import DRAW
from games.rules.registry import VARIANTS
from tests.rules.layouts import OTHER_VARIANTS, endgame, pyramid


def log(client, game):
    events = client.get(f"/api/games/{game}/events")["events"]
    return [(event["kind"], event["node"], event["steps"], event["board"]) for event in events]


@pytest.mark.parametrize("name", OTHER_VARIANTS)
def test_a_game_is_branched_won_watched_exported_and_dealt_again(server, name):
    variant, (start, line) = VARIANTS[name], endgame(name)
    player = server.player()
    code = player.create_room(variant=name, board=start.to_data())["code"]
    host, watcher = player.join(code), server.player().join(code)

    drawn = host.play("move", draw=True)
    assert drawn["board"] == variant.play(start, DRAW).board.to_data()
    assert host.play("undo")["board"] == start.to_data()
    assert host.play("redo")["board"] == drawn["board"]
    aside = next(m for m in variant.legal_moves(variant.play(start, DRAW).board) if m != line[1])
    assert host.play("move", **aside.to_data())["last"]["node"] == 2
    assert host.play("jump", node=1)["board"] == drawn["board"]
    for move in line[1:]:
        won = host.play("move", **move.to_data())
    assert (won["status"], won["score"], won["moves"]) == ("won", variant.winning_score, len(line))
    assert watcher.reach(won["seq"]) == won

    for format in ("board", "solution", "record"):
        file = player.http.get(f"/api/games/{won['game']}/export?format={format}")
        assert file.headers["Content-Type"] == "application/json"
        [copy] = player.http.post("/api/games/import", content=file.content).json()["games"]
        shown = player.get(f"/api/games/{copy['id']}")
        assert (shown["variant"], shown["status"], shown["board"]) == (name, "won", won["board"])
    assert log(player, copy["id"]) == log(player, won["game"])

    dealt = host.play("deal", deal=617)
    assert (dealt["variant"], dealt["board"]) == (name, variant.deal(617).to_data())
    assert host.play("deal", variant="freecell")["variant"] == "freecell"


def test_a_watchers_copy_is_judged_as_a_board_of_the_rooms_game(server):
    board = endgame("klondike3")[0].to_data()
    watcher = server.player().join(server.player().create_room(variant="klondike3")["code"])
    assert watcher.command("judge", board=board)["type"] == "ack"
    assert watcher.expect("judgement")["verdict"] == "winnable"
    assert watcher.command("judge", board=board, variant="pyramid")["error"] == "bad_message"


def test_a_hint_may_be_to_draw(server):
    player = server.player()
    board = pyramid("9H", stock="4C 2S").to_data()
    host = player.join(player.create_room(variant="pyramid", board=board)["code"])
    host.command("hint")
    assert host.expect("hint")["move"] == {"draw": True}


def test_only_a_card_of_the_rooms_deck_is_held(server):
    player = server.player()
    host = player.join(player.create_room(deal=1)["code"])
    assert host.command("hold", card="TS7")["error"] == "bad_message"
    host.play("deal", variant="spider1")
    assert host.command("hold", card="TS7")["type"] == "ack"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"variant": "yukon"}, "the games are freecell, klondike, "),
        ({"board": VARIANTS["klondike"].deal(1).to_data()}, "its variant: klondike or klondike3."),
        ({"variant": "spider1", "board": VARIANTS["spider2"].deal(1).to_data()}, ": spider2."),
        ({"variant": "pyramid", "board": {"pyramid": []}}, "stock: Field required"),
    ],
)
def test_a_room_is_not_opened_on_an_unknown_game_or_another_games_board(server, body, message):
    answer = server.player().http.post("/api/rooms", json=body)
    assert (answer.status_code, answer.json()["error"]) == (400, "bad_message")
    assert message in answer.json()["message"]
