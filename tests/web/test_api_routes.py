import pytest
from django.test import Client

from games.identity.codes import new_token
from games.limits.definitions import Limits
from games.models import Player, Room
from games.queries.players.credentials import person_with
from games.rules import deal
from games.web.api.play.games import Events
from tests.support.driver import RoomDriver

pytestmark = pytest.mark.django_db

JSON = "application/json"


def program(token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return Client(enforce_csrf_checks=True, headers=headers)


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["error"]


@pytest.fixture
def token():
    return program().post("/api/players", {"name": "Ann"}, JSON).json()["token"]


@pytest.fixture
def driver(token):
    return RoomDriver(host=person_with(token))


@pytest.mark.parametrize("body", ["", "{}", '{"name": null}'])
def test_a_player_needs_no_name(body):
    response = program().post("/api/players", body, JSON)
    assert response.status_code == 201
    assert program(response.json()["token"]).get("/api/me").json()["name"].count(" ") == 1


@pytest.mark.parametrize("body", ["", {}])
def test_a_caller_with_no_identity_gets_a_room_and_its_token(body):
    response = program().post("/api/rooms", body, JSON)
    room = response.json()
    assert (response.status_code, response.cookies) == (201, {})
    assert room["url"] == f"http://testserver/r/{room['code']}/"
    changed = program(room["token"]).patch(f"/api/rooms/{room['code']}", {"title": "Mine"}, JSON)
    assert changed.json()["title"] == "Mine"


def test_a_known_caller_is_given_no_token(token):
    board = deal(617).to_data()
    room = program(token).post("/api/rooms", {"board": board}, JSON).json()
    assert "token" not in room
    assert (room["state"]["deal"], room["state"]["board"]) == (None, board)


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        "null",
        "[" * 5000,
        b"\xff",
        {"deal": 0},
        {"deal": 2**33},
        {"deal": True},
        {"deal": "617"},
        {"deal": 1.5},
        {"title": 5},
        {"public": "yes"},
        {"board": {}},
        {"board": deal(1).to_data() | {"cells": ["AS", None, None, None]}},
        {"board": deal(1).to_data() | {"foundations": {"X": 0}}},
        {"board": deal(1).to_data(), "deal": 1},
    ],
    ids=lambda body: str(body)[:30],
)
def test_a_bad_room_is_refused_and_leaves_nothing(body):
    assert refusal(program().post("/api/rooms", body, JSON)) == (400, "bad_message")
    assert (Room.objects.count(), Player.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("path", "field", "limit"), [("/api/players", "name", 30), ("/api/rooms", "title", 80)]
)
def test_text_past_its_limit_is_refused_with_the_limit(path, field, limit):
    assert program().post(path, {field: "♠" * limit}, JSON).status_code == 201
    response = program().post(path, {field: "♠" * (limit + 1)}, JSON)
    assert refusal(response) == (400, "limit_reached")
    assert str(limit) in response.json()["message"]


@pytest.mark.parametrize(
    "path",
    ["rooms/2222222222", "rooms/%00", "games/nope", "games/%00/events", "nowhere", "rooms/x/y"],
)
def test_what_is_not_there_is_a_json_404(path):
    assert refusal(program().get(f"/api/{path}")) == (404, "not_found")


def test_a_wrong_method_is_a_json_405():
    assert refusal(program().put("/api/players")) == (405, "bad_message")
    assert refusal(program().post("/api/openapi.json")) == (403, "forbidden")


@pytest.mark.parametrize("unknown", ["nonsense", new_token()], ids=["malformed", "well formed"])
def test_an_unknown_token_is_refused_rather_than_made_a_player(unknown):
    assert refusal(program(unknown).post("/api/rooms", {}, JSON)) == (401, "forbidden")


def test_a_page_takes_an_unknown_token_for_none(driver):
    for path in (f"/r/{driver.snapshot.info.code}/", f"/g/{driver.state.game}/", "/games/", "/"):
        assert program("a proxy's").get(path).status_code == 200


def test_only_the_host_changes_or_deletes(driver):
    stranger = program().post("/api/players", {}, JSON).json()["token"]
    for client in (program(), program(stranger)):
        for path in (f"/api/rooms/{driver.snapshot.info.code}", f"/api/games/{driver.state.game}"):
            assert refusal(client.patch(path, {"share_chat": False}, JSON)) == (403, "forbidden")
            assert refusal(client.delete(path)) == (403, "forbidden")


def test_a_page_gives_a_cookie_and_writes_no_row():
    cookie = program().get("/").cookies["freecell_player"]
    assert (cookie["httponly"], cookie["samesite"], Player.objects.count()) == (True, "Lax", 0)


def test_a_cookie_needs_the_csrf_token_and_our_origin():
    browser = program()
    csrf = {"X-CSRFToken": browser.get("/").cookies["csrftoken"].value}
    for headers in ({}, csrf | {"Origin": "http://elsewhere.test"}):
        assert refusal(browser.post("/api/rooms", {}, JSON, headers=headers)) == (403, "forbidden")
    room = browser.post("/api/rooms", {}, JSON, headers=csrf).json()
    assert room["host"] == browser.get("/api/me").json()


def test_a_games_events_come_in_pages_from_the_deal_on(driver):
    driver.move("6S", "a")
    driver.send("undo")
    path = f"/api/games/{driver.state.game}/events"
    whole = program().get(path).json()
    assert Events.model_validate(whole).model_dump(mode="json") == whole
    assert [event["kind"] for event in whole["events"]] == ["deal", "move", "undo"]
    assert whole["events"][2]["steps"] == [{"from": "a", "to": "1", "cards": ["6S"]}]
    assert program().get(f"{path}?after=1&limit=1").json() == {
        "events": whole["events"][1:2],
        "more": True,
    }
    assert program().get(f"{path}?after={10**30}").json() == {"events": [], "more": False}
    assert refusal(program().get(f"{path}?after=x")) == (400, "bad_message")


def test_a_game_does_not_give_its_room_away(driver):
    response = program().get(f"/api/games/{driver.state.game}")
    assert response.json()["start"] == deal(1).to_data()
    assert driver.snapshot.info.code not in response.text


def test_only_public_rooms_are_listed(driver):
    assert program().get("/api/rooms").json() == {"rooms": []}
    driver.configure(public=True)
    RoomDriver()
    (listed,) = program().get("/api/rooms").json()["rooms"]
    assert listed["code"] == driver.snapshot.info.code


def test_an_address_opens_only_so_many_rooms_an_hour(settings, token):
    settings.FREECELL_RATE_LIMITS = True
    settings.FREECELL_LIMITS = Limits(address_rooms_per_hour=2)

    def post(address, body):
        return program(token).post("/api/rooms", body, JSON, REMOTE_ADDR=address)

    assert post("2001:db8::1", {"title": "x" * 81}).status_code == 400
    assert [post(f"2001:db8::{host}", {}).status_code for host in "123"] == [201, 201, 429]
    assert "2 new rooms an hour" in post("2001:db8::1", {}).json()["message"]
    assert post("2001:db8:1::1", {}).status_code == 201


def test_servers_on_one_redis_share_their_quotas(start_server, redis):
    env = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_PLAYERS_PER_HOUR": "2"}
    first, second = (start_server(env=env | {"REDIS_URL": redis.url}).http for _ in range(2))
    assert [first.post("/api/players", json={}).status_code for _ in range(2)] == [201, 201]
    assert refusal(second.post("/api/players", json={})) == (429, "rate_limited")
    redis.stop()
    assert second.post("/api/players", json={}).status_code == 201


def test_the_api_describes_itself():
    assert "/api/games/{game_id}/events" in program().get("/api/openapi.json").json()["paths"]
