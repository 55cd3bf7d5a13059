"""What can be done at a racer's table, and in the room meanwhile."""

from tests.races.contest import TWO_HOME, Contest, person, refusal
from tests.support.scripts import DEAL_1_WIN, play_script


def test_a_table_takes_the_usual_commands_and_refuses_those_of_a_room(server):
    race = Contest(server, "Ann", "Bo").start()
    ann, bo = race.racers
    table, code = race.table(ann), ann.get(race.path)["table"]
    assert play_script(table, "6Sa undo redo")["moves"] == 1
    assert table.play("jump", node=0)["moves"] == 0
    assert table.command("clock", running=False)["type"] == "ack"
    for command in ("deal", "hint", "rescue", "replace_link"):
        assert table.command(command)["error"] == "forbidden"
    assert table.command("hand_over", person=person(bo))["error"] == "forbidden"
    assert refusal(ann, "PATCH", f"/api/rooms/{code}", {"verdicts": True}) == (403, "forbidden")
    assert refusal(ann, "DELETE", f"/api/rooms/{code}") == (403, "forbidden")
    assert refusal(ann, "POST", f"/api/rooms/{code}/races") == (403, "forbidden")
    assert refusal(ann, "DELETE", f"/api/games/{table.state['game']}") == (403, "forbidden")
    assert not ann.get(f"/api/games/{table.state['game']}")["assisted"]


def test_a_move_is_game_over_once_its_racer_is_done_but_a_saved_one_keeps_its_ack(server):
    race = Contest(server, "Ann", "Bo", "Cy").start()
    ann, bo, cy = map(race.table, race.racers)
    saved = cy.command("move", id="first", card="6S", to="a")
    play_script(ann, DEAL_1_WIN)
    race.post(race.racers[1], "leave")
    assert ann.command("undo")["error"] == "game_over"
    assert bo.command("move", card="6S", to="a")["error"] == "game_over"
    race.post(race.host, "end")
    assert cy.command("move", seq=2, card="9C", to="b")["error"] == "game_over"
    assert cy.command("move", id="first", seq=1, card="6S", to="a") == saved


def test_the_rooms_own_game_waits_and_its_next_move_puts_the_race_away(server):
    race = Contest(server, "Ann")
    host = race.host.join(race.code)
    card = host.state["board"]["columns"][0][-1]
    for step in (race.start, lambda: race.post(race.host, "end")):
        assert host.command("move", card=card, to="a")["error"] == "forbidden"
        for command in ("deal", "hint", "rescue"):
            assert host.command(command)["error"] == "forbidden"
        step()
    for socket in (host, server.client().join(race.code)):
        socket.expect("race", status="over")
        socket.expect("race_board")
    assert host.move(card, "a")["seq"] == 2
    newcomer = race.host.join(race.code)
    newcomer.command("ping")
    assert not newcomer.seen("race") + newcomer.seen("race_board")


def test_whoever_is_handed_the_room_can_end_its_race(server):
    race = Contest(server, "Ann").start()
    heir = server.player()
    race.host.join(race.code).command("hand_over", person=person(heir))
    assert heir.join(race.code).command("answer_hand_over", accept=True)["type"] == "ack"
    assert refusal(race.host, "POST", f"{race.path}/end") == (403, "forbidden")
    assert race.post(heir, "end")["status"] == "over"


def test_replacing_the_link_calls_off_an_open_race_and_waits_for_a_started_one(server):
    waiting, running = Contest(server, "Ann"), Contest(server, "Bo").start()
    waiting.host.join(waiting.code).command("replace_link")
    assert waiting.host.get(waiting.path)["status"] == "over"

    host = running.host.join(running.code)
    assert host.command("replace_link")["error"] == "forbidden"
    running.racers[0].join(running.code).expect("race", status="running")
    running.post(running.host, "end")
    assert host.command("replace_link")["type"] == "ack"


def test_deleting_the_room_ends_its_race_and_deleting_a_game_keeps_its_result(server):
    race = Contest(server, "Ann", "Bo").start()
    ann = race.racers[0]
    table = race.table(ann)
    game = play_script(table, TWO_HOME)["game"]
    race.host.call("DELETE", f"/api/rooms/{race.code}")
    assert table.command("undo")["error"] == "game_over"
    ann.call("DELETE", f"/api/games/{game}")
    assert table.expect_close() == 4504
    assert race.results("name", "status", "score", "place", "game")[0] == (
        "Ann",
        "out",
        20,
        1,
        None,
    )


def test_a_race_game_counts_for_its_player_and_its_table_is_in_no_list(server):
    race = Contest(server, "Ann")
    race.host.call("PATCH", f"/api/rooms/{race.code}", {"public": True})
    [ann] = race.start().racers
    code, game = ann.get(race.path)["table"], play_script(race.table(ann), DEAL_1_WIN)["game"]
    my_games = ann.http.get("/games/").text
    assert f"/g/{game}/" in my_games
    assert "100%" in my_games
    assert code not in my_games + ann.http.get("/").text + ann.http.get("/api/rooms").text
    assert ann.http.get(f"/r/{code}/").headers["location"] == race.path.removeprefix("/api") + "/"
    race.host.call("DELETE", f"/api/rooms/{race.code}")
