"""Recovery keys, over the API and on the page that takes one."""

import re

import httpx
import pytest

from games.identity.credentials import COOKIE
from tests.races.contest import person, refusal

RECOVER = "/api/players/recover"


def make_key(player):
    answer = player.http.post("/api/me/recovery")
    assert answer.status_code == 201
    return answer.json()["key"]


def enter_key(server, cookie, key, **form):
    """Sends the page's form from a browser with this cookie."""
    with httpx.Client(base_url=server.url, cookies={COOKIE: cookie}, trust_env=False) as browser:
        form["csrfmiddlewaretoken"] = browser.get("/recover/").cookies["csrftoken"]
        return browser.post("/recover/", data=form | {"key": key})


@pytest.mark.parametrize("form", [{"bring": "yes"}, {}])
def test_a_mute_and_a_removal_follow_a_browser_to_the_keys_player(server, form):
    host, pest, fresh = server.player(), server.player("Pest"), server.player()
    muting, removing = (host.create_room(deal=1)["code"] for _room in range(2))
    host.join(muting).command("mute", person=person(pest), muted=True)
    host.join(removing).command("remove", person=person(pest))
    already_there = fresh.join(removing)

    assert enter_key(server, pest.token, make_key(fresh), **form).status_code == 302
    assert already_there.expect_close() == fresh.connect(removing).expect_close() == 4503
    assert fresh.join(muting).command("chat", text="Again")["error"] == "forbidden"


def test_removing_the_author_of_a_line_removes_whoever_they_have_become(server):
    host, pest, fresh = server.player(), server.player("Pest"), server.player()
    code, author = host.create_room(deal=1)["code"], person(pest)
    pest.join(code).command("chat", text="Rude")
    enter_key(server, pest.token, make_key(fresh), bring="yes")
    back = pest.join(code)

    host.join(code).command("remove", person=author, delete_lines=True)
    assert back.expect_close() == 4503
    assert host.get(f"/api/rooms/{code}/chat")["lines"] == []


def test_a_key_gives_a_new_token_however_it_is_typed_until_it_is_replaced(server):
    ann, stranger = server.player("Ann"), server.client()
    key = make_key(ann)
    assert re.fullmatch(r"\w{4}(-\w{4}){5}", key)
    for typed in (key, key.lower().replace("-", ""), f" {key.replace('-', ' – ')}\n"):
        answer = stranger.http.post(RECOVER, json={"key": typed})
        token = answer.json()["token"]
        assert answer.status_code == 201
        assert answer.json() == {"token": token, "name": "Ann", "person": person(ann)}
        assert person(server.client(token)) == person(ann)

    assert make_key(ann) != key
    assert refusal(stranger, "POST", RECOVER, {"key": key}) == (404, "not_found")
    assert key not in server.logs


@pytest.mark.parametrize("key", ["", "ABCD", "0" * 24, "\0", 7, None])
def test_what_is_no_key_is_refused(server, key):
    assert refusal(server.client(), "POST", RECOVER, {"key": key}) == (400, "bad_message")


def test_tries_are_limited_on_the_page_and_the_api_together(start_server):
    limit = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_RECOVERIES_PER_HOUR": "2"}
    server = start_server(env=limit)
    ann = server.player("Ann")
    key = make_key(ann)
    assert enter_key(server, ann.token, "A" * 24).status_code == 404
    assert refusal(ann, "POST", RECOVER, {"key": "A" * 24}) == (404, "not_found")
    assert refusal(ann, "POST", RECOVER, {"key": key}) == (429, "rate_limited")
    assert enter_key(server, ann.token, key).status_code == 429


def test_a_browser_must_say_what_becomes_of_its_own_games(server):
    ann, phone = server.player("Ann"), server.player("Phone")
    key, code = make_key(ann), phone.create_room(deal=1)["code"]
    assert enter_key(server, phone.token, key).status_code == 400

    left = enter_key(server, phone.token, key, leave="yes").cookies[COOKIE]
    assert person(server.client(left)) == person(ann)
    assert phone.join(code).hello["role"] == "host"
    assert ann.join(code).hello["role"] == "watcher"


def test_a_browser_that_brings_its_games_keeps_its_cookie_and_its_key(server):
    ann, phone = server.player("Ann"), server.player("Phone")
    key, phones_key, code = make_key(ann), make_key(phone), phone.create_room(deal=1)["code"]
    for _press in range(2):
        assert enter_key(server, phone.token, key, bring="yes").status_code == 302
    assert person(phone) == person(ann)
    assert ann.join(code).hello["role"] == "host"
    assert len(ann.get("/api/me/devices")["devices"]) == 2
    assert ann.call("POST", RECOVER, {"key": phones_key})["name"] == "Ann"
