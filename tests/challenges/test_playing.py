import csv
import io
import time

from tests.challenges.match import LAST_CARD, Match, from_now
from tests.races.contest import TWO_HOME, person, refusal
from tests.support.scripts import play_script
from tests.support.waiting import wait_until


def test_points_add_up_over_rounds_and_follow_each_move(server):
    match = Match(server, {"deal": 1}, {"board": LAST_CARD})
    ann, bo, cy = map(server.player, ["Ann", "Bo", "Cy"])
    match.play(ann, TWO_HOME)
    match.play(bo)
    assert match.grid() == [("Ann", 1, 1, [1, None]), ("Bo", 2, 0, [0, None])]
    table = match.start(cy)
    assert match.grid()[0] == ("Ann", 1, 2, [2, None])
    play_script(table, TWO_HOME)
    assert match.results("name", "status", "score", "place", "points") == [
        ("Ann", "out", 20, 1, 1),
        ("Cy", "racing", 20, 1, 1),
        ("Bo", "out", 0, 3, 0),
    ]
    match.start(bo, 2).move("KS", "h")
    assert match.grid() == [
        ("Ann", 1, 1, [1, None]),
        ("Bo", 1, 1, [0, 1]),
        ("Cy", 1, 1, [1, None]),
    ]


def test_each_time_runs_from_that_persons_own_start(server):
    match, slow, quick = Match(server, {"board": LAST_CARD}), server.player(), server.player()
    slow_table, before = match.start(slow), time.monotonic()
    won = match.start(quick).move("KS", "h")
    taken = 1000 * (time.monotonic() - before)
    slow_table.move("KS", "h")
    [(first, quick_time, points), (_, slow_time, _)] = match.results("person", "time", "points")
    assert (first, points, quick_time) == (person(quick), 2, won["clock"])
    assert quick_time <= taken <= slow_time + 1
    match.leave(quick)
    assert match.results("status", "time")[0] == ("won", quick_time)


def test_a_round_is_played_once_at_one_table_on_any_device(server):
    match, ann = Match(server, {"deal": 1}), server.player()
    code = match.table(ann)
    phone = ann.another_device()
    assert match.table(phone) == code
    table = phone.join(code)
    game = table.move("6S", "a")["game"]
    for command in ("deal", "hint", "rescue"):
        assert table.command(command)["error"] == "forbidden"
    assert refusal(ann, "DELETE", f"/api/games/{game}") == (403, "forbidden")
    assert refusal(ann, "GET", f"/api/games/{game}/review") == (403, "forbidden")
    assert refusal(ann, "POST", "/api/analysis", {"board": LAST_CARD}) == (403, "forbidden")
    match.leave(ann)
    assert match.table(ann) == code
    assert table.command("undo")["error"] == "game_over"
    assert code not in match.owner.http.get(match.path).text

    ann.call("DELETE", f"/api/games/{game}")
    assert match.results("moves", "game") == [(1, None)]
    assert refusal(ann, "POST", f"{match.path}/rounds/1/start") == (409, "game_over")


def test_random_cards_are_hidden_even_from_the_owner_until_their_attempt_is_over(server):
    match, ann = Match(server, {}, {"difficulty": "easy"}), server.player()
    assert [each["deal"] for each in match.made["rounds"]] == [None, None]
    game = match.play(ann)
    deal = match.round(ann)["deal"]
    assert deal == ann.get(f"/api/games/{game}")["deal"]
    assert match.round(ann, 2)["deal"] is None
    own = match.start(match.owner).state["game"]
    assert match.round(match.owner)["deal"] is None
    assert match.results("game") == [(None,), (own,)]
    assert refusal(match.owner, "GET", f"/api/games/{game}") == (403, "forbidden")
    assert game not in server.http.get(f"/deals/{deal}/").text
    assert match.owner.http.post("/host/", data={"game": game}).status_code == 403
    # Someone who is done can watch a game as it is played.
    assert len(ann.get(f"{match.path}/rounds/1/tables")["tables"]) == 2
    match.leave(match.owner)
    assert match.round(match.owner)["deal"] == deal
    assert match.results("game") == [(game,), (own,)]


def test_a_closed_round_is_open_to_all_but_those_who_are_still_playing_it(server):
    ann, bo, late = server.player(), server.player(), server.player()
    match = Match(server, {"board": LAST_CARD, "closes_at": from_now(seconds=3)})
    match.table(ann), match.table(bo)
    assert match.round(late)["board"] is None
    game = match.play(ann, "KSh")
    wait_until(lambda: match.round(late)["closed"])
    assert match.round(late)["board"] == LAST_CARD
    assert server.client().get(f"/api/games/{game}")["status"] == "won"
    assert refusal(late, "POST", f"{match.path}/rounds/1/start") == (409, "game_over")
    assert refusal(bo, "GET", f"/api/games/{game}") == (403, "forbidden")
    assert match.start(bo).move("KS", "h")["status"] == "won"


def test_a_removed_entrant_counts_for_nothing_until_they_are_let_back_in(server):
    match, ann, bo = Match(server, {"deal": 1}, {}), server.player("Ann"), server.player("Bo")
    match.play(ann, TWO_HOME)
    match.play(bo)
    table, before = match.start(bo, 2), match.grid()
    match.remove(bo)
    assert match.grid() == [("Ann", 1, 0, [0, None])]
    assert table.command("undo")["error"] == "game_over"
    assert refusal(bo, "POST", f"{match.path}/rounds/2/start") == (403, "forbidden")
    assert [len(each.get(match.path)["removed"]) for each in (match.owner, bo, ann)] == [1, 1, 0]
    match.remove(bo, removed=False)
    assert match.grid() == before


def test_ones_challenges_count_the_rounds_that_are_left_to_play(server):
    match, ann = Match(server, {}, {}, {"closes_at": from_now(days=-1)}), server.player()

    def left():
        return [each["to_play"] for each in ann.get("/api/me/challenges")["challenges"]]

    assert left() == []
    match.table(ann)
    assert left() == [2]
    match.leave(ann)
    match.play(ann, number=2)
    assert left() == [0]
    match.add()
    assert left() == [1]


def test_an_unchanged_challenge_is_not_sent_again(server):
    match, ann = Match(server, {}), server.player()
    known = {"If-None-Match": ann.http.get(match.path).headers["ETag"]}
    assert ann.http.get(match.path, headers=known).status_code == 304
    match.table(server.player())
    assert ann.http.get(match.path, headers=known).status_code == 200


def test_the_spreadsheet_holds_names_as_text(server):
    match = Match(server, {"board": LAST_CARD, "title": "@home"}, {})
    match.play(server.player('=1+1,"x"'), "KSh")
    match.play(renamed := server.player())
    renamed.call("PATCH", "/api/me", {"name": "李"})
    file = match.owner.http.get(f"{match.path}/standings.csv").content
    assert file.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(file.decode("utf-8-sig")))) == [
        ["Place", "Name", "Points", "'@home", "Round 2"],
        ["1", '\'=1+1,"x"', "2", "2", ""],
        ["2", "李", "0", "0", ""],
    ]


def test_deleting_a_challenge_ends_its_attempts_and_leaves_the_games(server):
    match, ann = Match(server, {"deal": 1}), server.player()
    table = match.start(ann)
    game = table.move("6S", "a")["game"]
    match.owner.call("DELETE", match.path)
    assert refusal(ann, "GET", match.path) == (404, "not_found")
    assert table.expect_close() == 4504
    assert server.client().get(f"/api/games/{game}")["status"] == "unfinished"
    assert [each["id"] for each in ann.get("/api/me/games")["games"]] == [game]
