"""Erasing a player, on a real server and in the database."""

import sqlite3
from contextlib import closing

import pytest
from django.test import Client

from games.actions.moderation import restrictions
from games.actions.players.erasure import begin_erasure, continue_erasure
from games.identity.credentials import COOKIE
from games.models import Game, Player
from games.queries.players.credentials import person_with
from tests.challenges.match import LAST_CARD
from tests.races.contest import QUICK_RACES, TWO_HOME, Contest, person, refusal, results
from tests.support.driver import RoomDriver
from tests.support.records import new_person
from tests.support.scripts import play_script
from tests.support.waiting import wait_until


def test_rooms_games_and_tokens_go_and_open_rooms_lose_the_chat(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    hers, his = ann.create_room(deal=1), bo.create_room(deal=1)
    phone, key = ann.another_device(), ann.call("POST", "/api/me/recovery")
    watching, hosting, talking = bo.join(hers["code"]), bo.join(his["code"]), ann.join(his["code"])
    hosting.command("chat", text="Welcome")
    talking.command("chat", text="Hello")
    talking.command("suggest", moves=[{"card": "6S", "to": "a"}])
    hosting.expect("offers", lambda frame: frame["offers"])

    assert phone.http.delete("/api/me").status_code == 204
    assert (talking.expect_close(), watching.expect_close()) == (4000, 4504)
    assert [hosting.expect("line_deleted")["line"] for _line in range(2)] == [2, 3]
    hosting.expect("offers", offers=[])
    replayed = bo.get(f"/api/games/{his['state']['game']}/chat")["lines"]
    assert [line["text"] for line in replayed] == ["Welcome"]
    for path in (f"/api/rooms/{hers['code']}", f"/api/games/{hers['state']['game']}"):
        assert refusal(bo, "GET", path) == (404, "not_found")
    assert refusal(bo, "POST", "/api/players/recover", key) == (404, "not_found")
    for device in (ann, phone):
        assert refusal(device, "DELETE", "/api/me") == (401, "forbidden")


def test_a_game_that_another_played_in_their_room_stays(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    code = ann.create_room(deal=1)["code"]
    hers, his = ann.join(code), bo.join(code)
    hers.hand_over(his)
    game = his.move("6S", "a")["game"]
    his.play("deal", deal=2)
    his.hand_over(hers)

    ann.call("DELETE", "/api/me")
    assert his.expect_close() == 4504
    assert bo.get(f"/api/games/{game}")["moves"] == 1


def test_a_second_erase_says_that_the_token_is_not_known(server):
    ann = server.player("Ann")
    ann.create_room(deal=1)
    ann.call("DELETE", "/api/me")
    assert refusal(ann, "DELETE", "/api/me") == (401, "forbidden")


def test_a_room_that_was_lent_to_them_goes_back_with_a_new_deal(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    code = bo.create_room(deal=1)["code"]
    his, hers = bo.join(code), ann.join(code)
    his.hand_over(hers)
    game = hers.move("6S", "a")["game"]

    ann.call("DELETE", "/api/me")
    assert bo.join(code).hello["role"] == "host"
    assert his.reach(3)["game"] != game
    assert refusal(bo, "GET", f"/api/games/{game}") == (404, "not_found")


def test_the_other_racers_keep_their_places_and_games(start_server):
    server = start_server(env=QUICK_RACES)
    race = Contest(server, "Ann", "Bo").start()
    ann, bo = race.racers
    erased, driver, watching = person(ann), race.table(ann), race.host.join(race.code)
    play_script(driver, TWO_HOME)

    ann.call("DELETE", "/api/me")
    watching.expect("race", lambda frame: results(frame, "name") == [("Anonymous",), ("Bo",)])
    game = race.table(bo).move("6S", "a")["game"]
    race.host.call("DELETE", "/api/me")
    over = bo.get(race.path)
    assert results(over, "name", "place", "game") == [("Anonymous", 1, None), ("Bo", 2, game)]
    assert erased not in str(over)
    assert bo.get(f"/api/games/{game}")["moves"] == 1


def hand_over(code, host, heir):
    with host.join(code) as giving, heir.join(code) as taking:
        giving.hand_over(taking)


def titled_race(server):
    """Returns the race, which is running, and a way to read its title and its one game's."""
    race = Contest(server, "Bo", deal=None, board=LAST_CARD, board_title="For Jo").start()
    [bo] = race.racers
    game = f"/api/games/{race.table(bo).state['game']}"
    return race, lambda: [bo.get(path)["title"] for path in (race.path, game)]


@pytest.mark.parametrize("room", ["kept", "deleted", "handed over"])
def test_a_race_loses_the_title_that_an_erased_player_gave_it(start_server, room):
    server = start_server(env=QUICK_RACES)
    race, titles = titled_race(server)
    if room == "deleted":
        race.host.call("DELETE", f"/api/rooms/{race.code}")
    if room == "handed over":
        race.post(race.host, "end")
        hand_over(race.code, race.host, server.player("Cy"))
    assert titles() == ["For Jo", "For Jo"]
    race.host.call("DELETE", "/api/me")
    assert titles() == ["", ""]


def test_a_race_keeps_its_title_when_a_later_host_is_erased(start_server):
    server = start_server(env=QUICK_RACES)
    race, titles = titled_race(server)
    race.post(race.host, "end")
    hand_over(race.code, race.host, cy := server.player("Cy"))
    cy.call("DELETE", "/api/me")
    assert titles() == ["For Jo", "For Jo"]


def test_a_lobby_that_is_on_show_loses_an_erased_players_title(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    code = bo.create_room(deal=1)["code"]
    hand_over(code, bo, ann)
    ann.call("POST", f"/api/rooms/{code}/races", {"board": LAST_CARD, "board_title": "For Jo"})
    watching = server.player("Cy").join(code)
    watching.expect("race", title="For Jo")
    ann.call("DELETE", "/api/me")
    watching.expect("race", title="")


def test_a_table_that_is_open_stops_sending_an_erased_players_title(start_server):
    server = start_server(env=QUICK_RACES)
    ann, bo = server.player("Ann"), server.player("Bo")
    code = bo.create_room(deal=1)["code"]
    hand_over(code, bo, ann)
    position = {"board": LAST_CARD, "board_title": "For Jo"}
    race = f"/api/races/{ann.call('POST', f'/api/rooms/{code}/races', position)['id']}"
    bo.call("POST", f"{race}/join")
    ann.call("POST", f"{race}/start")
    table = wait_until(lambda: bo.get(race)["table"])

    def title_on_joining():
        with bo.join(table) as socket:
            return socket.state.get("title")

    with bo.join(table) as playing:
        assert playing.state["title"] == "For Jo"
        ann.call("DELETE", "/api/me")
        wait_until(lambda: title_on_joining() is None)


@pytest.mark.django_db
def test_the_work_before_the_answer_does_not_grow_with_the_record(django_assert_max_num_queries):
    ann = new_person()
    Game.objects.bulk_create([Game(host_id=ann.id, last_seq=1000) for _game in range(200)])
    with django_assert_max_num_queries(600):
        begin_erasure(ann)
        continue_erasure(ann.id)
    assert Game.objects.count() == 170


def test_a_big_record_is_finished_after_a_restart_that_nobody_visits(start_server):
    server = start_server(env={"FREECELL_LIMIT_BEAT_MILLISECONDS": "600000"})
    ann = server.player("Ann")
    for _room in range(35):
        ann.create_room(deal=1)

    def rows_left():
        with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3")) as database:
            counts = (f"SELECT count(*) FROM games_{table}" for table in ("player", "room", "game"))
            return [database.execute(count).fetchone()[0] for count in counts]

    ann.call("DELETE", "/api/me")
    assert refusal(ann, "GET", "/api/me") == (401, "forbidden")
    server.kill()
    assert rows_left() == [1, 5, 35]
    server.restart()
    wait_until(lambda: rows_left() == [0, 0, 0], "the erasure to finish")


@pytest.mark.django_db(transaction=True)
def test_a_browser_that_erases_its_player_stays_removed_and_suspended():
    browser, driver = Client(), RoomDriver()
    ann = new_person("Ann", browser=browser)
    restrictions.remove(driver.id, driver.host, ann.id)
    Player.objects.filter(id=ann.id).update(suspended_at="2026-01-01T00:00Z")

    assert browser.delete("/api/me").status_code == 204
    now = person_with(browser.cookies[COOKIE].value)
    assert now.id != ann.id
    assert now.suspended
    assert driver.snapshot.removed == {now.id}
    assert driver.snapshot.kept_names == {now.id: now.name}
