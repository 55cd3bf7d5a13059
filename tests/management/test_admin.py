import re
from datetime import date, timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.limits.definitions import Limits
from games.models import Player, Report
from games.rules import deal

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


def act(operator, kind, action, key):
    answer = submit(operator, f"/admin/games/{kind}/", action=action, _selected_action=key)
    assert answer.status_code == 302


def test_reports_are_merged_keep_the_words_and_lead_to_the_lines_removal(server, operator):
    host, bob = server.player(), server.player()
    code = host.create_room()["code"]
    socket = bob.join(code)
    socket.command("chat", text="<b>Insult</b>")
    for reporter in (host, host, server.client()):
        reporter.call("POST", f"/api/rooms/{code}/reports", {"line": 1})
    assert host.http.post(f"/api/rooms/{code}/reports", json={"line": 2}).status_code == 404
    assert len(find(operator, "remark", f"insult {code}")) == 1
    (key,) = find(operator, "report", code)
    act(operator, "report", "remove_lines", key)
    assert socket.expect("line_deleted")["line"] == 1
    queue = operator.get("/admin/games/report/", params={"q": code, "open__exact": 0}).text
    assert "&lt;b&gt;Insult" in queue
    assert '"field-count">2<' in queue


def test_a_name_and_a_title_are_reset_and_an_unlisted_room_stays_unlisted(server, operator):
    host = server.player("Rudename")
    code = host.create_room(title="Rude title", public=True)["code"]
    host.join(code).command("chat", text="Hello")
    watcher = server.client().join(code)
    server.client().call("POST", f"/api/rooms/{code}/reports")
    position = {"board": deal(1).to_data(), "board_title": "Rude position"}
    race = f"/api/races/{host.call('POST', f'/api/rooms/{code}/races', position)['id']}"
    assert host.get(race)["title"] == "Rude position"
    (key,) = find(operator, "report", code)
    for action in ("reset_titles", "unlist"):
        act(operator, "report", action, key)
    assert watcher.expect("room", lambda frame: not frame["room"]["public"])["room"]["title"] == ""
    # A renamed line brings a new `hello`, which would stand in for a `room` that is still to come.
    act(operator, "report", "reset_names", key)
    name = host.get("/api/me")["name"]
    assert name != "Rudename"
    assert host.get(race)["title"] == ""
    assert watcher.expect("chat", name=name)["text"] == "Hello"
    assert host.http.patch(f"/api/rooms/{code}", json={"public": True}).status_code == 403
    act(operator, "room", "allow_listing", *find(operator, "room", code))
    assert host.call("PATCH", f"/api/rooms/{code}", {"public": True})["public"]
    host.call("DELETE", f"/api/rooms/{code}")


def test_a_suspension_closes_sockets_is_logged_and_outlasts_erasure_as_a_notice(server, operator):
    bob, code = server.player(), server.player().create_room()["code"]
    person, socket = bob.get("/api/me")["person"], bob.join(code)
    act(operator, "player", "suspend", person)
    socket.expect_close()
    assert bob.connect(code).expect_close() == 4506
    assert "suspended" in bob.http.post("/api/rooms").json()["message"]
    act(operator, "player", "lift_suspensions", person)
    assert bob.join(code).command("chat", text="Sorry")["type"] == "ack"
    log = operator.get("/admin/admin/logentry/", params={"q": person}).text
    assert re.findall('"field-done">([^<]+)', log) == ["Suspension lifted", "Suspended"]
    assert '"field-user nowrap">op<' in log

    server.client().call("POST", f"/api/rooms/{code}/reports", {"line": 1})
    act(operator, "player", "suspend", person)
    bob.call("DELETE", "/api/me")
    assert find(operator, "report", code) == []
    assert len(find(operator, "report", f"{person} erased")) == 1


def test_a_daily_result_is_unlisted(admin_client):
    player = Player.objects.create(id="0" * 16, name="Ann")
    result = player.daily_results.create(date=date(2026, 1, 1), variant="freecell", listed=True)
    assert "Ann" in admin_client.get("/admin/games/dailyresult/").text
    admin_client.post(
        "/admin/games/dailyresult/", {"action": "unlist", "_selected_action": result.id}
    )
    assert player.daily_results.get().barred


def test_prune_takes_closed_reports_and_leaves_suspended_and_reported_players(db):
    long_ago = timezone.now() - timedelta(days=9)
    Player.objects.create(id="suspended", created_at=long_ago, suspended_at=long_ago)
    for person, is_open in (("reported", True), ("cleared", False)):
        player = Player.objects.create(id=person, created_at=long_ago)
        player.reports.create(kind="room", open=is_open, created_at=long_ago)
    call_command("prune", "--days=1", "--reports")
    assert Report.objects.get().open
    call_command("prune", "--days=1", "--players")
    assert set(Player.objects.values_list("id", flat=True)) == {"suspended", "reported"}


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
