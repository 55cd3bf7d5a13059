"""A race goes on, or ends as it should, whatever happens to its people and its server."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from tests.faults.pair import start_pair
from tests.races.contest import (
    QUICK_RACES,
    THE_REST,
    TWO_HOME,
    Contest,
    is_board,
    person,
    refusal,
    results,
)
from tests.support.scripts import DEAL_1_WIN, play_script
from tests.support.server import QUICK_SYNC
from tests.support.waiting import wait_until


def test_a_racer_who_reloads_is_given_their_table_as_they_left_it(server):
    race = Contest(server, "Ann").start()
    [ann] = race.racers
    with ann.join(race.code), race.table(ann) as table:
        left = play_script(table, TWO_HOME)
    table = ann.join(ann.join(race.code).expect("race")["table"])
    assert table.state == left
    assert play_script(table, THE_REST)["status"] == "won"


def test_a_racer_who_loses_the_connection_resends_and_no_move_is_lost_or_made_twice(server):
    race = Contest(server, "Ann").start()
    queue = [
        {"type": "move", "id": word, "seq": seq, "card": word[:2], "to": word[2]}
        for seq, word in enumerate(TWO_HOME.split(), 1)
    ]
    lost = race.table(race.racers[0])
    for command in queue[:2]:
        lost.send(command)
    lost.close()
    table = race.table(race.racers[0])
    assert [table.command(**command)["seq"] for command in queue] == [2, 3, 4, 5]
    assert race.results("status", "score", "moves") == [("racing", 20, 4)]


def test_a_racer_can_carry_on_from_another_device(server):
    race = Contest(server, "Ann").start()
    [ann] = race.racers
    play_script(race.table(ann), TWO_HOME)
    phone = server.client(server.player().use_carry_link(ann))
    play_script(race.table(phone), THE_REST)
    assert race.results("person", "status") == [(person(ann), "won")]


def test_a_racer_who_takes_another_identity_brings_their_race_along(server):
    race = Contest(server, "Ann").start()
    owner, watcher = server.player(), server.client().join(race.code)
    race.racers[0].use_carry_link(owner, bring="on")
    last = play_script(race.table(owner), TWO_HOME)
    watcher.expect("race_board", is_board(last), person=person(owner))
    assert race.results("person", "score") == [(person(owner), 20)]


def test_a_race_runs_to_its_end_after_the_host_has_left(server):
    race = Contest(server, "Ann").start()
    race.host.close()
    watcher = server.client().join(race.code)
    watcher.expect("crowd", host_online=False)
    play_script(race.table(race.racers[0]), DEAL_1_WIN)
    assert results(watcher.expect("race", status="over"), "status", "place") == [("won", 1)]


def test_a_racer_who_is_removed_is_withdrawn_before_the_start_and_out_after_it(server):
    race = Contest(server, "Ann", "Bo", "Cy")
    _, bo, cy = race.racers
    host = race.host.join(race.code)
    host.command("remove", person=person(cy))
    assert refusal(cy, "POST", f"{race.path}/join") == (403, "forbidden")
    race.start()
    room, table = bo.join(race.code), race.table(bo)
    play_script(table, TWO_HOME)
    host.command("remove", person=person(bo))
    assert room.expect_close() == 4503
    assert not room.seen("race_board")
    assert table.command("undo")["error"] == "game_over"
    host.expect(
        "race", lambda f: results(f, "name", "status") == [("Bo", "out"), ("Ann", "racing")]
    )


def test_sockets_are_told_when_the_time_is_up_and_no_move_is_saved_after_it(server):
    race = Contest(server, "Ann", seconds=10)
    room = race.racers[0].join(race.code)
    race.post(race.host, "start")
    over = room.expect("race", status="over")
    assert datetime.now(UTC) >= datetime.fromisoformat(over["ends_at"])
    assert (over["ended_at"], results(over, "status")) == (over["ends_at"], [("out",)])
    assert race.racers[0].join(over["table"]).command("undo")["error"] == "game_over"
    room.expect("race_board")


def test_a_race_goes_on_after_the_server_is_killed(start_server):
    server = start_server(env=QUICK_RACES)
    race = Contest(server, "Ann", "Bo").start()
    ann = race.racers[0]
    last, before = play_script(race.table(ann), TWO_HOME), race.host.get(race.path)
    server.kill()
    server.start()
    assert race.host.get(race.path) == before
    watcher = server.client().join(race.code)
    watcher.expect("race_board", is_board(last))
    watcher.expect("race_board", is_board(play_script(race.table(ann), THE_REST)))
    watcher.expect("race", lambda frame: results(frame, "status") == [("won",), ("racing",)])


def test_a_race_whose_time_ran_out_while_the_server_was_down_is_over(start_server):
    server = start_server(env=QUICK_RACES)
    race = Contest(server, "Ann", "Bo").start()
    bo = race.racers[1]
    shown = bo.get(race.path)
    game = play_script(bo.join(shown["table"]), TWO_HOME)["game"]
    server.stop()
    # The limit is cut to just after now, so that the test need not wait for a real one.
    starts_at = datetime.fromisoformat(shown["starts_at"])
    seconds = (datetime.now(UTC) - starts_at).seconds + 1
    with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3")) as database, database:
        database.execute("UPDATE games_race SET seconds = ?", [seconds])
    wait_until(lambda: datetime.now(UTC) > starts_at + timedelta(seconds=seconds))
    server.start()

    assert game in bo.http.get("/games/?result=unfinished").text
    over = race.host.get(race.path)
    assert (over["status"], over["ended_at"]) == ("over", over["ends_at"])
    assert over["timed_out"]
    assert "Time is up" in bo.http.get(f"/races/{over['id']}/").text
    assert results(over, "name", "status", "place") == [("Bo", "out", 1), ("Ann", "out", 2)]
    assert bo.join(shown["table"]).command("undo")["error"] == "game_over"
    assert server.run("verify_games").returncode == 0


def test_racers_on_different_workers_are_watched_on_both_even_without_redis(
    tmp_path, postgres_url, redis
):
    with start_pair(tmp_path, postgres_url, redis.url, QUICK_RACES | QUICK_SYNC) as pair:
        race = Contest(pair.near, "Ann")
        ann, bo = race.racers[0], race.enter(pair.far.player("Bo"))
        watchers = [server.client().join(race.code) for server in (pair.near, pair.far)]
        bos_room = bo.join(race.code)
        race.start()
        near, far = race.table(ann), race.table(bo)
        for state in (play_script(near, TWO_HOME), play_script(far, TWO_HOME)):
            for watcher in watchers:
                watcher.expect("race_board", is_board(state))
        bos_room.expect("race", lambda frame: results(frame, "score") == [(20,), (20,)])
        assert not bos_room.seen("race_board")

        redis.kill()
        wins = [play_script(far, THE_REST), play_script(near, THE_REST)]
        for socket in (*watchers, bos_room):
            over = socket.expect("race", status="over")
            assert results(over, "name", "place") == [("Bo", 1), ("Ann", 2)]
            for state in wins:
                socket.expect("race_board", is_board(state))
