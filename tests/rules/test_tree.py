import pytest

from games.rules import GameOver, History, IllegalMove, Move, Step, deal, tree
from tests.rules.boards import NEARLY_WON, exposed_move


def played(words, start=None, **options):
    history = History(start or deal(1))
    for word in words.split():
        if word in ("undo", "redo"):
            history.add(getattr(tree, word)(history))
        else:
            history.add(tree.move(history, exposed_move(history.current.board, word), **options))
    return history


def test_undo_takes_back_a_move_with_its_autoplay_and_nothing_flies_home():
    history = played("6a 6b undo", autoplay=True)
    assert history.current.board.column("6")[-1] == "2C"
    assert history.current.board.score == 0
    assert history.arrivals[-1].steps[-1] == Step("b", "6", ("2C",))


@pytest.mark.parametrize("words", ["undo", "1a undo undo", "redo", "1a undo 2a redo"])
def test_there_is_an_end_to_undo_and_redo(words):
    with pytest.raises(IllegalMove, match="nothing to"):
        played(words)


def test_repeating_an_undone_move_re_enters_its_line():
    history = played("1a 2b undo undo 3a undo 1a redo")
    assert history.size == 4
    assert history.current.board.cells == ("6S", "9C", None, None)


def test_the_same_move_with_autoplay_is_another_node():
    history = played("6a 6b undo")
    assert history.add(tree.move(history, Move("2C", "b"), autoplay=True)).node.id == 3


def test_redo_follows_the_line_left_last():
    assert played("1a undo 2a undo redo").current.board.cells[0] == "9C"


def test_a_jump_enters_an_abandoned_line():
    history = played("1a 2b undo undo 3a")
    history.add(tree.jump(history, 2))
    assert [node.id for node in history.line()] == [0, 1, 2]


@pytest.mark.parametrize("node", [-1, 2, 10**30])
def test_a_jump_needs_a_node_of_this_game(node):
    with pytest.raises(IllegalMove):
        tree.jump(played("1a"), node)


@pytest.mark.parametrize("walk", [tree.undo, tree.redo, lambda history: tree.jump(history, 0)])
def test_there_is_no_way_back_from_a_win(walk):
    with pytest.raises(GameOver):
        walk(played("1a", NEARLY_WON))


@pytest.mark.parametrize(
    ("kind", "node", "steps"),
    [
        ("move", 2, [Step("1", "a", ("6S",))]),
        ("move", 1, [Step("2", "a", ("6S",))]),
        ("move", 1, [Step("1", "a", ("6S",)), Step("6", "h", ("AS",))]),
        ("move", 1, []),
        ("deal", 0, []),
    ],
)
def test_a_logged_event_that_the_rules_would_not_give_is_refused(kind, node, steps):
    with pytest.raises(IllegalMove):
        History(deal(1)).replay(kind, node, steps)
