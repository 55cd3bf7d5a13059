"""Erasing a player, on a real server and in the database."""

import pytest
from django.apps import apps

from games.actions import players, rooms
from games.actions.chat import posting
from games.actions.hand_over import turns
from games.actions.identity import carry, recovery
from games.actions.identity.erasure import erase
from games.models import Game, Player, Restriction, Room
from games.protocol.refusals import Refusal
from games.queries.identity.players import person_with
from tests.actions.table import Table, guest
from tests.races.contest import TWO_HOME, Contest, person, refusal, results
from tests.support.scripts import play_script


def hand_over(host, heir):
    host.command("hand_over", person=heir.hello["you"]["person"])
    heir.expect("room", lambda frame: frame["room"]["heir"])
    assert heir.command("answer_hand_over", accept=True)["type"] == "ack"
    heir.expect("hello", role="host")


def everything_stored():
    return str(
        [list(model.objects.values()) for model in apps.get_app_config("games").get_models()]
    )


def erase_quietly(who):
    erase(who, lambda change: None, lambda credentials: None)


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
    hand_over(hers, his)
    game = his.move("6S", "a")["game"]
    his.play("deal", deal=2)
    hand_over(his, hers)

    ann.call("DELETE", "/api/me")
    assert his.expect_close() == 4504
    assert bo.get(f"/api/games/{game}")["moves"] == 1


def test_a_room_that_was_lent_to_them_goes_back_with_a_new_deal(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    code = bo.create_room(deal=1)["code"]
    his, hers = bo.join(code), ann.join(code)
    hand_over(his, hers)
    game = hers.move("6S", "a")["game"]

    ann.call("DELETE", "/api/me")
    assert bo.join(code).hello["role"] == "host"
    assert his.reach(3)["game"] != game
    assert refusal(bo, "GET", f"/api/games/{game}") == (404, "not_found")


def test_the_other_racers_keep_their_places_and_games(start_server):
    server = start_server(env={"FREECELL_LIMIT_RACE_COUNTDOWN_MILLISECONDS": "100"})
    race = Contest(server, "Ann", "Bo").start()
    ann, bo = race.racers
    erased, table, watching = person(ann), race.table(ann), race.host.join(race.code)
    play_script(table, TWO_HOME)

    ann.call("DELETE", "/api/me")
    watching.expect("race", lambda frame: results(frame, "name") == [("Anonymous",), ("Bo",)])
    game = race.table(bo).move("6S", "a")["game"]
    race.host.call("DELETE", "/api/me")
    over = bo.get(race.path)
    assert results(over, "name", "place", "game") == [("Anonymous", 1, None), ("Bo", 2, game)]
    assert erased not in str(over)
    assert bo.get(f"/api/games/{game}")["moves"] == 1


@pytest.mark.django_db
def test_no_table_keeps_their_name_or_any_id_that_they_had():
    ann, before = (person_with(players.create_player(name)[1]) for name in ("Ann Z", "Old Z"))
    other = Table()
    posting.say(other.id, before, "from the phone")
    recovery.merge_into_key_holder(recovery.create_recovery_key(ann), before)
    posting.say(other.id, ann, "hello")
    turns.ask_for_turn(other.id, ann, asking=True)
    Restriction.objects.create(room_id=other.id, person=ann.id, name=ann.name)
    Room.objects.update(founder=ann.id, heir=ann.id, declined_by=before.id)
    posting.say(rooms.open_room(ann).id, guest(), "hello")
    carry.create_carry_link(ann)

    erase_quietly(ann)
    stored = everything_stored()
    assert [each for each in (ann.id, ann.name, before.id, before.name) if each in stored] == []
    assert list(Game.objects.values_list("room", flat=True)) == [other.id]
    with pytest.raises(Refusal, match="signed out"):
        posting.say(other.id, ann, "on a socket that is still open")


@pytest.mark.django_db
def test_a_big_record_goes_in_parts_and_can_be_erased_again_after_a_failure():
    ann = person_with(players.create_player("Ann")[1])
    Game.objects.bulk_create([Game(host_id=ann.id, last_seq=1000) for _game in range(5)])

    def fail(change):
        raise ConnectionError

    with pytest.raises(ConnectionError):
        erase(ann, fail, lambda credentials: None)
    assert Game.objects.count() == 4
    erase_quietly(ann)
    assert not Player.objects.exists()
