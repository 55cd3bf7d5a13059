"""Import and export through a real server, whose child processes do the reading and writing."""

import pytest

from games.notation import read_board, write_record
from games.rules import Board, deal
from games.workers.pool import LARGE_IMPORTS
from tests.notation.games import COLUMNS_OF_DEAL_1, ENDGAME, ENDGAME_WIN, read_all, wander


def upload(client, file, **query):
    return client.http.post("/api/games/import", content=file, params=query)


def imported(client, file, **query):
    response = upload(client, file, **query)
    assert response.status_code == 200, response.text
    return response.json()["games"]


def export(client, game, **query):
    return client.http.get(f"/api/games/{game}/export", params=query)


def log(client, game):
    return client.get(f"/api/games/{game}/events?limit=2000")["events"]


@pytest.fixture
def played(server):
    """A host, and their game with autoplay, a card back from home, and an abandoned line."""
    host = server.player("Exporting Ann")
    room = host.create_room(deal=1)
    socket = host.join(room["code"])
    socket.move("6S", "a")
    socket.play("undo")
    socket.play("redo")
    socket.play("jump", node=0)
    socket.move("3D", "a", clock=40)
    socket.move("2C", "b", autoplay=True)
    state = socket.move("AS", "3")
    return host, room, state


def test_each_game_of_a_catalog_has_its_own_result(server):
    host = server.player()
    first, bad, won = imported(host, "#1\n6a 6b\n#2\n2h\n\n" + ENDGAME + ENDGAME_WIN)

    assert (first["deal"], first["status"], first["format"]) == (1, "unfinished", "solution")
    assert first["url"] == f"{server.url}/g/{first['id']}/"
    assert bad == {"deal": 2, "error": "illegal_move", "message": bad["message"]}
    assert bad["message"].startswith("Move 1, `2h`")
    shown = host.get(f"/api/games/{won['id']}")
    assert (shown["deal"], shown["status"], shown["score"]) == (None, "won", 520)
    assert (shown["imported"], shown["mine"]) == (True, True)
    assert len(host.get("/api/games/export")["games"]) == 2


def test_a_record_comes_back_with_every_event_branch_and_time(server, played):
    host, room, state = played
    record = export(server.client(), state["game"], format="record")
    [copy] = imported(server.player(), record.content)

    assert log(host, copy["id"]) == log(host, state["game"])
    assert export(host, copy["id"]).text == record.text
    assert "attachment" in record.headers["Content-Disposition"]
    for private in (host.token, room["code"], host.get("/api/me")["person"], "Exporting Ann"):
        assert private not in record.text


def test_a_long_record_keeps_its_clock_advice_and_assistance(server):
    original = wander(4, 700)
    record = "".join(write_record([original]))
    [game] = imported(server.player(), record)
    shown = server.client().get(f"/api/games/{game['id']}")

    assert export(server.client(), game["id"]).text == record
    assert (shown["assisted"], shown["advised"]) == (original.assisted, True)
    assert shown["clock"] == original.events[-1].clock


def test_a_solution_is_the_final_line_and_leads_to_the_same_position(server, played):
    host, _, state = played
    solution = export(host, state["game"], format="solution").text
    [copy] = imported(host, solution)

    assert solution.splitlines()[1] == "6a 6b 6h 6h bh hs3"
    assert host.get(f"/api/games/{copy['id']}")["board"] == state["board"]


def test_any_position_is_exported_as_a_board(played):
    host, _, state = played

    def board(**query):
        return read_board(export(host, state["game"], format="board", **query).content)

    assert board() == Board.from_data(state["board"])
    assert board(at=1) == deal(1)
    assert board(at=2).cells == ("6S", None, None, None)
    assert export(host, state["game"], format="board", at=99).status_code == 404


@pytest.mark.parametrize("format", ["record", "solution"])
def test_all_of_my_games_and_nobody_elses_go_in_one_file(server, format):
    host = server.player()
    imported(host, "#3\n\n" + "#4\n1a\n")
    imported(host, ENDGAME + ENDGAME_WIN)
    imported(server.player(), "#5\n1a")
    file = host.http.get("/api/games/export", params={"format": format}).content

    assert [game.log.deal for game in read_all(file)] == [3, 4, None]
    assert server.http.get("/api/games/export").status_code == 403


def test_a_caller_with_no_identity_gets_a_token_that_owns_the_games(server):
    answer = upload(server.client(), COLUMNS_OF_DEAL_1.encode("utf-16")).json()
    path = f"/api/games/{answer['games'][0]['id']}"
    assert server.client(answer["token"]).get(path)["mine"]


def test_the_deal_may_be_given_beside_the_file_as_people_type_it(server):
    assert imported(server.player(), "1a", deal="#11,982")[0]["deal"] == 11982
    assert upload(server.player(), "1a", deal="0").json()["error"] == "bad_message"


@pytest.mark.parametrize(
    ("file", "status", "error"),
    [
        (b"", 400, "bad_message"),
        (b"\x89PNG\r\n", 400, "bad_message"),
        (b"#1\n1a\n" * 2001, 400, "limit_reached"),
        (b"#1\n1a\n" + b" " * 10 * 2**20, 413, "limit_reached"),
    ],
    ids=["empty", "picture", "too many games", "too large"],
)
def test_a_file_that_is_refused_whole_stores_nothing(server, file, status, error):
    host = server.player()
    response = upload(host, file)
    assert (response.status_code, response.json()["error"]) == (status, error)
    assert host.get("/api/games/export")["games"] == []


def test_games_cross_to_postgresql_unchanged_and_imports_have_a_quota(start_server, postgres_url):
    limits = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_IMPORTS_PER_HOUR": "1"}
    host = start_server(env={"DATABASE_URL": postgres_url, **limits}).player()
    record = "".join(write_record([wander(1, 600), wander(2, 1)]))
    imported(host, record)

    assert host.http.get("/api/games/export").text == record
    assert upload(host, record).json()["error"] == "rate_limited"


def test_a_third_large_import_is_refused_at_once_and_a_small_one_does_not_wait(
    transactional_db, client
):
    def answer(file):
        return client.post("/api/games/import", file, content_type="text/plain")

    large = "#1\n1a" + "\n" * 40_000
    with LARGE_IMPORTS._requests, LARGE_IMPORTS._requests, LARGE_IMPORTS._at_work:
        assert answer(large).json()["error"] == "rate_limited"
        assert answer("#1\n1a").json()["games"][0]["moves"] == 1
    assert answer(large).json()["games"][0]["moves"] == 1
