"""Two actions at once, with the second begun after each statement of the first in turn."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import pytest
from django.db import connection
from django.test import override_settings

from games.actions import findings, games, players, rooms
from games.actions.chat import posting
from games.actions.hand_over import offering
from games.actions.identity import carry, erasure, recovery
from games.actions.identity.columns import COLUMNS
from games.actions.races import lifecycle
from games.limits.definitions import Limits
from games.protocol.refusals import Refusal
from games.queries.solver.findings import StoredSolution
from tests.actions.table import Table, guest
from tests.support.records import new_person
from tests.support.waiting import wait_until

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time."),
]


def storing_and_deleting():
    game = Table().game
    found = StoredSolution(game.packed_board, "unknown")
    findings.store_findings({(game.id, 0): found})
    return (
        lambda: findings.store_findings({(game.id, 0): found, (game.id, 1): found}),
        lambda: games.delete_game(game.id, None),
    )


def reviewing_and_deleting():
    game = Table().game
    return lambda: findings.start_review(game.id), lambda: games.delete_game(game.id, None)


def using_and_replacing_a_link():
    person = new_person()
    link, _ = carry.create_carry_link(person)
    return lambda: carry.redeem_carry_link(link, guest()), lambda: carry.create_carry_link(person)


def bringing_a_game_and_deleting_its_room():
    table, heir = Table(new_person()), guest()
    table.send("deal")
    offering.offer_room(table.id, table.host, heir.id)
    offering.answer_room_offer(table.id, heir, accept=True)
    link, _ = carry.create_carry_link(heir)
    return (
        lambda: carry.redeem_carry_link(link, table.host, bring=True),
        lambda: rooms.delete_room(table.id, None),
    )


def started_race():
    table, racers = Table(new_person()), [new_person(), new_person()]
    race, _ = lifecycle.open_race(table.id, table.host, variant="freecell", deal=1, seconds=600)
    for racer in racers:
        lifecycle.join(race.id, racer)
    with override_settings(FREECELL_LIMITS=Limits(race_countdown_milliseconds=0)):
        lifecycle.start(race.id, table.host)
    return race, table.host, racers


def ending_a_race_and_renaming_a_racer():
    race, host, racers = started_race()
    return lambda: players.rename(racers[1], "Bo"), lambda: lifecycle.end(race.id, host)


def ending_a_race_and_deleting_one_of_its_games():
    race, host, _ = started_race()
    game = race.games.first().id
    return lambda: lifecycle.end(race.id, host), lambda: games.delete_game(game, None)


def erasing(person):
    erasure.begin_erasure(person)
    erasure.continue_erasure(person.id)
    assert not any(column.naming([person.id]).exists() for column in COLUMNS)


def chatting_and_erasing():
    table, person = Table(), new_person()
    return lambda: posting.say(table.id, person, "Hello"), lambda: erasing(person)


def a_guests_first_line_and_erasing():
    table, person = Table(), guest()
    return lambda: posting.say(table.id, person, "Hello"), lambda: erasing(person)


def making_a_key_and_erasing():
    person = new_person()
    return lambda: recovery.create_recovery_key(person), lambda: erasing(person)


def starting_a_race_and_erasing_a_racer():
    table, racer = Table(), new_person()
    race, _ = lifecycle.open_race(table.id, table.host, variant="freecell", deal=1, seconds=600)
    lifecycle.join(race.id, racer)
    return lambda: lifecycle.start(race.id, table.host), lambda: erasing(racer)


@pytest.mark.parametrize(
    "pair",
    [
        storing_and_deleting,
        reviewing_and_deleting,
        using_and_replacing_a_link,
        bringing_a_game_and_deleting_its_room,
        ending_a_race_and_renaming_a_racer,
        ending_a_race_and_deleting_one_of_its_games,
        chatting_and_erasing,
        a_guests_first_line_and_erasing,
        making_a_key_and_erasing,
        starting_a_race_and_erasing_a_racer,
    ],
)
def test_actions_on_the_same_rows_neither_deadlock_nor_break_a_key(pair):
    for statements in count(1):
        if not overlap(*pair(), statements):
            break
    assert statements > 2


def overlap(first, second, statements):
    """Raises any database error of either. False if `first` has fewer statements than that."""
    executed, begun = count(1), []

    def begin_the_second(execute, *statement):
        result = execute(*statement)
        if next(executed) == statements:
            begun.append(threads.submit(run, second))
            wait_until(lambda: begun[0].done() or threads.submit(run, someone_waits).result())
        return result

    with ThreadPoolExecutor(2) as threads:
        with connection.execute_wrapper(begin_the_second), suppress(Refusal):
            first()
        for future in begun:
            future.result()
    return bool(begun)


def run(action):
    try:
        return action()
    except Refusal:
        return None
    finally:
        connection.close()


def someone_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return cursor.fetchone() is not None
