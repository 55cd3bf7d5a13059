import re

import pytest

from games.limits.definitions import Limits

PASSWORD = "a long passphrase"


@pytest.fixture(scope="module")
def operator(shared_server):
    shared_server.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    made = shared_server.run("createsuperuser", "--noinput", "--username=op", "--email=op@op.test")
    assert made.returncode == 0, made.stderr
    http = shared_server.client().http
    http.get("/admin/login/")
    assert submit(http, "/admin/login/", username="op", password=PASSWORD).status_code == 302
    return http


def submit(http, path, **fields):
    return http.post(path, data=fields | {"csrfmiddlewaretoken": http.cookies["csrftoken"]})


def find(operator, kind, query):
    listing = operator.get(f"/admin/games/{kind}/", params={"q": query})
    return re.findall(r'name="_selected_action" value="([^"]+)"', listing.text)


def test_a_player_cannot_enter_the_admin(server):
    assert (
        server.player()
        .http.get("/admin/games/room/")
        .headers["location"]
        .startswith("/admin/login/")
    )


def test_passwords_cannot_be_guessed_at_speed(client, admin_user, settings):
    settings.FREECELL_RATE_LIMITS = True
    settings.FREECELL_LIMITS = Limits(address_logins_per_hour=2)

    def log_in(password):
        form = {"username": admin_user.username, "password": password}
        return client.post("/admin/login/", form, REMOTE_ADDR="192.0.2.44")

    assert "correct username" in log_in("first guess").text
    assert "correct username" in log_in("second guess").text
    assert "The limit is 2 logins an hour" in log_in("password").text


def test_a_room_is_found_and_removed_and_its_watchers_are_told(server, operator):
    host = server.player()
    room = host.create_room(title="<b>Rude</b> words")
    watcher = server.client().join(room["code"])
    (key,) = find(operator, "room", "rude")
    assert "&lt;b&gt;Rude" in operator.get(f"/admin/games/room/{key}/change/").text
    assert "Its games stay" in operator.get(f"/admin/games/room/{key}/delete/").text
    assert submit(operator, f"/admin/games/room/{key}/delete/", post="yes").status_code == 302
    assert watcher.expect_close() == 4504
    assert host.get(f"/api/games/{room['state']['game']}")["status"] == "unfinished"


def test_removing_the_game_that_a_room_shows_deals_the_room_another(server, operator):
    room = server.player().create_room(deal=7_654_321)
    watcher = server.client().join(room["code"])
    game = room["state"]["game"]
    assert find(operator, "game", "7654321") == [game]
    assert operator.get(f"/admin/games/game/{game}/change/").status_code == 200
    chosen = {"action": "delete_selected", "_selected_action": game}
    assert "dealt anew" in submit(operator, "/admin/games/game/", **chosen).text
    submit(operator, "/admin/games/game/", **chosen, post="yes")
    assert watcher.reach(2)["game"] != game
    assert server.http.get(f"/api/games/{game}").status_code == 404


def test_a_rooms_page_lists_its_presentation_and_marks(server, operator):
    host = server.player()
    socket = host.join(host.create_room(deal=1, title="A lesson")["code"])
    socket.command("present", game=socket.state["game"], at=1, moves=[{"card": "6S", "to": "a"}])
    socket.command("point", marks=[{"card": "9C", "to": "b"}])
    (key,) = find(operator, "room", "lesson")
    page = operator.get(f"/admin/games/room/{key}/change/").text
    assert "6Sa" in page
    assert "9Cb" in page


def test_nothing_can_be_added_or_edited(server, operator):
    game = server.player().create_room()["state"]["game"]
    assert operator.get("/admin/games/room/add/").status_code == 403
    assert submit(operator, f"/admin/games/game/{game}/change/", score=520).status_code == 403
