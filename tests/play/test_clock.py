from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions.play.clock import set_clock
from games.actions.races.rivals import open_rival_room
from games.models import Game
from games.queries.players.history import best_wins
from tests.rules.boards import NEARLY_WON
from tests.support.driver import RoomDriver, guest, refused


@pytest.fixture
def wait(monkeypatch):
    """Time passes only when this is called."""
    moments = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda seconds: moments.append(moments[-1] + timedelta(seconds=seconds))


@pytest.fixture
def driver(db, wait):
    driver = RoomDriver()
    driver.move("6S", "a")
    return driver


def test_the_clock_runs_while_the_host_thinks_and_stops_while_they_are_away(driver, wait):
    for _ in range(4):
        wait(30)
        set_clock(driver.id, driver.host, running=True)
    wait(5)
    for _ in range(2):
        set_clock(driver.id, driver.host, running=False)
        wait(600)
    stopped = driver.state.live_clock
    assert (stopped.reading, stopped.until, driver.state.seq) == (125_000, stopped.since, 2)

    set_clock(driver.id, driver.host, running=True)
    wait(2)
    driver.send("undo")
    assert driver.state.clock == driver.state.live_clock.reading == 127_000


def test_the_clock_stops_a_minute_after_the_last_sign_of_the_host(driver, wait):
    wait(30)
    set_clock(driver.id, driver.host, running=True)
    wait(3600)
    set_clock(driver.id, driver.host, running=True)
    assert driver.state.live_clock.reading == 90_000


def test_a_move_that_was_held_up_keeps_its_time_and_does_not_set_the_clock_back(driver, wait):
    wait(40)
    driver.move("9C", "b", clock=10_000)
    assert (driver.state.clock, driver.state.live_clock.reading) == (10_000, 40_000)


def test_the_clock_cannot_be_run_by_a_watcher_before_the_first_move_or_after_the_win(db, wait):
    driver = RoomDriver(board=NEARLY_WON)
    with refused("forbidden"):
        set_clock(driver.id, guest(), running=False)
    for step in (lambda: None, lambda: driver.move("QS", "a")):
        step()
        set_clock(driver.id, driver.host, running=True)
        clock = driver.state.live_clock
        assert (clock.reading, clock.until) == (0, clock.since)


def test_neither_a_reading_nor_studying_the_cards_shortens_the_time_that_ranks(db, wait):
    driver = RoomDriver(board=NEARLY_WON, public=True)
    Game.objects.update(deal=1)
    wait(200)
    driver.move("QS", "a", clock=0)
    [win] = best_wins(1, "time", assisted=False)
    assert (win.clock, win.elapsed) == (200_000, timedelta(seconds=200))


@pytest.mark.parametrize("kind", ["daily", "public", "made public", "against a recording"])
def test_a_compared_game_has_the_servers_time_and_no_other(driver, wait, kind):
    if kind == "against a recording":
        driver.id = open_rival_room(driver.host, driver.game).id
    elif kind == "daily":
        driver = RoomDriver(deal=1, daily=timezone.now().date())
    else:
        driver = RoomDriver(deal=1, public=kind == "public")
    wait(20)
    if kind == "made public":
        driver.configure(public=True)
    driver.move("6S", "a", clock=0)
    set_clock(driver.id, driver.host, running=False)
    clock = driver.state.live_clock
    assert (clock.reading, clock.server_time) == (20_000, True)
    assert clock.until - clock.since > timedelta(days=365)
    wait(600)
    driver.send("undo", clock=1)
    assert (driver.state.clock, driver.game.clock) == (620_000, 620_000)
