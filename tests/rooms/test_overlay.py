MOVES = [{"card": "6S", "to": "a"}]


def overlay(room, query=""):
    return room.server.client().join(room.code, query=f"?view=board{query}")


def test_an_overlay_is_sent_verdicts_and_offers_only_if_it_asks(room):
    plain, full = overlay(room), overlay(room, "&show=verdict,offer")
    full.expect("verdict", seq=1, verdict="winnable")
    room.watcher("Bo").command("suggest", moves=MOVES)
    for socket in (full, overlay(room, "&show=offer")):
        socket.expect("offers", where=lambda frame: frame["offers"])
    plain.command("ping")
    assert not plain.seen("verdict") + plain.seen("offers") + full.seen("suggestion")


def test_an_overlay_shows_no_offer_that_is_held_from_the_host(room):
    room.configure(advice="held")
    bo = room.watcher("Bo")
    bo.command("suggest", moves=MOVES)
    bo.expect("offers")
    socket = overlay(room, "&show=offer")
    assert socket.expect("offers")["offers"] == []
    room.configure(advice="open")
    assert socket.expect("offers")["offers"][0]["moves"] == MOVES
