import re

import pytest

from games.rules import IllegalMove, Move, deal, legal_moves, play, run_limit
from tests.rules.boards import after, board

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
TAKERS = ["KC", "QD", "JC", "TD", "9C", "8D", "7C", "6D", "5C", "4D", "3C", "2D"]
SPARE = ["KD", "KH", "KS", "QC", "QS", "JD", "JH", "TC", "TS", "9D"]


def table(length, cells, columns):
    """A run in column 1, a card that takes it in column 2, and the last columns empty."""
    run = RUN[-length:]
    fillers = SPARE[4 : 4 + 6 - columns]
    held = " ".join(SPARE[: 4 - cells])
    return board(" ".join(run), TAKERS[-length], *fillers, cells=held), run[0]


@pytest.mark.parametrize("cells", range(5))
@pytest.mark.parametrize("columns", range(4))
@pytest.mark.parametrize("into_empty", [False, True])
def test_a_run_moves_exactly_when_it_is_within_the_limit(cells, columns, into_empty):
    limit = (1 + cells) * 2**columns
    for length in range(1, len(RUN) + 1):
        position, card = table(length, cells, columns + into_empty)
        move = Move(card, "8" if into_empty else "2")
        assert run_limit(position, into_empty_column=into_empty) == limit
        if length <= limit:
            assert play(position, move).board.column(move.to)[-length:] == tuple(RUN[-length:])
        else:
            with pytest.raises(IllegalMove, match=f"{length} cards; there is room to move {limit}"):
                play(position, move)


def test_the_column_moved_into_does_not_double_the_run():
    position, card = table(4, cells=1, columns=1)
    assert play(position, Move(card, "2")).board.column("1") == ()
    with pytest.raises(IllegalMove) as refusal:
        play(position, Move(card, "8"))
    assert str(refusal.value) == "That run is 4 cards; there is room to move 2."


@pytest.mark.parametrize(
    ("card", "to", "reason"),
    [
        ("6S", "1", "The 6♠ is already there."),
        ("3D", "a", "The 3♦ is already there."),
        ("2C", "h", "The 2♣ is already there."),
        ("6D", "b", "The 6♦ is covered by the 6♠."),
        ("6S", "a", "Cell a already holds the 3♦."),
        ("9C", "h", "The 9♣ cannot go home before the 8♣."),
        ("9C", "8", "The 9♣ cannot go on the 10♣, which takes a red 9."),
        ("2H", "6", "The 2♥ cannot go on the A♠, which takes no card."),
        ("AC", "3", "Only the top card of a foundation can come back."),
    ],
)
def test_a_refusal_says_why(card, to, reason):
    position = after(deal(1), "6a 6b 6h bh")
    with pytest.raises(IllegalMove, match=re.escape(reason)):
        play(position, Move(card, to))


def test_a_run_cannot_go_to_a_cell():
    with pytest.raises(IllegalMove, match="covered"):
        play(board("9H 8S", "KC"), Move("9H", "a"))


@pytest.mark.parametrize("target", ["3", "b"])
def test_a_card_comes_back_off_its_foundation_for_ten_points(target):
    position = after(deal(1), "6a 6c 6h")
    returned = play(position, Move("AC", target)).board
    assert (position.score, returned.score) == (10, 0)
    assert returned.pile_of("AC") == target


def test_sending_one_card_home_again_and_again_earns_nothing():
    position, scores = deal(24), set()
    onto_the_two = position.pile_of("2H")
    for target in ["h", onto_the_two] * 20:
        position = play(position, Move("AS", target)).board
        scores.add(position.score)
    assert scores == {0, 10}


def test_filling_the_cells_on_deal_1_leaves_no_move():
    assert legal_moves(after(deal(1), "1a 2b 3c 4d")) == []
