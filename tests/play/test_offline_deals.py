"""A game that was dealt and played before the server heard of it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game
from tests.support.driver import RoomDriver

MINUTE = 60_000


@pytest.fixture
def driver(db):
    """Its first game began an hour ago."""
    driver = RoomDriver()
    Game.objects.update(created_at=timezone.now() - timedelta(hours=1))
    return driver


def minutes_old(driver):
    began = Game.objects.get(id=driver.state.game).created_at
    return round((timezone.now() - began) / timedelta(minutes=1))


def test_it_keeps_its_age_and_its_clock_so_that_it_is_no_instant_win(driver):
    driver.send("deal", deal=1, age=20 * MINUTE)
    driver.move("6S", "a")
    driver.send("undo", clock=5 * MINUTE)
    assert (minutes_old(driver), driver.state.clock) == (20, 5 * MINUTE)


def test_it_is_never_older_than_the_game_before(driver):
    first = driver.state.game
    driver.send("deal", deal=1, age=10**30)
    assert minutes_old(driver) == 60
    assert Game.objects.order_by("created_at").first().id == first


def test_a_deal_that_the_server_chooses_cannot_have_begun_earlier(driver):
    driver.send("deal", age=20 * MINUTE)
    assert minutes_old(driver) == 0
