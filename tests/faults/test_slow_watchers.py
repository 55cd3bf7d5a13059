import socket

import psutil

from tests.faults.game import KnownGame

# Four bytes a character, and each line as long as it may be.
LONG_LINE = "🂡" * 290


def join_stalled(server, code):
    """A watcher with a tiny window, who reads only when the test asks for a frame."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    return server.client().join(code, sock=narrow, max_queue=1, close_timeout=0)


def test_watchers_who_stop_reading_cost_little_delay_nobody_and_then_get_the_newest_board(server):
    player = server.player()
    game = KnownGame(player, 700)
    host, healthy = player.join(game.code), server.client().join(game.code)
    stalled = [join_stalled(server, game.code) for _ in range(60)]
    game.play(host, 2, 100)
    process = psutil.Process(server.pid)
    before = process.memory_info().rss

    game.play(host, 101, game.last_seq)

    healthy.reach(game.last_seq)
    assert len(healthy.seen("state")) == game.last_seq
    # Keeping every State for each of them would take 25 MB.
    assert process.memory_info().rss - before < 10_000_000
    for watcher in stalled:
        assert watcher.reach(game.last_seq)["board"] == game.boards[game.last_seq]
        game.check_states(watcher)
        assert len(watcher.seen("state")) < game.last_seq / 3


def test_frames_cut_by_a_full_socket_arrive_whole_and_in_order(server):
    player = server.player()
    game = KnownGame(player, 150)
    host, slow = player.join(game.code), join_stalled(server, game.code)
    said = [f"{seq} {LONG_LINE}" for seq in game.commands]

    # Each stall overfills the kernel's buffer, so that a write is cut short somewhere.
    for seq, text in zip(game.commands, said, strict=True):
        game.play(host, seq, seq)
        host.command("chat", text=text)
        if seq % 50 == 1:
            slow.expect("chat", text=text)

    slow.reach(game.last_seq)
    game.check_states(slow)
    assert [line["text"] for line in slow.seen("chat")] == said


def test_a_watcher_too_far_behind_on_chat_is_dropped_and_can_come_back(server):
    player = server.player()
    code = player.create_room(deal=1)["code"]
    host, stalled = player.join(code), join_stalled(server, code)
    host.expect("crowd", watchers=1)

    for number in range(300):
        host.command("chat", text=f"{number} {LONG_LINE}")
        host.expect("chat")

    assert stalled.expect_close() is None
    assert len(stalled.seen("chat")) < 100
    state = host.move("6S", "a")
    assert server.client().join(code).state == state
