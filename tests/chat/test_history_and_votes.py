"""Long histories, votes, and who can read what, through sockets and HTTP."""

from tests.rules.boards import NEARLY_WON

SIX = [{"card": "6S", "to": "a"}]
NINE = [{"card": "9C", "to": "b"}]


def say(socket, *texts):
    for text in texts:
        assert socket.command("chat", text=str(text))["type"] == "ack"


def replace_link(host):
    old = {frame["room"]["code"] for frame in host.seen("hello") + host.seen("room")}
    host.command("replace_link")
    return host.expect("room", lambda frame: frame["room"]["code"] not in old)["room"]["code"]


def texts(client, path):
    return [line.get("text") for line in client.get(path)["lines"]]


def test_a_host_can_reach_all_of_a_long_held_history(room):
    room.configure(advice="held")
    ann, chat = room.watcher("Ann"), f"/api/rooms/{room.code}/chat"
    say(ann, *range(120))
    ann.command("suggest", moves=SIX)
    assert room.player.get(chat) == {"lines": [], "more": False}

    room.host.play("deal")
    before = room.host.expect("earlier_chat", released=True)["before"]
    sent = [line["text"] for line in room.host.seen("chat")]
    assert texts(room.player, f"{chat}?before={before}") + sent == [str(n) for n in range(120)]

    reloaded = room.player.join(room.code)
    reloaded.expect("suggestion", moves=SIX)
    assert reloaded.expect("earlier_chat", released=False)["before"] == 72
    page = room.player.get(f"{chat}?before=72&limit=70")
    assert ([line["line"] for line in page["lines"]], page["more"]) == ([*range(2, 72)], True)
    assert room.player.get(f"{chat}?before=2&limit=1")["more"] is False
    assert texts(room.player, f"{chat}?before={10**30}&limit=2") == ["119", None]
    assert texts(room.player, f"{chat}?before=-{10**30}") == []


def test_a_release_is_told_of_even_behind_a_hundred_lines_of_the_hosts(room):
    room.configure(advice="held")
    say(room.watcher("Ann"), "early")
    say(room.host, *range(100))
    room.host.play("deal")
    assert room.host.expect("earlier_chat", released=True)["before"] == 2


def test_a_watcher_who_joined_while_advice_was_off_is_told_of_the_lines_before(room):
    ann = room.watcher("Ann")
    say(ann, "one")
    ann.expect("chat")
    room.configure(advice="off")
    ann.expect("room")
    late = room.watcher()
    assert texts(room.server.client(), f"/api/rooms/{room.code}/chat") == []
    room.configure(advice="open")
    assert late.expect("earlier_chat")["before"] == 2


def test_a_watcher_is_told_which_offer_is_theirs_in_every_tab(room):
    ann = room.server.player("Ann")
    first = ann.join(room.code)
    first.command("suggest", moves=SIX + NINE)
    offer = first.expect("offers")["offers"][0]["offer"]
    second = ann.join(room.code)
    for tab in (first, second):
        tab.expect("vote", seq=1, offer=offer)
    room.host.move("6S", "a")
    rest = room.host.expect("offers", seq=2)["offers"][0]["offer"]
    second.expect("vote", seq=2, offer=rest)
    room.host.command("dismiss", offer=rest)
    second.expect("vote", seq=2, offer=None)
    assert not room.host.seen("vote")


def test_nothing_said_after_a_new_link_reaches_the_old_link_or_the_games_id(room):
    room.configure(public=True)
    ann, stranger = room.server.player("Ann"), room.server.client()
    socket, game = ann.join(room.code), room.host.state["game"]
    say(socket, "before")
    room.host.command("remove", person=socket.person)
    assert ann.http.get(f"/api/rooms/{room.code}/chat").status_code == 403
    code = replace_link(room.host)
    bo = room.server.player("Bo")
    say(bo.join(code), "SECRET")
    newest = replace_link(room.host)

    def check():
        paths = [f"/r/{room.code}/", f"/api/rooms/{room.code}/chat", f"/g/{game}/"]
        paths += [f"/api/games/{game}{part}" for part in ("", "/events", "/export?format=record")]
        for outsider in (ann, stranger):
            assert texts(outsider, f"/api/games/{game}/chat") == ["before"]
            seen = "".join(outsider.http.get(path).text for path in paths)
            assert "SECRET" not in seen
            assert newest not in seen
        assert texts(room.player, f"/api/games/{game}/chat") == ["before", "SECRET"]

    assert texts(bo, f"/api/rooms/{newest}/chat") == ["before", "SECRET"]
    check()
    room.player.call("DELETE", f"/api/rooms/{newest}")
    check()


def test_a_winner_who_is_shut_out_by_the_next_host_reads_no_further(host_room, server):
    room = host_room(server, board=NEARLY_WON.to_data())
    game = room.host.move("QS", "a")["game"]
    ann = server.player("Ann")
    socket = ann.join(room.code)
    say(socket, "before")
    room.host.command("hand_over", person=socket.person)
    socket.command("answer_hand_over", accept=True)
    socket.expect("hello", role="host")
    socket.command("replace_link")
    say(socket, "after")
    assert texts(room.player, f"/api/games/{game}/chat") == ["before"]
    assert texts(ann, f"/api/games/{game}/chat") == ["before", "after"]


def test_guessers_come_on_joining_and_on_change_under_the_names_that_each_may_know(room):
    room.configure(advice="held")
    ann = room.watcher("Ann")
    overlay = room.server.client().join(room.code, query="?view=board&show=guessers")
    ann.expect("guessers", scores=[])
    ann.command("rename", name="Play the nine")
    ann.command("suggest", moves=SIX)
    room.host.move("6S", "b")
    score = {"person": ann.hello["you"]["person"], "name": "Play the nine", "points": 1}
    for socket in (ann, room.watcher()):
        socket.expect("guessers", scores=[score])
    for socket in (room.host, overlay):
        socket.expect("guessers", scores=[score | {"name": "Ann"}])
    room.configure(advice="open")
    room.host.expect("guessers", scores=[score])


def test_a_votes_length_is_checked_and_kept_until_it_is_set_to_null(room):
    path = f"/api/rooms/{room.code}"
    for seconds in (0, 4, 121, "soon"):
        assert room.player.http.patch(path, json={"vote_seconds": seconds}).status_code == 400
    bodies = [{}, {"vote_seconds": 120}, {"title": "Ours"}, {"vote_seconds": None}]
    given = [room.player.call("PATCH", path, body)["vote_seconds"] for body in bodies]
    assert given == [None, 120, 120, None]


def test_a_rooms_chat_can_be_read_without_its_suggestions(room):
    ann = room.watcher("Ann")
    say(ann, "one")
    ann.command("suggest", moves=SIX)
    path = f"/api/rooms/{room.code}/chat"
    assert texts(room.player, path) == ["one", None]
    assert texts(room.player, f"{path}?suggestions=false&limit=1") == ["one"]
