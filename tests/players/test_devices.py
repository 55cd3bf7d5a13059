"""Listing a player's devices, and signing them out."""

import httpx
import pytest

from games.identity.codes import new_token
from games.identity.credentials import COOKIE
from games.identity.people import Person
from games.identity.user_agents import software_of, system_of
from tests.races.contest import person, refusal

WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {WEBKIT} Chrome/120.0.0.0 Mobile Safari/537.36"


@pytest.mark.parametrize(
    ("user_agent", "names"),
    [
        (ANDROID, ("Chrome", "Android")),
        (
            f"Mozilla/5.0 (Windows NT 10.0) {WEBKIT} Chrome/120 Safari/537 Edg/120",
            ("Edge", "Windows"),
        ),
        (f"Mozilla/5.0 (iPhone; like Mac OS X) {WEBKIT} Safari/604.1", ("Safari", "iPhone")),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:115.0) Firefox/115.0", ("Firefox", "Linux")),
        ("", ("", "")),
    ],
)
def test_a_device_is_named_by_its_browser_and_system(user_agent, names):
    assert (software_of(user_agent), system_of(user_agent)) == names


def test_a_device_that_is_signed_out_loses_its_token_and_its_sockets(server):
    ann = server.player("Ann")
    code, phone = ann.create_room(deal=1)["code"], ann.another_device()
    phone.http.get("/api/me", headers={"User-Agent": ANDROID})
    staying, leaving = ann.join(code), phone.join(code)
    link = ann.call("POST", "/api/me/links")["url"]
    own, other = ann.get("/api/me/devices")["devices"]
    assert (own["current"], own["software"]) == (True, "Python")
    assert (other["current"], other["software"], other["system"]) == (False, "Chrome", "Android")

    path = f"/api/me/devices/{other['id']}"
    assert refusal(server.player("Bo"), "DELETE", path) == (404, "not_found")
    ann.call("DELETE", path)
    assert leaving.expect_close() == 4000
    assert phone.join(code).hello["you"] is None
    assert refusal(phone, "GET", "/api/me") == (401, "forbidden")
    assert server.client().http.get(link).status_code == 404
    assert ann.get("/api/me/devices")["devices"] == [own]
    assert staying.move("6S", "a")["seq"] == 2
    assert refusal(ann, "DELETE", path) == (404, "not_found")


@pytest.mark.parametrize("page", ["/", "/games/", "/import/", "/me/"])
def test_the_cookie_that_made_a_player_never_becomes_them_again(server, page):
    first = server.player("Ann")
    ann, code = first.another_device(), first.create_room(deal=1)["code"]
    assert Person.guest(first.token).id == person(ann)
    first.sign_out(first)

    cookie = {"Cookie": f"{COOKIE}={first.token}"}
    assert server.client().join(code, headers=cookie).hello["you"] is None
    assert server.client().http.get("/api/me", headers=cookie).status_code == 403
    renewed = httpx.get(server.url + page, headers=cookie, trust_env=False).cookies[COOKIE]
    assert renewed != first.token


def test_a_guest_has_one_device_and_no_key(server):
    guest = server.client()
    guest.http.cookies[COOKIE] = new_token()
    assert [each["current"] for each in guest.get("/api/me/devices")["devices"]] == [True]
    assert guest.get("/api/me/recovery") == {"created_at": None, "suggested": False}
