import random

import pytest

from games.protocol.values import Move
from games.rules.deal_tables import winnable_deals
from games.rules.registry import VARIANTS
from games.solver import Budget, solve
from tests.solver.small_boards import played, small_board
from tests.verdicts.solver_watch import finished_review


def one_move_from_lost(variant):
    """A small board that can be won, and a move that loses it."""
    rules, chance, brief = VARIANTS[variant], random.Random(1), Budget(seconds=0)
    while True:
        board = small_board(variant, chance)
        if solve(board, brief).verdict == "winnable":
            for move in rules.legal_moves(board):
                if solve(rules.play(board, move).board, brief).verdict == "lost":
                    return board, move


@pytest.mark.parametrize("variant", ["klondike3", "spider2", "pyramid"])
def test_a_lost_game_is_rescued_won_by_hints_and_reviewed(server, host_room, variant):
    board, mistake = one_move_from_lost(variant)
    room = host_room(server, variant=variant, board=board.to_data())
    host = room.host
    host.play("move", **Move.of(mistake).model_dump())
    assert host.play("rescue")["board"] == board.to_data()
    assert host.expect("rescued")["outcome"] == "returned"
    while host.state["status"] == "playing":
        host.command("hint")
        host.play("move", **host.expect("hint", seq=host.seq)["move"], autoplay=True)
        assert host.state["moves"] < 100

    review = finished_review(room.player, host.state["game"])
    assert review["losing_moves"] == [2]
    [turn] = review["turns"]
    assert played(board, [Move(**move).to_rules() for move in turn["line"]]).won


def test_a_random_deal_is_a_winnable_one_unless_the_host_asks_for_any(server, host_room):
    table = set(winnable_deals("spider4"))
    room = host_room(server, variant="spider4")
    assert {room.host.state["deal"], room.host.play("deal")["deal"]} <= table
    # Under one deal in a thousand is in the table.
    assert {room.host.play("deal", any_deal=True)["deal"] for _ in range(4)} - table
    opened = [room.player.create_room(variant="spider4", any_deal=True) for _ in range(4)]
    assert {each["state"]["deal"] for each in opened} - table
    assert room.host.play("deal", deal=7, any_deal=True)["deal"] == 7
