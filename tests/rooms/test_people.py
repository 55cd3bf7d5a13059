"""Presence, chat, offers and the host's say over them, on open sockets."""

import json


def settle(room):
    """The host has had all that was sent before this line."""
    room.host.command("chat", text="settled")
    room.host.expect("chat", text="settled")


def test_people_are_counted_not_tabs(room, server):
    ann = server.player("Ann")
    tabs = [ann.join(room.code), ann.join(room.code)]
    strangers = [room.watcher(), room.watcher()]
    room.player.join(room.code)
    crowd = room.host.expect("crowd", watchers=3, host_online=True)
    assert [someone["name"] for someone in crowd["people"]] == ["Ann"]
    tabs[0].close()
    strangers[0].close()
    room.host.expect("crowd", watchers=2, people=crowd["people"])


def test_watchers_learn_that_the_host_has_left(room):
    watcher = room.watcher()
    watcher.expect("crowd", host_online=True)
    room.host.close()
    watcher.expect("crowd", host_online=False, watchers=1)


def test_a_new_name_shows_at_once(room, server):
    ann = server.player("Ann")
    socket = ann.join(room.code)
    assert socket.command("rename", name="Änne")["type"] == "ack"
    room.host.expect("crowd", people=[{"person": socket.person, "name": "Änne"}])
    ann.call("PATCH", "/api/me", {"name": "A."})
    socket.expect("room", lambda frame: frame["you"]["name"] == "A.")
    assert socket.command("rename", name="x" * 31)["error"] == "limit_reached"


def test_the_held_card_and_reactions_take_no_seq(room):
    watcher = room.watcher("Ann")
    room.host.command("hold", card="6S")
    assert watcher.expect("hold") == {"type": "hold", "seq": 1, "card": "6S"}
    watcher.command("react", reaction="clap")
    assert room.host.expect("reactions")["counts"] == {"clap": 1}
    assert room.host.move("6S", "a")["seq"] == 2


def test_three_lines_and_a_reconnect_make_three_lines(room, server):
    ann = server.player("Ann")
    first = ann.join(room.code)
    for text in ("one", "two", "three"):
        first.command("chat", text=text)
    first.close()
    second = ann.join(room.code)
    settle(room)
    second.expect("chat", text="settled")
    for socket in (second, room.host):
        assert [line["text"] for line in socket.seen("chat")] == ["one", "two", "three", "settled"]


def test_an_anonymous_socket_can_only_listen(room):
    assert room.watcher().command("chat", text="hi")["error"] == "forbidden"


def test_an_offer_reaches_the_host_and_lapses(room):
    moves = [{"card": "6S", "to": "a"}]
    for name in ("Ann", "Bo"):
        assert room.watcher(name).command("suggest", moves=moves)["type"] == "ack"
        room.host.expect("suggestion", name=name, seq=1, moves=moves)
    room.host.expect("offers", lambda frame: frame["offers"][0]["votes"] == 2)
    assert room.watcher().expect("offers")["offers"][0]["names"] == ["Ann", "Bo"]
    room.host.move("9C", "a")
    room.host.expect("offers", seq=2, offers=[])


def test_held_advice_reaches_the_host_by_no_road_until_the_game_ends(room):
    ann, bo = room.watcher("Ann"), room.watcher("Bo")
    room.configure(advice="held")
    ann.command("chat", text="SPOILER")
    ann.command("suggest", moves=[{"card": "6S", "to": "d"}])
    bo.expect("chat", text="SPOILER")
    bo.expect("suggestion")
    reloaded = room.player.join(room.code)
    settle(room)
    reloaded.expect("chat", text="settled")

    game = room.host.state["game"]
    paths = [f"/r/{room.code}/", f"/api/rooms/{room.code}", f"/g/{game}/"]
    paths += [f"/api/games/{game}{part}" for part in ("", "/chat", "/export?format=record")]
    seen = [json.dumps(room.host.frames + reloaded.frames)]
    seen += [room.player.http.get(path).text for path in paths]
    assert not [text for text in seen if "SPOILER" in text or '"to": "d"' in text]

    room.host.play("deal")
    room.host.expect("chat", text="SPOILER", name="Ann")
    room.host.expect("suggestion", name="Ann")


def test_a_muted_watcher_is_told_and_silenced(room):
    ann = room.watcher("Ann")
    room.host.command("mute", person=ann.person)
    ann.expect("room", lambda frame: frame["you"]["muted"])
    assert ann.command("chat", text="hey")["error"] == "forbidden"
    assert ann.command("react", reaction="ouch")["error"] == "forbidden"


def test_a_removed_watcher_is_closed_and_kept_out(room, server):
    ann = server.player("Ann")
    socket = ann.join(room.code)
    room.host.command("remove", person=socket.person)
    assert socket.expect_close() == ann.connect(room.code).expect_close() == 4503
    assert ann.http.get(f"/api/rooms/{room.code}").status_code == 403


def test_cleared_chat_leaves_open_pages_and_the_greeting(room):
    ann = room.watcher("Ann")
    ann.command("chat", text="rude")
    room.host.command("clear_chat")
    ann.expect("chat_cleared")
    late = room.watcher()
    settle(room)
    assert late.expect("chat")["text"] == "settled"


def test_a_new_link_keeps_the_host_and_loses_everyone_else(room, server):
    watcher = room.watcher()
    room.host.command("replace_link")
    code = room.host.expect("room")["room"]["code"]
    assert watcher.expect_close() == server.client().connect(room.code).expect_close() == 4504
    room.host.move("6S", "a")
    assert server.client().join(code).state["seq"] == 2


def test_a_new_link_is_not_given_away_by_the_list_of_public_rooms(room, server):
    room.player.call("PATCH", f"/api/rooms/{room.code}", {"public": True})
    room.host.command("replace_link")
    info = room.host.expect("room", lambda frame: frame["room"]["code"] != room.code)["room"]
    assert not info["public"]
    assert info["code"] not in server.client().http.get("/api/rooms").text


def test_a_hand_over_swaps_the_roles_of_open_sockets(room):
    ann = room.watcher("Ann")
    room.host.command("hand_over", person=ann.person)
    ann.expect("room", lambda frame: frame["room"]["heir"] == ann.person)
    ann.command("answer_hand_over", accept=True)
    ann.expect("hello", role="host")
    room.host.expect("hello", role="watcher")
    assert room.host.command("move", card="6S", to="a")["error"] == "forbidden"
    assert ann.move("6S", "a") == room.host.reach(2)


def test_a_hand_over_that_is_accepted_at_once_keeps_the_old_hosts_socket_open(room):
    host, heir = room.host, room.watcher("Ann")
    for _ in range(10):
        host.command("hand_over", person=heir.person)
        heir.command("answer_hand_over", accept=True)
        host.expect("hello", role="watcher")
        host, heir = heir, host


def test_a_host_whose_room_follows_a_carry_link_is_never_made_its_watcher(room, server):
    room.configure(advice="held")
    room.watcher("Ann").command("chat", text="a secret")
    link = server.player().call("POST", "/api/me/links")["url"]
    browser = server.client().http
    browser.cookies["freecell_player"] = room.player.token
    csrf = browser.get(link).cookies["csrftoken"]
    browser.post(link, data={"bring": "on", "csrfmiddlewaretoken": csrf})

    assert room.host.expect_close() == 4000
    assert not room.host.seen("chat") + room.host.seen("verdict")
    assert room.player.join(room.code).move("6S", "a")["seq"] == 2


def test_a_deleted_room_closes_its_sockets(room):
    watcher = room.watcher()
    room.player.call("DELETE", f"/api/rooms/{room.code}")
    assert watcher.expect_close() == room.host.expect_close() == 4504
