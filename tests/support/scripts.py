"""Games written as words, such as "6Sa 9Cb undo", played through a host's socket."""

from games.identity.credentials import COOKIE

DEAL_1_WIN = (
    "3Da 2Cb ACh ASh 2Ch TCb 6C8 7D7 7S5 8H2 3Ch 3Hc 5H1 6S8 6D2 3S5 4Ch 2Sh QC1 6S6 KD8 TC1 "
    "JD8 8C1 2H5 8Db 4S6 3H6 TS7 8C3 9D8 8H3 JH1 8D2 4Db AHh 2Hh 3Sh 3Hh 4Hh 3D6 6Ha QS7 9C4 "
    "JH7 8Sc TD5 5C3 4D3 JS1 ADh 5D8 9S1 8S3 KH5 6H7 7H3 TH6 QH2 7C6 KS7 QD2 5S6 JC7 KC4"
)
# No legal move is left after these.
DEAL_1_DEAD_END = "6Sa 9Cb 2Hc 6Hd"


def play_script(socket, script):
    """Returns the last State."""
    for word in script.split():
        if word in ("undo", "redo"):
            socket.play(word)
        else:
            socket.move(word[:2], word[2])
    return socket.state


def host_game(player, script="", *, deal=1, **room):
    """Opens a room and plays in it. Returns the host's socket, still open."""
    socket = player.join(player.create_room(deal=deal, **room)["code"])
    play_script(socket, script)
    return socket


def sign_in(page, player):
    """Makes a browser the same person as an API client."""
    page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": player.url}])
    return page
