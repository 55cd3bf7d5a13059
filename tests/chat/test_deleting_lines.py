import pytest

from games.actions.batches import BATCH_COST
from games.actions.chat.deletion import DELETIONS_KEPT

MOVE = {"card": "6S", "to": "a"}


def said(socket, text):
    socket.command("chat", text=text)
    return socket.expect("chat", text=text)["line"]


def texts(room, path):
    return [line.get("text") for line in room.player.get(path)["lines"]]


@pytest.mark.parametrize("by", ["host", "author"])
def test_a_deleted_line_is_gone_for_those_present_for_newcomers_and_from_the_replay(room, by):
    bo, anonymous = room.watcher("Bo"), room.watcher()
    line = said(bo, "Oops")
    said(bo, "Hello")
    deleter = room.host if by == "host" else bo

    assert deleter.command("delete_line", line=line)["seq"] == 1
    for socket in (room.host, bo, anonymous):
        assert socket.expect("line_deleted") == {"type": "line_deleted", "line": line}
    assert room.watcher().expect("chat")["text"] == "Hello"
    assert texts(room, f"/api/rooms/{room.code}/chat") == ["Hello"]
    assert texts(room, f"/api/games/{bo.state['game']}/chat") == ["Hello"]
    assert deleter.command("delete_line", line=line)["type"] == "ack"


def test_nobody_else_can_delete_a_line_and_none_that_was_never_said(room):
    line = said(room.watcher("Bo"), "Mine")
    for other in (room.watcher("Cy"), room.watcher()):
        assert other.command("delete_line", line=line)["error"] == "forbidden"
    for unknown in (0, line + 1, 10**30):
        assert room.host.command("delete_line", line=unknown)["error"] == "bad_message"
    assert texts(room, f"/api/rooms/{room.code}/chat") == ["Mine"]


def test_an_offer_goes_with_the_line_that_made_it_and_with_no_other(room):
    bo = room.watcher("Bo")
    bo.command("suggest", moves=[{"card": "9C", "to": "a"}])
    bo.command("suggest", moves=[MOVE, {"card": "6D", "to": "b"}])
    replaced, current = (bo.expect("suggestion")["line"] for _ in range(2))
    bo.command("delete_line", line=replaced)
    seq = room.host.move(**MOVE)["seq"]
    room.host.expect("offers", seq=seq, where=lambda frame: frame["offers"])

    bo.command("delete_line", line=current)
    room.host.expect("offers", seq=seq, offers=[])
    bo.expect("vote", seq=seq, offer=None)


def test_removing_a_watcher_deletes_their_lines_only_when_asked(room):
    bo, cy = room.watcher("Bo"), room.watcher("Cy")
    lines = [said(bo, "One"), said(bo, "Two")]
    said(cy, "Three")
    room.host.command("remove", person=cy.person)
    room.host.command("remove", person=bo.person, delete_lines=True)
    assert [room.host.expect("line_deleted")["line"] for _ in lines] == lines
    assert texts(room, f"/api/rooms/{room.code}/chat") == ["Three"]


def test_the_chat_is_sent_afresh_when_more_lines_go_than_a_room_remembers(room):
    bo = room.watcher("Bo")
    said(room.host, "Welcome")
    for number in range(max(BATCH_COST, DELETIONS_KEPT) + 1):
        bo.command("chat", text=str(number))
    room.host.command("remove", person=bo.person, delete_lines=True)
    room.host.expect("chat_cleared")
    room.host.expect("chat", text="Welcome")
