"""Which deal a player gets when they ask for a random one."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions.play.deal_choice import random_deals
from games.actions.races import lifecycle
from games.models import Game
from games.rules.daily import daily_deal
from games.rules.deal_tables import graded_deals, winnable_deals
from tests.support.driver import RoomDriver
from tests.support.records import new_person

pytestmark = pytest.mark.django_db


def all_but(person, variant, deals, left):
    """Gives the person a game of every deal but so many, oldest first, and returns those left."""
    now = timezone.now()
    daily = {daily_deal(variant, now.date() + timedelta(days)) for days in range(-2, 4)}
    unplayed = [deal for deal in deals if deal not in daily][:left]
    Game.objects.bulk_create(
        Game(host_id=person.id, variant=variant, deal=deal, created_at=now - timedelta(age))
        for age, deal in enumerate(reversed(deals), 1)
        if deal not in unplayed
    )
    return set(unplayed)


@pytest.mark.parametrize(
    ("choice", "deals"),
    [
        ({"variant": "klondike"}, winnable_deals("klondike")),
        ({"variant": "freecell", "difficulty": "easy"}, graded_deals("freecell", "easy")),
    ],
)
def test_a_deal_returns_only_when_the_player_has_had_every_other(choice, deals):
    me = new_person()
    unplayed = all_but(me, choice["variant"], deals, 3)
    driver = RoomDriver(me, **choice)
    dealt = [driver.state.deal]
    for _ in range(3):
        driver.send("deal", **choice)
        dealt.append(driver.state.deal)
    assert set(dealt[:3]) == unplayed
    assert dealt[3] in deals[:10]
    assert dealt[3] not in unplayed


def test_a_random_deal_is_not_the_daily_deal_of_any_time_zone():
    today = timezone.now().date()
    daily = {daily_deal("pyramid", today + timedelta(days)) for days in (-1, 0, 1)}
    deals = list(random_deals("pyramid", []))
    assert len(deals) == len(set(deals)) > 990
    assert not daily & set(deals)


@pytest.mark.parametrize("asked", [None, 7])
def test_a_race_is_on_a_deal_that_no_racer_has_had_unless_one_is_named(asked):
    driver, veteran = RoomDriver(new_person()), new_person()
    [unplayed] = all_but(veteran, "pyramid", winnable_deals("pyramid"), 1)
    race = lifecycle.open_race(driver.id, driver.host, variant="pyramid", deal=asked, seconds=60)
    for person in driver.host, veteran:
        lifecycle.join(race.id, person)
    lifecycle.start(race.id, driver.host)
    race.refresh_from_db()
    assert {race.deal, *race.games.values_list("deal", flat=True)} == {asked or unplayed}


def test_spare_deals_begin_with_those_that_the_player_has_not_had(client):
    unplayed = all_but(new_person(browser=client), "pyramid", winnable_deals("pyramid"), 5)
    spares = client.get("/api/deals/random").json()["deals"]["pyramid"]
    assert set(spares[:5]) == unplayed
    assert len(set(spares)) == 50


def test_the_state_says_which_difficulty_was_asked_for():
    driver = RoomDriver(difficulty="hard")
    assert driver.state.difficulty == "hard"
    driver.send("deal", difficulty="easy")
    assert driver.state.difficulty == "easy"
    driver.send("deal")
    assert "difficulty" not in driver.state.model_dump()
