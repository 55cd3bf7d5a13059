from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from django.db import connection

from games.actions.findings import store_findings
from games.actions.games import delete_game
from games.models import Finding
from games.queries.findings import Found
from games.solver import Solution
from tests.actions.table import Table


@pytest.mark.django_db(transaction=True)
def test_a_game_that_is_deleted_under_the_solver_costs_no_other_its_findings():
    kept, deleted = Table().game, Table().game
    found = Found(kept.packed_board, Solution("lost"))

    def delete():
        delete_game(deleted.id, None)
        connection.close()

    def delete_before_the_insert(execute, sql, *rest):
        if sql.startswith("INSERT"):
            deletion()
        return execute(sql, *rest)

    deletion = cache(lambda: other.submit(delete).result())
    with ThreadPoolExecutor() as other, connection.execute_wrapper(delete_before_the_insert):
        if connection.vendor == "sqlite":
            deletion()  # With one writer at a time, it cannot come later.
        store_findings({(kept.id, 0): found, (deleted.id, 0): found})
    assert [finding.game_id for finding in Finding.objects.all()] == [kept.id]
