"""Names, and identities that move, as open sockets see them."""

import pytest


def someone(socket):
    return {key: socket.hello["you"][key] for key in ("person", "name")}


@pytest.mark.parametrize("bring", [True, False])
def test_sockets_are_sent_to_reconnect_when_their_identity_is_carried(room, server, bring):
    bo = server.player("Bo")
    laptop = server.client()
    laptop.token = server.player().use_carry_link(bo)
    here, on_the_laptop, other = bo.join(room.code), laptop.join(room.code), room.watcher("Cy")

    phone = server.client()
    form = {"bring": "yes"} if bring else {}
    phone.token = bo.use_carry_link(room.player, **form)

    assert here.expect_close() == 4000
    assert phone.join(room.code).hello["role"] == "host"
    assert other.command("ping")["type"] == "ack"
    if bring:
        assert on_the_laptop.expect_close() == 4000
        assert laptop.join(room.code).hello["role"] == "host"
    else:
        assert on_the_laptop.command("ping")["type"] == "ack"


def test_a_muted_watcher_keeps_their_name_in_that_room_until_unmuted(room, server):
    bo = server.player("Bo")
    socket = bo.join(room.code)
    before = someone(socket)
    room.host.command("mute", person=before["person"])
    socket.expect("room", lambda frame: frame["you"]["muted"])
    bo.call("PATCH", "/api/me", {"name": "PLAY THE ACE"})
    cy = someone(room.watcher("Cy"))
    assert room.host.expect("crowd", watchers=2)["people"] == [before, cy]
    assert "PLAY THE ACE" not in str(room.host.frames)

    room.host.command("mute", person=before["person"], muted=False)
    room.host.expect("crowd", people=[before | {"name": "PLAY THE ACE"}, cy])


def test_renaming_over_http_has_a_rate_limit_for_each_person(start_server):
    server = start_server(
        env={"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_WATCHER_MESSAGES_BURST": "2"}
    )
    bo, name = server.player("Bo"), "Bo"
    for number in range(100):
        answer = bo.http.patch("/api/me", json={"name": f"Bo {number}"})
        if answer.status_code != 200:
            break
        name = answer.json()["name"]
    assert (answer.status_code, answer.json()["error"]) == (429, "rate_limited")
    assert bo.get("/api/me")["name"] == name != "Bo"
    assert server.player("Cy").call("PATCH", "/api/me", {"name": "C."})["name"] == "C."


def test_a_new_name_reaches_open_offers(room):
    bo = room.watcher("Bo")
    bo.command("suggest", moves=[{"card": "6S", "to": "a"}])
    assert room.host.expect("offers")["offers"][0]["names"] == ["Bo"]
    bo.command("rename", name="Beau")
    assert room.host.expect("offers")["offers"][0]["names"] == ["Beau"]


def test_only_the_host_is_told_who_was_removed(room, server):
    bo, cy = server.player("Bo"), room.watcher("Cy")
    removed = someone(bo.join(room.code))
    room.host.command("remove", person=removed["person"])
    room.host.expect("room", removed=[removed])
    bo.call("PATCH", "/api/me", {"name": "LET ME IN"})
    assert room.player.join(room.code).hello["removed"] == [removed]
    assert room.watcher().hello["removed"] == cy.expect("room")["removed"] == []

    room.host.command("mute", person=removed["person"], muted=False)
    room.host.expect("room", removed=[])
    assert bo.join(room.code).hello["role"] == "watcher"
