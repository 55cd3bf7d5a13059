import pytest

from games.rules import RANKS, BadBoard, History, IllegalMove, Step, tree
from games.rules.moves import DRAW
from games.rules.registry import VARIANTS
from tests.rules.layouts import played, run, spider

KING_TO_TWO = run("KQJT98765432", "S8")


@pytest.mark.parametrize(
    ("name", "first_column"),
    [
        ("spider1", "6S2 9S2 7S4 6S6 9S4 TS5"),
        ("spider2", "6H2 9H2 7H4 6S6 9H4 TS5"),
        ("spider4", "6C2 9C2 7D4 6H6 9D4 TH5"),
    ],
)
def test_deal_1_has_the_same_twins_in_any_number_of_suits(name, first_column):
    board = VARIANTS[name].deal(1)
    assert list(board.columns[0]) == first_column.split()
    assert (board.down, len(board.stock)) == ((5, 5, 5, 5, 4, 4, 4, 4, 4, 4), 50)


def test_a_card_goes_on_any_suit_and_a_run_of_one_suit_moves_whole():
    board = spider("5C1 | 8S8 7S7", *[""] * 8, "9H5")
    turn = played(board, "8S8>10")
    assert turn.steps == (Step("1", "10", ("8S8", "7S7")), Step("1", "1", ("5C1",), turned=True))
    assert played(board, "7S7>2").board.columns[1] == ("7S7",)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("9S8>4", "That card is face down."),
        ("8H5>4", "The 8♥ is covered. Only a run of one suit moves together."),
        ("8S8>2", "The 8♠ cannot go on the 7♠, which takes any 6."),
        ("8S8>3", "The 8♠ cannot go on the A♥, which takes no card."),
        ("8S8>1", "The 8♠ is already there."),
        ("AH5>h", "A run goes home by itself, once it is king to ace of one suit."),
        ("AH5>s", "No card goes back to the stock."),
        ("KC1>4", "A run that has gone home stays there."),
        (">", "Fill every column first, then draw."),
    ],
)
def test_a_refusal_says_why(move, message):
    board = spider(run("234567", "H5") + " 9S8 | 8S8", "8H5 7S8", "AH5")
    with pytest.raises(IllegalMove) as refusal:
        played(board, move)
    assert str(refusal.value) == message


def test_a_draw_puts_a_card_on_each_column_from_the_left():
    board = VARIANTS["spider2"].deal(1)
    drawn = played(board, ">").board
    assert tuple(column[-1] for column in drawn.columns) == board.stock[:-11:-1]
    with pytest.raises(IllegalMove, match="no cards left to draw"):
        played(drawn, "> > > > >")


def test_a_draw_is_allowed_with_three_cards_on_the_table():
    assert all(played(spider("KS8", "QS8", "JS8"), ">").board.columns)


def test_a_draw_that_completes_a_run_is_one_event_and_one_undo():
    start = spider("5C1 | " + KING_TO_TWO, *run("KQJT98764", "C1").split(), stock="AS8")
    history = History(start)
    board = history.add(tree.move(history, DRAW)).node.board
    assert board.home[-13:] == tuple(run(RANKS, "S8").split())
    assert (board.columns[0], board.down[0], board.score - start.score) == (("5C1",), 0, 130)
    assert tree.undo(history).node.board == start


def test_a_run_stays_while_it_is_of_two_suits_or_partly_face_down():
    assert played(spider(KING_TO_TWO, "AH5"), "AH5>1").board.score == 6 * 130
    hidden_king = "KS8 | " + run("QJT98765432", "S8")
    assert played(spider(hidden_king, "AS8"), "AS8>1").board.score == 7 * 130


def test_the_eighth_run_wins():
    assert played(spider(KING_TO_TWO, "AS8"), "AS8>1").board.won


def test_a_board_has_only_whole_runs_at_home_and_only_its_own_suits():
    data = VARIANTS["spider2"].deal(1).to_data()
    with pytest.raises(BadBoard, match="only whole runs"):
        VARIANTS["spider2"].from_data(
            data | {"stock": data["stock"][1:], "home": data["stock"][:1]}
        )
    with pytest.raises(BadBoard, match="'6H2' is not a card of this game"):
        VARIANTS["spider1"].from_data(data)


def test_a_custom_boards_short_stock_is_dealt_as_far_as_it_goes():
    board = spider(run("KQJT98", "S8"), "2S8", "3S8", stock=run("A4567", "S8"))
    assert [len(column) for column in played(board, ">").board.columns] == [7, 2, 2, 1, 1, *[0] * 5]
