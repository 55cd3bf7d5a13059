import pytest

from games.actions.play.saved_games import delete_game
from games.actions.verdicts.storing import store_verdicts
from games.models import Finding
from games.queries.verdicts.positions import StoredVerdict
from tests.support.driver import RoomDriver


@pytest.mark.django_db
def test_a_game_that_is_deleted_under_the_solver_costs_no_other_its_verdicts():
    kept, deleted = RoomDriver().game, RoomDriver().game
    found = StoredVerdict(kept.packed_board, "lost")
    delete_game(deleted.id, None)
    store_verdicts({(kept.id, 0): found, (deleted.id, 0): found})
    assert [finding.game_id for finding in Finding.objects.all()] == [kept.id]


@pytest.mark.django_db
def test_a_verdict_replaces_an_unknown_and_is_not_replaced_by_one():
    game = RoomDriver().game
    for verdict in ("unknown", "lost", "unknown"):
        store_verdicts({(game.id, 0): StoredVerdict(game.packed_board, verdict)})
    assert Finding.objects.get().verdict == "lost"


@pytest.mark.django_db
def test_a_verdict_and_its_choices_are_kept_in_whichever_order_they_come():
    game = RoomDriver().game
    win = StoredVerdict(game.packed_board, "winnable", "6Sa")
    for found in (win, StoredVerdict(game.packed_board, "unknown", "", "||6Sa"), win):
        store_verdicts({(game.id, 0): found})
        assert Finding.objects.get().packed_line == "6Sa"
    assert Finding.objects.get().packed_choices == "||6Sa"
