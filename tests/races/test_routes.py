"""Opening, joining, starting and ending a race, and the results that it gives."""

from datetime import datetime, timedelta

import pytest

from games.rules.registry import VARIANTS
from tests.races.contest import THE_REST, TWO_HOME, Contest, person, refusal, results
from tests.support.scripts import DEAL_1_WIN, play_script


def test_a_race_opens_with_no_deal_shown_and_ten_minutes_to_play(server):
    host = server.player()
    answer = host.http.post(f"/api/rooms/{host.create_room()['code']}/races")
    race = answer.json()
    assert answer.status_code == 201
    assert race == {"id": race["id"], "variant": "freecell", "status": "open", "seconds": 600} | {
        "timed_out": False,
        "title": "",
        "racers": [],
        **dict.fromkeys(("deal", "starts_at", "ends_at", "ended_at", "table")),
    }
    assert server.client().get(f"/api/races/{race['id']}") == race


@pytest.mark.parametrize(
    "body", [{"seconds": 9}, {"seconds": 3601}, {"seconds": "60"}, {"deal": 0}, {"variant": "snap"}]
)
def test_a_bad_race_is_refused(server, body):
    host = server.player()
    races = f"/api/rooms/{host.create_room()['code']}/races"
    assert refusal(host, "POST", races, body) == (400, "bad_message")


def test_each_route_is_only_for_those_it_names(server):
    race = Contest(server, "Ann")
    [ann], stranger, nobody = race.racers, server.player(), server.client()
    for caller, path in [
        (ann, race.races),
        (ann, f"{race.path}/start"),
        (ann, f"{race.path}/end"),
        (stranger, f"{race.path}/leave"),
        (nobody, f"{race.path}/join"),
    ]:
        assert refusal(caller, "POST", path) == (403, "forbidden")
    assert refusal(nobody, "GET", "/api/races/nothing") == (404, "not_found")
    race.start()
    assert refusal(stranger, "POST", f"{race.path}/join") == (403, "forbidden")
    race.post(race.host, "end")
    assert refusal(stranger, "POST", f"{race.path}/join") == (409, "game_over")
    assert refusal(race.host, "POST", f"{race.path}/start") == (409, "game_over")


def test_a_start_needs_one_racer_who_may_be_the_host(server):
    race = Contest(server)
    assert refusal(race.host, "POST", f"{race.path}/start") == (400, "bad_message")
    race.enter(race.host)
    assert race.start().table(race.host).state["deal"] == 1


def test_no_route_changes_anything_when_it_is_pressed_twice(server):
    race = Contest(server, "Ann", "Bo", "Cy")
    ann, bo, cy = race.racers
    assert refusal(race.host, "POST", race.races) == (400, "limit_reached")
    assert race.post(ann, "join") == race.post(ann, "join")
    race.post(cy, "leave")
    assert refusal(cy, "POST", f"{race.path}/leave") == (403, "forbidden")
    assert race.results("name") == [("Ann",), ("Bo",)]

    first, second = race.post(race.host, "start"), race.post(race.host, "start")
    assert first["starts_at"] == second["starts_at"]
    race.start()
    assert race.post(ann, "join") == ann.get(race.path)
    assert race.post(bo, "leave") == race.post(bo, "leave")
    assert race.post(race.host, "end") == race.post(race.host, "end")


def test_winners_are_placed_by_time_and_the_rest_by_score_with_ties_shared(server):
    race = Contest(server, "Ann", "Bo", "Cy", "Di", "Ed").start()
    _, bo, cy, di, ed = map(race.table, race.racers)
    for table in (bo, cy, di):
        play_script(table, TWO_HOME)
    won = play_script(ed, DEAL_1_WIN)
    play_script(di, THE_REST)
    race.post(race.racers[1], "leave")
    assert race.host.get(race.path)["status"] == "running"

    over = race.post(race.host, "end")
    assert results(over, "name", "status", "score", "moves", "place") == [
        ("Ed", "won", 520, won["moves"], 1),
        ("Di", "won", 520, won["moves"], 2),
        ("Bo", "out", 20, 4, 3),
        ("Cy", "out", 20, 4, 3),
        ("Ann", "out", 0, 0, 5),
    ]
    starts_at, ends_at = map(datetime.fromisoformat, (over["starts_at"], over["ends_at"]))
    took = (datetime.fromisoformat(won["last"]["at"]) - starts_at) // timedelta(milliseconds=1)
    assert [racer["time"] for racer in over["racers"]][::2] == [took, None, None]
    assert ends_at - starts_at == timedelta(seconds=600)
    events = race.host.get(f"/api/games/{won['game']}/events")["events"]
    assert events[0]["at"] == over["starts_at"]


def test_a_race_is_over_when_no_one_is_racing_and_the_next_can_open(server):
    race = Contest(server, "Ann", "Bo").start()
    ann, bo = race.racers
    watcher = server.client().join(race.code)
    race.post(bo, "leave")
    play_script(race.table(ann), DEAL_1_WIN)
    over = watcher.expect("race", status="over")
    assert results(over, "name", "status") == [("Ann", "won"), ("Bo", "out")]
    rematch = race.host.call("POST", race.races)
    watcher.expect("race", id=rematch["id"], status="open")
    assert race.host.get(race.path) | {"type": "race"} == over


def test_a_race_takes_32_racers_and_refuses_the_33rd(server):
    race = Contest(server, *(f"Racer {number}" for number in range(32)))
    answer = server.player().http.post(f"{race.path}/join")
    assert (answer.status_code, answer.json()["error"]) == (400, "limit_reached")
    assert "32" in answer.json()["message"]
    race.start()
    watcher = server.client().join(race.code)
    boards = [watcher.expect("race_board") for _ in race.racers]
    assert {board["person"] for board in boards} == set(map(person, race.racers))
    assert len({racer.get(race.path)["table"] for racer in race.racers}) == 32


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_game_can_be_raced_on_a_random_deal(server, variant):
    race = Contest(server, "Ann", variant=variant, deal=None)
    race.host.call("PATCH", f"/api/rooms/{race.code}", {"verdicts": False})
    deal, rules = race.start().host.get(race.path)["deal"], VARIANTS[variant]
    state = server.client().join(race.code).expect("race_board")["state"]
    assert state == race.table(race.racers[0]).state
    assert (state["variant"], state["board"]) == (variant, rules.deal(deal).to_data())


def test_races_have_a_quota_and_their_tables_use_up_no_rooms(start_server):
    quotas = {f"FREECELL_LIMIT_ADDRESS_{kind}_PER_HOUR": "2" for kind in ("ROOMS", "RACES")}
    race = Contest(start_server(env=quotas | {"FREECELL_RATE_LIMITS": "on"}), "Ann", "Bo")
    assert refusal(race.host, "POST", race.races) == (400, "limit_reached")
    race.post(race.host, "start")
    race.post(race.host, "end")
    race.host.create_room()
    second = race.host.call("POST", race.races)
    race.host.call("POST", f"/api/races/{second['id']}/end")
    assert refusal(race.host, "POST", race.races) == (429, "rate_limited")
