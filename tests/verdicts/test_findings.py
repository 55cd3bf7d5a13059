import pytest

from games.actions.findings import store_findings
from games.actions.play.saved_games import delete_game
from games.models import Finding
from games.queries.solver.findings import StoredSolution
from tests.support.driver import RoomDriver


@pytest.mark.django_db
def test_a_game_that_is_deleted_under_the_solver_costs_no_other_its_findings():
    kept, deleted = RoomDriver().game, RoomDriver().game
    found = StoredSolution(kept.packed_board, "lost")
    delete_game(deleted.id, None)
    store_findings({(kept.id, 0): found, (deleted.id, 0): found})
    assert [finding.game_id for finding in Finding.objects.all()] == [kept.id]


@pytest.mark.django_db
def test_a_verdict_replaces_an_unknown_and_is_not_replaced_by_one():
    game = RoomDriver().game
    for verdict in ("unknown", "lost", "unknown"):
        store_findings({(game.id, 0): StoredSolution(game.packed_board, verdict)})
    assert Finding.objects.get().verdict == "lost"
