"""Two actions at once, with the second begun after each statement of the first in turn."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import pytest
from django.db import connection
from django.test import override_settings

from games.actions.challenges import attempts, deletion, in_rooms, rounds
from games.actions.chat import posting
from games.actions.lessons import presenting
from games.actions.play import saved_games
from games.actions.players import device_links, erasure, profiles, recovery
from games.actions.players.columns import COLUMNS
from games.actions.races import lifecycle
from games.actions.rooms import hand_over, hosting
from games.actions.verdicts import storing
from games.limits.definitions import Limits
from games.protocol.challenges import NewRound
from games.protocol.commands import Present
from games.protocol.refusals import Refusal
from games.queries.verdicts.positions import StoredVerdict
from games.rules import deal
from tests.support.driver import RoomDriver, guest
from tests.support.records import new_person
from tests.support.waiting import wait_until

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time."),
]


def storing_and_deleting():
    game = RoomDriver().game
    found = StoredVerdict(game.packed_board, "unknown")
    storing.store_verdicts({(game.id, 0): found})
    return (
        lambda: storing.store_verdicts({(game.id, 0): found, (game.id, 1): found}),
        lambda: saved_games.delete_game(game.id, None),
    )


def reviewing_and_deleting():
    game = RoomDriver().game
    return lambda: storing.start_review(game.id), lambda: saved_games.delete_game(game.id, None)


def using_and_replacing_a_link():
    person = new_person()
    link, _ = device_links.create_device_link(person)
    return lambda: device_links.redeem_device_link(
        link, guest()
    ), lambda: device_links.create_device_link(person)


def bringing_a_game_and_deleting_its_room():
    driver, heir = RoomDriver(new_person()), guest()
    driver.send("deal")
    hand_over.offer_room(driver.id, driver.host, heir.id)
    hand_over.answer_room_offer(driver.id, heir, accept=True)
    link, _ = device_links.create_device_link(heir)
    return (
        lambda: device_links.redeem_device_link(link, driver.host, bring=True),
        lambda: hosting.delete_room(driver.id, None),
    )


def started_race(**options):
    driver, racers = RoomDriver(new_person()), [new_person(), new_person()]
    options = {"variant": "freecell", "deal": 1, "seconds": 600} | options
    race = lifecycle.open_race(driver.id, driver.host, **options)
    for racer in racers:
        lifecycle.join(race.id, racer)
    with override_settings(FREECELL_LIMITS=Limits(race_countdown_milliseconds=0)):
        lifecycle.start(race.id, driver.host)
    return race, driver.host, racers


def ending_a_race_and_renaming_a_racer():
    race, host, racers = started_race()
    return lambda: profiles.rename(racers[1], "Bo"), lambda: lifecycle.end(race.id, host)


def ending_a_race_and_deleting_one_of_its_games():
    race, host, _ = started_race()
    game = race.games.first().id
    return lambda: lifecycle.end(race.id, host), lambda: saved_games.delete_game(game, None)


def erasing(person):
    erasure.begin_erasure(person)
    erasure.continue_erasure(person.id)
    assert not any(column.naming([person.id]).exists() for column in COLUMNS)


def chatting_and_erasing():
    driver, person = RoomDriver(), new_person()
    return lambda: posting.say(driver.id, person, "Hello"), lambda: erasing(person)


def a_guests_first_line_and_erasing():
    driver, person = RoomDriver(), guest()
    return lambda: posting.say(driver.id, person, "Hello"), lambda: erasing(person)


def making_a_key_and_erasing():
    person = new_person()
    return lambda: recovery.create_recovery_key(person), lambda: erasing(person)


def starting_a_race_and_erasing_a_racer():
    driver, racer = RoomDriver(), new_person()
    race = lifecycle.open_race(driver.id, driver.host, variant="freecell", deal=1, seconds=600)
    lifecycle.join(race.id, racer)
    return lambda: lifecycle.start(race.id, driver.host), lambda: erasing(racer)


def giving_up_a_race_and_erasing_its_title():
    race, host, racers = started_race(deal=None, board=deal(1), title="For Jo")
    assert race.titled_by == host.id
    return lambda: lifecycle.leave(race.id, racers[1]), lambda: erasing(host)


def deleting_a_presented_attempt_and_its_challenge():
    owner = new_person()
    challenge = rounds.create_challenge(owner, "Club", [NewRound(deal=1)])
    attempts.start_attempt(challenge.id, 1, owner)
    attempts.give_up(round := challenge.rounds.get(), owner)
    # This room is newer than the table, so it comes second in the order of locks.
    game, driver = round.race.games.get(), RoomDriver(owner)
    in_rooms.deal_round(driver.id, owner, challenge.id, 1)
    presenting.present(driver.id, owner, Present(type="present", id="1", game=game.id, at=1))
    return (
        lambda: saved_games.delete_game(game.id, None),
        lambda: deletion.delete_challenge(challenge.id, None),
    )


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
        giving_up_a_race_and_erasing_its_title,
        deleting_a_presented_attempt_and_its_challenge,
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
