"""One room, with its people spread over two servers and no sticky routing."""

from tests.faults.game import KnownGame
from tests.support.waiting import wait_until


def test_the_host_may_play_through_either_server_and_everyone_follows(pair):
    player = pair.near.player()
    game = KnownGame(player, 30)
    servers = (pair.near, pair.far)
    tabs = [server.client(player.token).join(game.code) for server in servers]
    watchers = [server.client().join(game.code) for server in servers]

    for seq in game.commands:
        game.play(tabs[seq % 2], seq, seq)

    for socket in (*tabs, *watchers):
        socket.reach(game.last_seq)
        game.check_states(socket)


def test_of_two_host_tabs_racing_through_two_servers_one_wins_each_seq(pair):
    room = pair.open_room()
    tabs = [room.host, pair.far.client(room.player.token).join(room.code)]
    watcher = room.far_watcher()

    for seq in range(1, 61):
        # Either deal is allowed whatever the board, and the State tells whose it was.
        for tab, deal in list(zip(tabs, (100, 200), strict=True))[:: 1 if seq % 2 else -1]:
            tab.send({"type": "deal", "id": f"{deal}-{seq}", "seq": seq, "deal": deal})
        answers = [tab.expect(("ack", "error")) for tab in tabs]

        assert sorted(answer.get("error", "ack") for answer in answers) == ["ack", "stale"]
        winner = 100 if answers[0]["type"] == "ack" else 200
        for socket in (*tabs, watcher):
            state = socket.reach(seq + 1)
            assert (state["seq"], state["deal"]) == (seq + 1, winner)


def test_one_command_sent_to_both_servers_at_once_is_one_move(pair):
    player = pair.near.player()
    game = KnownGame(player, 30)
    tabs = [player.join(game.code), pair.far.client(player.token).join(game.code)]

    for seq in game.commands:
        for tab in tabs:
            game.send(tab, seq, seq)
        assert [tab.expect(("ack", "error")).get("seq") for tab in tabs] == [seq, seq]

    assert game.saved_seq(player) == game.last_seq


def test_crowds_add_up_and_a_person_on_both_servers_counts_once(pair):
    room = pair.open_room(public=True)
    ada = pair.near.player("Ada")
    near_tab, far_tab = ada.join(room.code), pair.far.client(ada.token).join(room.code)
    pair.near.client().join(room.code)
    room.far_watcher()
    bob = room.far_watcher("Bob")

    for socket in (room.host, bob):
        crowd = socket.expect("crowd", lambda crowd: len(crowd["people"]) == 2, watchers=4)
        assert sorted(each["name"] for each in crowd["people"]) == ["Ada", "Bob"]
        assert crowd["host_online"]

    near_tab.close()
    assert far_tab.command("rename", name="Lady Ada")["type"] == "ack"
    room.host.expect("crowd", lambda crowd: "Lady Ada" in str(crowd["people"]), watchers=4)
    assert max(crowd["watchers"] for crowd in room.host.seen("crowd")) == 4

    room.host.close()
    bob.expect("crowd", watchers=4, host_online=False)


def test_a_server_with_nobody_in_a_room_lists_its_crowd(pair):
    room = pair.open_room(public=True)
    pair.near.client().join(room.code)
    visitor = pair.far.client()

    def listed():
        rooms = visitor.get("/api/rooms")["rooms"]
        return [(r["watchers"], r["host_online"]) for r in rooms if r["code"] == room.code]

    wait_until(lambda: listed() == [(1, True)], "the crowd on the other server's home page")


def test_chat_offers_and_reactions_cross_once_each(pair):
    room = pair.open_room()
    ada = room.far_watcher("Ada")
    room.wait_for_redis_to_reach(ada)
    ada.reach(room.host.seq)

    room.host.command("chat", text="Any ideas?")
    ada.expect("chat", text="Any ideas?", host=True)
    ada.command("suggest", moves=[{"card": "6S", "to": "a"}])
    assert room.host.expect("offers")["offers"][0]["names"] == ["Ada"]
    ada.command("react", reaction="clap")
    room.host.expect("reactions", counts={"clap": 1})
    assert room.host.move("6S", "a")["advised"]
    ada.command("chat", text="好棋")

    for socket in (room.host, ada):
        socket.expect("chat", text="好棋")
        assert [line["text"] for line in socket.seen("chat")] == ["Any ideas?", "好棋"]
        assert len(socket.seen("reactions")) <= 1


def test_held_advice_from_the_other_server_waits_for_the_end_of_the_game(pair):
    room = pair.open_room()
    ada, bob = room.far_watcher("Ada"), pair.near.player("Bob").join(room.code)
    far_tab = pair.far.client(room.player.token).join(room.code)

    room.player.call("PATCH", f"/api/rooms/{room.code}", {"advice": "held"})
    ada.command("chat", text="The six of spades")
    ada.command("suggest", moves=[{"card": "6S", "to": "a"}])
    bob.expect("chat", text="The six of spades")
    bob.expect("offers")
    room.host.command("chat", text="No hints, please")

    for tab in (room.host, far_tab):
        tab.expect("chat", text="No hints, please")
        assert len(tab.seen("chat")) == 1
        assert not tab.seen("suggestion") + tab.seen("offers")
    room.host.play("deal")
    for tab in (room.host, far_tab):
        tab.expect("chat", text="The six of spades")


def test_muting_clearing_and_removing_take_effect_on_the_other_server(pair):
    room = pair.open_room()
    far_player = pair.far.player("Ada")
    ada = far_player.join(room.code)
    ada.command("chat", text="Before")
    ada.expect("chat", text="Before")

    room.host.command("mute", person=ada.person)
    assert ada.command("chat", text="After")["error"] == "forbidden"
    ada.expect("room", lambda frame: frame["you"]["muted"])

    room.host.command("clear_chat")
    ada.expect("chat_cleared")

    room.host.command("remove", person=ada.person)
    assert ada.expect_close() == 4503
    assert far_player.connect(room.code).expect_close() == 4503


def test_a_new_link_closes_the_old_one_on_the_other_server(pair):
    room = pair.open_room()
    watcher = room.far_watcher()

    room.host.command("replace_link")
    code = room.host.expect("room")["room"]["code"]

    newcomer = pair.far.client().join(code)
    assert watcher.expect_close() == 4504
    assert pair.far.client().connect(room.code).expect_close() == 4504
    assert room.host.move("6S", "a")["board"] == newcomer.reach(2)["board"]


def test_the_room_can_be_handed_to_a_watcher_on_the_other_server(pair):
    room = pair.open_room()
    ada = room.far_watcher("Ada")

    room.host.command("hand_over", person=ada.person)
    for socket in (ada, room.host):
        socket.expect("room", lambda frame: frame["room"]["heir"] == ada.person)
    assert ada.command("answer_hand_over", accept=True)["type"] == "ack"

    assert room.host.command("move", card="6S", to="a")["error"] == "forbidden"
    ada.expect("hello", role="host")
    room.host.expect("hello", role="watcher")
    assert ada.move("9C", "b")["board"] == room.host.reach(2)["board"]


def test_deleting_a_room_closes_its_sockets_on_the_other_server(pair):
    room = pair.open_room()
    watcher = room.far_watcher()
    room.player.call("DELETE", f"/api/rooms/{room.code}")
    assert watcher.expect_close() == 4504


def test_a_socket_on_the_other_server_follows_a_carry_link(pair):
    room = pair.open_room()
    bo = pair.near.player("Bo")
    tab = pair.far.client(bo.token).join(room.code)
    room.wait_for_redis_to_reach(tab)
    cookie = bo.use_carry_link(room.player)
    assert tab.expect_close() == 4000
    assert pair.far.client(cookie).join(room.code).hello["role"] == "host"


def test_a_lesson_reaches_the_other_server_and_its_marks_count_as_advice(pair):
    room = pair.open_room()
    pupil, move = room.far_watcher("Bo"), {"card": "6S", "to": "a"}
    room.host.command("present", game=room.host.state["game"], at=1)
    pupil.expect("presenting", at=1)
    pupil.command("point", marks=[move])
    for socket in (room.host, pupil):
        socket.expect("marks", name="Bo", marks=[move])

    assert room.host.move(**move)["advised"]
    pupil.expect("presenting", game=None)
    pupil.expect("marks", marks=[])
