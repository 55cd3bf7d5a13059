import json

import pytest

from games.rules import History, Move, Step, deal, tree
from games.rules.moves import DRAW, pack_moves, pack_steps, unpack_moves, unpack_steps
from games.rules.registry import VARIANTS, unpack_board
from tests.rules.twins import twins, winning_line  # noqa: F401

pytestmark = pytest.mark.usefixtures("twins")


@pytest.mark.parametrize("name", [*VARIANTS, "twins"])
def test_boards_and_moves_of_every_variant_survive_storage_and_json(name):
    variant = VARIANTS[name]
    board = variant.deal(617)
    for _ in range(10):
        for move in variant.legal_moves(board):
            turn = variant.play(board, move)
            assert variant.is_well_formed(move)
            assert variant.move_of(unpack_steps(pack_steps(turn.steps))) == move
        board = turn.board
        assert board.variant == name
        assert unpack_board(board.pack()) == board
        assert variant.from_data(json.loads(json.dumps(board.to_data()))) == board
        if not variant.legal_moves(board):
            break


@pytest.mark.parametrize(
    ("step", "word"),
    [
        (Step("6", "b", ("2C",)), "6b2C"),
        (Step("1", "2", ("9H", "8S")), "129H8S"),
        (Step("10", "1", ("9H",)), "10>1>9H"),
        (Step("1", "2", ("TS7", "9S2")), "1>2>TS7,9S2"),
        (Step("3", "3", ("KD",), turned=True), "~3>3>KD"),
    ],
)
def test_a_step_packs_short_unless_it_needs_the_long_form(step, word):
    assert pack_steps([step, step]) == f"{word} {word}"
    assert unpack_steps(f"{word} {word}") == (step, step)
    assert Step.from_data(step.to_data()) == step
    assert ("turned" in step.to_data()) == step.turned


def test_a_move_packs_short_unless_it_needs_the_long_form():
    moves = (Move("9H", "3"), Move("9H", "10"), Move("TS7", "1"), Move("9H", "4C"), DRAW)
    assert pack_moves(moves) == "9H3 9H>10 TS7>1 9H>4C >"
    assert unpack_moves(pack_moves(moves)) == moves


def test_a_packed_freecell_board_does_not_name_its_game():
    assert deal(1).pack().startswith("JDKD2S4C3S6D6S/")
    assert deal(1).pack().endswith("/--------/0000")


def test_another_game_is_played_undone_and_replayed_through_the_same_tree():
    start = VARIANTS["twins"].deal(2)
    played = History(start)
    for move in winning_line(start):
        ahead = played.add(tree.move(played, move))
        if not ahead.node.board.won:
            back = played.add(tree.undo(played))
            assert [step.turned for step in back.steps] == [s.turned for s in ahead.steps[::-1]]
            assert played.add(tree.redo(played)).node == ahead.node
    assert (played.current.board.won, played.current.board.score) == (True, 80)

    replayed = History(unpack_board(start.pack()))
    for arrival in played.arrivals[1:]:
        replayed.replay(arrival.kind, arrival.node.id, unpack_steps(pack_steps(arrival.steps)))
    assert replayed.arrivals == played.arrivals
