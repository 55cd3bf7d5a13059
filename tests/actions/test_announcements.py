"""Actions tell open pages what they have committed, whoever calls them."""

from contextlib import suppress

import pytest

from games.actions.announcements import Change, listening
from games.actions.chat.posting import say
from games.actions.transactions import writing
from games.protocol.refusals import Refusal

NO_CHECKS = {"FREECELL_LIMIT_SYNC_MILLISECONDS": "3600000"}


@pytest.mark.django_db(transaction=True)
def test_a_change_is_announced_on_commit_and_never_if_it_is_rolled_back(driver):
    heard = []
    with listening(heard.append):
        with suppress(Refusal), writing():
            say(driver.id, driver.host, "Never")
            driver.move("JD", "a")
        with writing():
            say(driver.id, driver.host, "Hello")
            driver.move("6S", "a")
            assert heard == []
    now = driver.snapshot
    assert heard == [
        Change(driver.id, 1, now.revision),
        Change(driver.id, 2, now.revision, now.state),
    ]


def test_a_room_hears_of_what_a_request_did_to_it_in_passing(start_server, host_room):
    server = start_server(env=NO_CHECKS)
    played, teaching = host_room(server), host_room(server)
    game = played.host.move("6S", "a")["game"]
    pupil = teaching.watcher()
    teaching.host.command("present", game=game, at=2)
    pupil.expect("room", lambda frame: frame["room"]["activity"] == "presenting")

    assert played.player.http.delete(f"/api/games/{game}").status_code == 204
    pupil.expect("room", lambda frame: frame["room"]["activity"] == "playing")
    assert played.host.reach(3)["game"] != game


def test_a_hosts_ack_comes_before_its_state(room):
    state = room.host.move("6S", "a")
    answers = [frame for frame in room.host.frames if frame.get("seq") == state["seq"]]
    assert [frame["type"] for frame in answers[:2]] == ["ack", "state"]
