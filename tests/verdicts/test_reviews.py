from games.rules import Board, Move, deal
from tests.solver.boards import wins
from tests.verdicts.solver_watch import (
    COUNTED,
    INTO_THE_CELLS,
    finished_review,
    solved,
    solvers_of,
    verdict_at,
)


def test_a_review_names_the_losing_move_of_each_branch_with_a_line_that_wins(room):
    states = [room.host.move(*move) for move in INTO_THE_CELLS]
    room.host.play("undo")
    room.host.move("8D", "d")
    room.host.play("undo")
    room.host.move(*INTO_THE_CELLS[3])

    review = finished_review(room.server.client(), states[0]["game"])
    assert list(review["verdicts"].values()) == ["winnable"] * 4 + ["lost"] * 2
    assert (review["judged"], review["total"]) == (6, 6)
    assert review["losing_moves"] == [5, 7, 9]
    places = [(turn["seq"], turn["earliest_seq"], turn["node"]) for turn in review["turns"]]
    assert places == [(5, 5, 3), (7, 7, 3)]
    line = [Move(**move) for move in review["turns"][0]["line"]]
    assert wins(Board.from_data(states[2]["board"]), line)


def test_only_the_hosts_own_look_at_a_game_in_play_marks_it(room):
    left = room.host.move("6S", "a")["game"]
    playing = room.host.play("deal", deal=2)["game"]
    finished_review(room.player, left)
    finished_review(room.server.player("Wanda"), playing)
    assert not [
        game for game in (left, playing) if room.player.get(f"/api/games/{game}")["assisted"]
    ]

    assert room.player.get(f"/api/games/{playing}/review")["done"]
    assert room.player.get(f"/api/games/{playing}")["assisted"]


def test_with_verdicts_off_only_the_host_can_review_the_game_in_play(room):
    game = room.host.move("6S", "a")["game"]
    finished_review(room.server.client(), game)
    room.configure(verdicts=False)
    for stranger in (room.server.client(), room.server.player("Wanda")):
        refused = stranger.http.get(f"/api/games/{game}/review")
        assert (refused.status_code, refused.json()["error"]) == (403, "forbidden")
        assert "verdicts off" in refused.json()["message"]
    assert finished_review(room.player, game)["verdicts"]["1"] == "winnable"

    room.host.play("deal", deal=2)
    assert finished_review(room.server.client(), game)["verdicts"]["1"] == "winnable"


def test_a_review_extends_when_the_game_has_grown(room):
    reader, game = room.server.client(), room.host.state["game"]
    assert finished_review(reader, game)["verdicts"] == {"0": "winnable"}
    for move in INTO_THE_CELLS:
        room.host.move(*move)
    assert finished_review(reader, game)["losing_moves"] == [5]


def test_an_imported_game_can_be_reviewed_and_an_unknown_one_cannot(server):
    player = server.player()
    [game] = player.http.post("/api/games/import", content="#1\n1a 2b 3c 4d").json()["games"]
    assert finished_review(player, game["id"])["losing_moves"] == [5]
    assert not player.get(f"/api/games/{game['id']}")["assisted"]
    assert player.http.get("/api/games/nothing/review").status_code == 404


def test_reviews_are_stored_outlive_a_crash_and_only_starting_one_is_limited(
    start_server, host_room
):
    limits = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_REVIEWS_PER_HOUR": "1"}
    server = start_server(env=COUNTED | limits)
    room, other = host_room(server), host_room(server)
    verdict_at(room.watcher(), 1)
    room.configure(verdicts=False)
    [solver] = solvers_of(server)
    solver.suspend()
    for move in INTO_THE_CELLS:
        game = room.host.move(*move)["game"]

    polls = [room.player.http.get(f"/api/games/{game}/review").json() for _ in range(3)]
    assert [poll["total"] for poll in polls] == [5] * 3
    assert not polls[0]["done"]
    refused = other.player.http.get(f"/api/games/{other.host.state['game']}/review")
    assert (refused.status_code, refused.json()["error"]) == (429, "rate_limited")
    assert not other.player.get(f"/api/games/{other.host.state['game']}")["assisted"]

    server.kill()
    server.start()
    room.configure(verdicts=True)
    review = finished_review(server.client(), game)
    assert review["losing_moves"] == [5]
    server.restart()
    assert server.client().get(f"/api/games/{game}/review") == review
    assert solved(server) == 0


def test_a_long_game_is_reviewed_to_its_end(server):
    player = server.player()
    file = "#1\n1a " + "ab ba " * 160 + "2b 3c 4d"
    [game] = player.http.post("/api/games/import", content=file).json()["games"]
    review = finished_review(player, game["id"])
    assert (review["judged"], review["losing_moves"]) == (325, [325])


def test_a_review_counts_the_choices_and_finds_the_detours_and_a_better_win(server):
    player = server.player()
    [game] = player.http.post("/api/games/import", content="#1\n1a ab 2a 3c 4d").json()["games"]
    review = finished_review(player, game["id"])
    # The last position has no move at all.
    assert (review["progress"], list(review["choices"])) == (1, list("01234"))
    assert review["choices"]["0"] == {"safe": 8, "losing": 0, "unknown": 0}
    assert review["choices"]["4"]["losing"] > 0
    assert review["detours"] == [{"from": 1, "to": 2, "moves": []}]
    assert wins(deal(1), [Move(**move) for move in review["best"]])


def test_a_deal_that_cannot_be_won_has_no_best_line(server, host_room):
    room = host_room(server, deal=781948)
    assert finished_review(room.player, room.host.state["game"])["best"] is None
