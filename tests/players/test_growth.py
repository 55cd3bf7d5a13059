"""A player's pages do no more work as their games add up, and their statistics stay right."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.actions.play.saved_games import delete_game
from games.actions.players import tallies
from games.actions.players.recovery import become_key_holder, create_recovery_key
from games.actions.races.results import delete_with_tables
from games.models import Game, Tally
from games.queries.players.history import recent_weeks, statistics_of
from games.queries.players.tallies import Totals, totals_of
from tests.support.records import add_games, new_person, saved_game

pytestmark = pytest.mark.django_db

PAGES = [
    "/",
    "/me/",
    "/games/",
    "/games/?page=2",
    "/games/?variant=pyramid",
    "/games/?variant=spider4",
    "/games/?result=won",
    "/games/?result=playing",
    "/games/?result=imported",
    "/deals/5/",
    "/api/me/games",
]


def forget_earlier_tests():
    """Drops their dead rows and statistics, and locks autovacuum out, until this test ends."""
    if connection.vendor == "postgresql":
        tables = connection.introspection.table_names()
        with connection.cursor() as cursor:
            cursor.execute(f"TRUNCATE {', '.join(tables)}")
            # ANALYZE leaves the old statistics of a table that is empty.
            cursor.execute(
                "DELETE FROM pg_statistic WHERE starelid = ANY(%s::regclass[])", [tables]
            )


def rows_read_by_postgres():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class"
            " WHERE relnamespace = 'public'::regnamespace"
        )
        return int(cursor.fetchone()[0])


def work_of(client, path):
    """The rows that PostgreSQL reads for a second load, or the steps that SQLite takes."""
    assert client.get(path).status_code == 200
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # A table this small is quicker to read whole, which a real one is not.
            cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off")
        before = rows_read_by_postgres()
        client.get(path)
        return rows_read_by_postgres() - before
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    client.get(path)
    connection.connection.set_progress_handler(None, 0)
    return len(steps)


def test_no_page_does_more_work_for_ten_times_the_games(client):
    forget_earlier_tests()
    me = new_person(browser=client)
    pages = [*PAGES, f"/api/games/{saved_game(me, deal=5).id}/records"]
    work = []
    for count, days_ago in (200, 20), (1800, 10):
        add_games(me, count, days_ago=days_ago)
        tallies.void_tallies([me.id])
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                # Every table, since a join with one that seems empty may read all of it.
                cursor.execute(f"ANALYZE {', '.join(connection.introspection.table_names())}")
        work.append({path: work_of(client, path) for path in pages})
    few, many = work
    assert all(few.values())
    assert {path: (few[path], n) for path, n in many.items() if n > 1.5 * few[path] + 50} == {}


def figures_of(person):
    totals = totals_of(person.id)
    weeks = recent_weeks(totals, "all")
    return [statistics_of(person.id, name) for name in ("freecell", "pyramid")], weeks


def assert_tally_changes_nothing(person):
    before = figures_of(person)
    tallies.update_tally(person.id)
    tally = Tally.objects.get(player=person.id)
    assert tally.figures
    assert figures_of(person) == before
    Tally.objects.filter(id=tally.id).delete()
    assert figures_of(person) == before
    tally.save()


def test_a_tally_agrees_with_the_games_as_they_are_played_deleted_and_merged():
    me, other = new_person(), new_person()
    add_games(me, 100, days_ago=100)
    add_games(me, 101, days_ago=20)
    assert_tally_changes_nothing(me)

    Tally.objects.update(until=timezone.now() - timedelta(days=15))
    add_games(me, 102, days_ago=10)
    saved_game(me, "playing")
    assert_tally_changes_nothing(me)

    delete_game(statistics_of(me.id).fastest.id, me)
    assert_tally_changes_nothing(me)
    delete_with_tables(Game.objects.filter(id=statistics_of(me.id).shortest.id))
    assert_tally_changes_nothing(me)

    add_games(other, 103, days_ago=15)
    assert_tally_changes_nothing(other)
    become_key_holder(create_recovery_key(me), other, bring=True)
    assert_tally_changes_nothing(me)


def test_a_game_that_is_deleted_while_a_tally_is_made_is_not_counted(monkeypatch):
    me = new_person()
    add_games(me, 100, days_ago=20)
    before = statistics_of(me.id)

    class Interrupted(Totals):
        def add(self, games):
            super().add(games)
            delete_game(before.fastest.id, me)
            return self

    monkeypatch.setattr(tallies, "Totals", Interrupted)
    tallies.update_tally(me.id)
    assert statistics_of(me.id).wins == before.wins - 1
