import pytest

from games.rules import Move, Step, deal
from games.rules.moves import DRAW, pack_moves, pack_steps, unpack_moves, unpack_steps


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


def test_cards_that_turn_over_arrive_in_the_opposite_order_and_go_back_as_they_were():
    step = Step("s", "w", ("AC", "2C", "3C"), turned=True)
    assert step.applied("s", ("KD", "AC", "2C", "3C")) == ("KD",)
    assert step.applied("w", ("9H",)) == ("9H", "3C", "2C", "AC")
    assert step.reversed().applied("s", ("KD",)) == ("KD", "AC", "2C", "3C")
