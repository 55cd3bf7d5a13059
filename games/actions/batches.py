"""Splitting a long deletion into short transactions, so that moves are saved in between."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection
from django.db.models import F, QuerySet
from django.db.models.expressions import Combinable

from games.actions.transactions import writing

# A cost of 1 is the work of deleting one event. A full batch takes a few milliseconds.
BATCH_COST = 400
GAME_COST = F("last_seq") - F("first_seq") + 10


@contextmanager
def batch_transaction(sleep: Callable[[float], object] = time.sleep) -> Iterator[None]:
    """Opens one of many transactions in a row, and lets other writers have their turn after it."""
    began = time.monotonic()
    with writing():
        yield
    if connection.vendor == "sqlite":
        # SQLite keeps no queue. A waiting server tries again after sleeping about as long
        # as it has waited so far, and must find the database free when it wakes.
        sleep(2 * (time.monotonic() - began))


def in_batches(rows: QuerySet[Any], cost: Combinable) -> list[list[Any]]:
    """Groups the rows' keys. A row that costs more than `BATCH_COST` gets a batch to itself."""
    batches: list[list[Any]] = []
    left = 0
    for key, row_cost in rows.annotate(cost=cost).values_list("pk", "cost").iterator():
        if row_cost > left:
            batches.append([])
            left = BATCH_COST
        batches[-1].append(key)
        left -= row_cost
    return batches
