"""Reviews of games in which the solver gave up on some positions."""

import pytest

from games.actions.play.commands import play
from games.actions.rooms.hosting import open_room
from games.actions.verdicts.storing import store_verdicts
from games.identity.people import Person
from games.models import Finding
from games.protocol.commands import MakeMove, Undo
from games.queries.verdicts.positions import StoredVerdict, verdicts_of
from games.queries.verdicts.reviews import review_of
from games.rules.choices import choices_of
from games.rules.registry import unpack_board
from games.solver import Budget
from games.solver.choices import Choices
from games.workers.solving import solve_packed
from tests.solver.boards import wins


@pytest.fixture
def game(db):
    """Nodes 0 to 4 fill the cells of deal 1 and lose. Node 5 leaves node 2 another way."""
    host = Person.guest("token")
    room = open_room(host, deal=1)
    for seq, move in enumerate(["6Sa", "9Cb", "2Hc", "6Hd", "", "", "3Dc"], start=1):
        sent = {"id": str(seq), "seq": seq}
        command = Undo(type="undo", **sent)
        if move:
            command = MakeMove(type="move", card=move[:2], to=move[2], **sent)
        play(room.id, host, command)
    return room.event.game_id


def solution_of(board, *, gave_up):
    return StoredVerdict(board, *(["unknown"] if gave_up else solve_packed(board, Budget(), None)))


def reviewed(game, *, gave_up_on=(), not_yet=()):
    store_verdicts(
        {
            (game, node): solution_of(position.packed_board, gave_up=node in gave_up_on)
            for node, position in verdicts_of(game).positions.items()
            if node not in not_yet
        }
    )
    return review_of(game, verdicts_of(game))


def test_an_unknown_position_leaves_the_losing_move_between_two(game):
    review = reviewed(game, gave_up_on=[3])
    assert (review.judged, review.verdicts["3"], review.losing_moves) == (6, "unknown", [])
    assert [(turn.earliest_seq, turn.seq, turn.node) for turn in review.turns] == [(4, 5, 2)]


def test_a_position_that_is_winnable_by_another_branch_is_won_by_way_of_it(game):
    review = reviewed(game, gave_up_on=[2, 3])
    assert review.verdicts["2"] == "winnable"
    line = [move.to_rules() for move in review.turns[0].line]
    assert line[0].card == "3D"
    assert wins(verdicts_of(game).positions[2].board, line)


def test_a_position_that_is_still_to_be_judged_is_not_called_a_doubt(game):
    review = reviewed(game, not_yet=[3])
    assert (review.done, review.judged, review.total, review.turns) == (False, 5, 6, [])


def test_a_verdict_for_a_deleted_game_does_not_spoil_the_others(game):
    found = StoredVerdict(verdicts_of(game).positions[0].packed_board, "unknown")
    store_verdicts({("deleted", 0): found, (game, 0): found})
    assert list(Finding.objects.values_list("game_id", flat=True)) == [game]


def test_the_move_that_was_played_is_safe_if_the_game_could_still_be_won_after_it(game):
    reviewed(game)
    board = verdicts_of(game).positions[0].packed_board
    undecided = Choices(unknown=tuple(each.move for each in choices_of(unpack_board(board))))
    store_verdicts({(game, 0): StoredVerdict(board, "unknown", "", undecided.pack())})
    counts = review_of(game, verdicts_of(game)).choices["0"]
    assert (counts.safe, counts.losing, counts.unknown) == (1, 0, 7)
