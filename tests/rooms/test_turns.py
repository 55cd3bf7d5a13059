from tests.support.waiting import wait_until


def asking(room):
    return [each["name"] for each in room.player.get(f"/api/rooms/{room.code}")["asking"]]


def test_requests_for_a_turn_wait_in_order_until_they_are_answered(room):
    bo, cy, di, ed = map(room.watcher, ("Bo", "Cy", "Di", "Ed"))
    for watcher in (cy, bo, cy, di, ed):
        assert watcher.command("ask_turn")["seq"] == 1
    room.host.expect("room", where=lambda frame: len(frame["room"]["asking"]) == 4)
    assert asking(room) == ["Cy", "Bo", "Di", "Ed"]

    assert bo.command("decline_turn", person=cy.person)["error"] == "forbidden"
    room.host.command("decline_turn", person=cy.person)
    di.command("ask_turn", asking=False)
    room.host.hand_over(bo)
    assert asking(room) == ["Ed"]


def test_a_muted_watcher_loses_their_request_and_cannot_ask_again(room):
    bo = room.watcher("Bo")
    bo.command("ask_turn")
    room.host.command("mute", person=bo.person)
    assert bo.command("ask_turn")["error"] == "forbidden"
    assert room.watcher().command("ask_turn")["error"] == "forbidden"
    assert asking(room) == []


def test_asking_is_limited_and_the_founder_waits_until_the_host_has_gone(start_server, host_room):
    limits = {"FREECELL_LIMIT_ROOM_TURN_REQUESTS": "1", "FREECELL_LIMIT_HOST_GONE_SECONDS": "3600"}
    room = host_room(start_server(env=limits | {"FREECELL_RATE_LIMITS": "on"}))
    bo, cy = room.watcher("Bo"), room.watcher("Cy")
    bo.command("ask_turn")
    assert cy.command("ask_turn")["error"] == "limit_reached"
    bo.command("ask_turn", asking=False)
    assert bo.command("ask_turn")["error"] == "rate_limited"

    room.host.hand_over(bo)
    room.host.expect("hello", role="watcher")
    bo.close()
    room.host.expect("crowd", host_online=False)
    assert "Try again in" in room.host.command("take_back")["message"]


def test_only_the_founder_takes_the_room_back_with_its_game(start_server, host_room):
    room = host_room(start_server(env={"FREECELL_LIMIT_HOST_GONE_SECONDS": "1"}))
    bo, cy = room.watcher("Bo"), room.watcher("Cy")
    room.host.hand_over(bo)
    room.host.reach(bo.move("6S", "a")["seq"])
    assert room.host.command("take_back")["error"] == "forbidden"

    bo.close()
    assert cy.command("take_back")["error"] == "forbidden"
    wait_until(lambda: room.host.command("take_back")["type"] == "ack")
    state = room.host.play("undo")
    assert room.player.get(f"/api/games/{state['game']}")["mine"]


def test_a_carry_link_brings_the_rooms_that_its_browser_founded(room):
    room.host.hand_over(room.watcher("Bo"))
    owner = room.server.player("Ann")
    room.player.use_carry_link(owner, bring="on")
    assert owner.get(f"/api/rooms/{room.code}")["founder"] == owner.get("/api/me")["person"]
