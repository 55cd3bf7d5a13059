from games.solver.review import LosingMove, inferred, losing_moves, way_to_a_win

#   0 - 1 - 2 - 3 - 4
#        \- 5 - 6
TREE = {0: None, 1: 0, 2: 1, 3: 2, 4: 3, 5: 1, 6: 5}
NAMES = {"W": "winnable", "L": "lost", "?": "unknown"}


def verdicts(letters):
    return {node: NAMES[letter] for node, letter in enumerate(letters) if letter != "."}


def test_what_leads_to_a_win_is_winnable_and_what_follows_a_loss_is_lost():
    assert inferred(TREE, verdicts(".?L?..W")) == verdicts("WWLLLWW")


def test_nothing_follows_from_a_winnable_parent_or_a_lost_child():
    assert inferred(TREE, verdicts("W?..L..")) == verdicts("W?..L..")


def test_each_branch_has_its_own_losing_move():
    assert list(losing_moves(TREE, verdicts("WWWLLLL"))) == [
        LosingMove(2, 3, 3),
        LosingMove(1, 5, 5),
    ]


def test_unknown_positions_leave_the_losing_move_between_two_others():
    assert list(losing_moves(TREE, verdicts("WW??LWW"))) == [LosingMove(1, 2, 4)]


def test_a_game_that_was_never_known_to_be_winnable_has_no_losing_move():
    assert list(losing_moves(TREE, verdicts("LLLLLLL"))) == []
    assert list(losing_moves(TREE, verdicts("??LLL??"))) == []


def test_an_undecided_position_is_won_by_the_moves_that_were_played_from_it():
    assert way_to_a_win(TREE, verdicts("??LLL?W"), 1) == [1, 5, 6]
    assert way_to_a_win(TREE, verdicts("?WLLL?W"), 1) == [1]
