"""What a race's room is sent, and what is kept from those who are still racing."""

import json
from datetime import UTC, datetime

from tests.races.contest import QUICK_RACES, TWO_HOME, Contest, is_board, person, refusal, results
from tests.rooms.test_pages import opening
from tests.support.scripts import DEAL_1_DEAD_END, DEAL_1_WIN, play_script

KEPT_FROM_RACERS = {
    "choices",
    "choice_history",
    "race_board",
    "race_verdict",
    "verdict",
    "strip",
    "marks",
    "reactions",
} | {
    "chat",
    "suggestion",
    "offers",
}


def test_watchers_the_overlay_and_a_host_who_does_not_race_get_each_change_of_each_table(server):
    race = Contest(server, "Ann", "Bo")
    sockets = [race.host.join(race.code), server.client().join(race.code)]
    sockets.append(server.client().join(race.code, query="?view=board"))
    race.start()
    ann = race.racers[0]
    last = play_script(race.table(ann), TWO_HOME)
    for socket in sockets:
        socket.expect("race_board", is_board(last), race=race.opened["id"], person=person(ann))
        socket.expect("race", lambda frame: results(frame, "score") == [(20,), (0,)], table=None)
        boards = [frame["state"] for frame in socket.seen("race_board")]
        assert [state["seq"] for state in boards if state["game"] == last["game"]] == [
            1,
            2,
            3,
            4,
            5,
        ]
        assert len(boards) == 6
        assert [state["seq"] for state in socket.seen("state")] == [1]


def test_a_late_watcher_gets_the_race_and_every_table_with_its_verdict(server):
    race = Contest(server, "Ann", "Bo").start()
    ann, bo = race.racers
    stuck = play_script(race.table(ann), DEAL_1_DEAD_END)
    for _ in range(2):
        watcher = server.client().join(race.code)
        watcher.expect("race", status="running", deal=1)
        watcher.expect("race_board", is_board(stuck), person=person(ann))
        watcher.expect("race_board", person=person(bo))
        watcher.expect("race_verdict", person=person(ann), seq=stuck["seq"], verdict="lost")
        watcher.expect("race_verdict", person=person(bo), seq=1, verdict="winnable")
    race.host.call("PATCH", f"/api/rooms/{race.code}", {"verdicts": False})
    watcher.expect("room", lambda frame: not frame["room"]["verdicts"])
    newcomer = server.client().join(race.code)
    newcomer.command("ping")
    assert (len(newcomer.seen("race_board")), newcomer.seen("race_verdict")) == (2, [])


def test_race_frames_come_at_most_four_times_a_second(server):
    race = Contest(server, "Ann", "Bo").start()
    table, began = race.table(race.racers[0]), datetime.now(UTC)
    watcher = server.client().join(race.code)
    play_script(table, DEAL_1_WIN)
    watcher.expect("race", lambda frame: frame["racers"][0]["status"] == "won")
    seconds = (datetime.now(UTC) - began).total_seconds()
    # One frame is the greeting, and one may come at the very beginning.
    assert len(watcher.seen("race")) <= 2 + 4 * seconds


def test_a_racer_gets_no_board_verdict_or_talk_until_they_finish_and_then_gets_it_all(server):
    race = Contest(server, "Ann", "Bo")
    ann, bo = race.racers
    racers = [ann, race.enter(race.host)]
    early = [racer.join(race.code) for racer in racers]
    race.start()
    for socket in early:
        socket.expect("race", status="running")
        socket.frames.clear()
    watcher = server.player("Wu").join(race.code)
    watcher.command("chat", text="Free the aces")
    watcher.command("react", reaction="wow")
    line = [{"card": watcher.state["board"]["columns"][0][-1], "to": "a"}]
    assert watcher.command("suggest", moves=line)["type"] == "ack"
    last = play_script(race.table(bo), TWO_HOME)
    watcher.expect("race_verdict", person=person(bo), seq=last["seq"])
    late = ann.join(race.code)
    bos_table = bo.get(race.path)["table"]

    for socket in (*early, late):
        frame = socket.expect("race", lambda frame: frame["racers"][0]["score"] == 20)
        socket.command("ping")
        assert sum(game is not None for (game,) in results(frame, "game")) == 1
        assert not KEPT_FROM_RACERS & {frame["type"] for frame in socket.frames}
        assert not any(secret in json.dumps(socket.frames) for secret in (last["game"], bos_table))
    assert bos_table not in json.dumps(watcher.frames)
    assert early[0].command("judge", board=last["board"])["error"] == "forbidden"

    play_script(race.table(ann), DEAL_1_WIN)
    race.post(race.host, "leave")
    for socket in (*early, late):
        socket.expect("race_board", is_board(last), person=person(bo))
        socket.expect("race_verdict", person=person(bo), seq=last["seq"])
        socket.expect("chat", text="Free the aces")
        socket.expect("race", lambda frame: (last["game"],) in results(frame, "game"))


def test_no_route_gives_a_racer_the_other_games_the_talk_or_a_review(server):
    race = Contest(server, "Ann", "Bo").start()
    ann = race.racers[0]
    watcher = server.player("Wu").join(race.code)
    watcher.command("chat", text="Free the aces")
    own, other = race.game_of("Ann"), race.game_of("Bo")
    of_a_game = ["/api/games/{}", "/api/games/{}/events", "/api/games/{}/export", "/g/{}/"]
    chats = [f"/api/rooms/{race.code}/chat", f"/api/games/{watcher.state['game']}/chat"]

    race.host.call("PATCH", f"/api/games/{watcher.state['game']}", {"share_chat": True})

    assert results(ann.get(race.path), "game") == [(own,), (None,)]
    assert other not in ann.http.get(f"/api/rooms/{race.code}/games").text
    for path in (*of_a_game, "/g/{}/board.png", "/g/{}/embed/"):
        assert ann.http.get(path.format(other)).status_code == 403
    for game in (own, other):
        assert refusal(ann, "GET", f"/api/games/{game}/review") == (403, "forbidden")
    assert [ann.get(path)["lines"] for path in chats] == [[], []]

    race.post(ann, "leave")
    assert all(ann.http.get(path.format(other)).is_success for path in of_a_game)
    assert [len(ann.get(path)["lines"]) for path in chats] == [1, 1]


def test_nothing_gives_the_deal_away_during_the_countdown(start_server):
    server = start_server(env={"FREECELL_LIMIT_RACE_COUNTDOWN_MILLISECONDS": "3600000"})
    race, deal = Contest(server, "Ann", "Bo", deal=8_123_456_789), "8123456789"
    ann, bo = race.racers
    early = server.client().join(race.code)
    race.post(race.host, "start")
    early.expect("race", status="countdown")
    for socket in (early, ann.join(race.code), server.client().join(race.code)):
        socket.command("ping")
        assert deal not in json.dumps(socket.frames)
    shown = ann.get(race.path)
    assert (shown["deal"], shown["table"], results(shown, "game")) == (None, None, [(None,)] * 2)
    pages = ["/games/", "/api/games/export", f"/r/{race.code}/", f"/api/rooms/{race.code}/games"]
    for path in (*pages, f"/races/{shown['id']}/"):
        answer = ann.http.get(path)
        assert answer.is_success, path
        assert deal not in answer.text.replace(",", "")
    assert "/g/" not in ann.http.get(f"/deals/{deal}/").text

    assert results(race.post(bo, "leave"), "name") == [("Ann",)]
    called_off = race.post(race.host, "end")
    assert (called_off["status"], called_off["deal"], called_off["starts_at"]) == (
        "over",
        None,
        None,
    )
    assert "Verified 1 game." in server.run("verify_games").stdout


def test_a_racers_new_name_is_shown(server):
    race = Contest(server, "Ann")
    watcher = server.client().join(race.code)
    race.racers[0].join(race.code).command("rename", name="Anna")
    watcher.expect("race", lambda frame: results(frame, "name") == [("Anna",)])


def test_watchers_see_a_race_end_however_soon_the_host_goes_on(server):
    race = Contest(server, "Ann").start()
    host, watcher = race.host.join(race.code), server.client().join(race.code)
    won = play_script(race.table(race.racers[0]), DEAL_1_WIN)
    host.play("deal")
    watcher.expect("race_board", is_board(won))
    assert results(watcher.expect("race", status="over"), "status") == [("won",)]

    called_off = race.host.call("POST", race.races)["id"]
    watcher.expect("race", id=called_off, status="open")
    race.host.call("POST", f"/api/races/{called_off}/end")
    rematch = race.host.call("POST", race.races)["id"]
    watcher.expect("race", id=rematch, status="open")
    assert (watcher.seen("race")[-2]["id"], watcher.seen("race")[-2]["status"]) == (
        called_off,
        "over",
    )


def test_the_replay_is_told_when_a_racer_gave_up(server):
    race = Contest(server, "Ann", "Bo").start()
    ann, bo = race.racers
    race.post(ann, "leave")
    race.post(race.host, "end")
    ends = opening(server.http.get(f"/races/{race.opened['id']}/"))["ends"]
    assert ends[person(ann)] < ends[person(bo)]


def test_tables_that_wait_for_a_long_search_are_unclear_meanwhile(start_server):
    # With so much time, the long search itself never says `unknown`.
    server = start_server(env=QUICK_RACES | {"FREECELL_LIMIT_SOLVER_MILLISECONDS": "600000"})
    race = Contest(server, "Ann", "Bo", "Cy", deal=11982)
    watcher = server.client().join(race.code)
    race.start()
    watcher.expect("race_verdict", seq=1, verdict="unknown")
