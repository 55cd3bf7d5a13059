"""The server says what a room is doing, however that changes."""

import json
import re

from tests.races.contest import QUICK_RACES, Contest, person, refusal
from tests.support.waiting import wait_until


def told(socket, activity, race):
    doing = {"activity": activity, "race": race}
    return socket.expect("room", lambda frame: doing.items() <= frame["room"].items())


def test_every_socket_is_told_of_a_race_its_result_and_a_presentation(server):
    race = Contest(server, "Ann")
    race_id, host = race.opened["id"], race.host.join(race.code)
    sockets = [host, server.client().join(race.code, query="?view=board")]
    assert [each.hello["room"]["activity"] for each in sockets] == ["racing", "racing"]
    page = race.host.http.get(f"/r/{race.code}/").text
    opening = json.loads(re.search(r'id="opening"[^>]*>(.*?)</script>', page)[1])
    assert (opening["room"]["activity"], opening["room"]["race"]) == ("racing", race_id)

    race.start().post(race.racers[0], "leave")
    for socket in sockets:
        told(socket, "playing", race_id)
    host.command("present", game=race.game_of("Ann"), at=1)
    for socket in sockets:
        told(socket, "presenting", None)
    host.move("AS", "a")
    for socket in sockets:
        told(socket, "playing", None)
    assert server.client().join(race.code).hello["room"]["activity"] == "playing"


def test_a_race_that_runs_out_leaves_the_room_playing(start_server):
    # With so slow a beat, nothing saves the race's end meanwhile.
    server = start_server(env=QUICK_RACES | {"FREECELL_LIMIT_BEAT_MILLISECONDS": "600000"})
    race = Contest(server, "Ann", seconds=10).start()
    watcher = server.client().join(race.code)
    watcher.expect("room", lambda frame: frame["room"]["activity"] == "playing", timeout=30)


def test_the_rooms_game_cannot_be_deleted_until_its_race_is_over(server):
    race = Contest(server, "Ann").start()
    game = f"/api/games/{race.host.get(f'/api/rooms/{race.code}')['state']['game']}"
    assert refusal(race.host, "DELETE", game) == (403, "forbidden")
    race.post(race.host, "end")
    assert race.host.http.delete(game).status_code == 204


def test_the_live_games_clock_stands_still_during_a_presentation(server):
    player = server.player()
    host = player.join(player.create_room(deal=2)["code"])
    earlier = host.move("AS", "a")["game"]
    host.play("deal", deal=1)
    host.move("6S", "a")
    host.command("present", game=earlier, at=1)
    host.command("clock", running=True)
    clock = player.get(f"/api/rooms/{host.hello['room']['code']}")["state"]["live_clock"]
    assert clock["until"] == clock["since"]

    host.command("present", game=None)
    host.command("clock", running=True)
    host.expect("game", lambda frame: frame["live_clock"]["until"] != frame["live_clock"]["since"])


def test_turns_are_asked_for_and_given_while_a_result_is_on_show(server):
    race = Contest(server, "Ann").start()
    race.post(race.host, "end")
    host, ann = race.host.join(race.code), race.racers[0].join(race.code)
    assert ann.command("ask_turn")["type"] == "ack"
    host.expect("room", lambda frame: frame["room"]["asking"] and frame["room"]["race"])
    host.command("hand_over", person=person(race.racers[0]))
    assert ann.command("answer_hand_over", accept=True)["type"] == "ack"


def test_the_founder_takes_back_a_deserted_lobby_and_one_that_stays_so_is_called_off(start_server):
    waits = {"FREECELL_LIMIT_HOST_GONE_SECONDS": "1", "FREECELL_LIMIT_RACE_HOST_GONE_SECONDS": "5"}
    server = start_server(env=QUICK_RACES | waits)
    founder, heir = server.player(), server.player()
    code = founder.create_room()["code"]
    first, second = founder.join(code), heir.join(code)
    first.command("hand_over", person=person(heir))
    second.command("answer_hand_over", accept=True)
    kept = f"/api/races/{heir.call('POST', f'/api/rooms/{code}/races')['id']}"
    second.close()
    wait_until(lambda: first.command("take_back")["type"] == "ack")

    deserted = Contest(server, "Ann")
    wait_until(lambda: deserted.racers[0].get(deserted.path)["status"] == "over")
    assert deserted.host.get(f"/api/rooms/{deserted.code}")["activity"] == "playing"
    assert founder.get(kept)["status"] == "open"
