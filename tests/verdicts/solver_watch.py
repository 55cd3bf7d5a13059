"""Seeing from outside what a server's solver does."""

import re

import psutil

from tests.support.processes import is_running
from tests.support.waiting import wait_until

COUNTED = {"FREECELL_METRICS_TOKEN": "scrape"}

# On deal 1. Three cells can be filled like this, but the fourth loses the game.
INTO_THE_CELLS = [("6S", "a"), ("9C", "b"), ("2H", "c"), ("6H", "d")]


def solved(server):
    """How many positions a server that was started with `COUNTED` has sent to its solver."""
    text = server.http.get("/metrics", headers={"Authorization": "Bearer scrape"}).text
    return sum(float(count) for count in re.findall(r"^freecell_solved_total\S* (.*)", text, re.M))


def solvers_of(server, work="solving"):
    return [process for process in server.family() if _is_solver(process, work)]


def _is_solver(process, work):
    try:
        return work in process.cmdline() and is_running(process)
    except psutil.Error:
        return False


def verdict_at(watcher, seq):
    return watcher.expect("verdict", seq=seq)["verdict"]


def finished_review(client, game):
    def done():
        review = client.get(f"/api/games/{game}/review")
        return review["done"] and review

    return wait_until(done, "the review")
