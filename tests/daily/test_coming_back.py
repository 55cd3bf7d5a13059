"""What the home page and My games offer to someone who has played before."""

import re
from datetime import date, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.actions.lessons.presenting import present
from games.models import Game, Room
from games.protocol.commands import Present
from games.queries.players.history import recent_weeks
from games.queries.players.tallies import totals_of
from games.rules.deal_tables import graded_deals
from tests.support.driver import RoomDriver
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.usefixtures("set_time")


def offered_room(client):
    found = re.search(r'name="room" value="(\w+)" checked', client.get("/").text)
    return found and found[1]


def play_daily(client, day="2026-03-10", **form):
    return client.post("/daily/", {"date": day, **form}).url.split("/")[2]


def test_the_home_page_offers_the_players_room_and_opens_another_if_that_is_declined(client):
    assert offered_room(client) is None
    client.post("/host/")
    for _ in range(5):
        client.post("/host/", {"room": offered_room(client), "difficulty": "hard"})
    assert Game.objects.get(status="playing").deal in graded_deals("freecell", "hard")
    client.post("/host/", {"room_offered": ""})
    assert Room.objects.count() == 2


def test_a_typed_number_is_dealt_whatever_the_difficulty(client):
    client.post("/host/", {"deal": "11982", "difficulty": "easy"})
    assert Game.objects.get().deal == 11982
    assert client.post("/host/", {"difficulty": "brutal"}).status_code == 400


def test_a_daily_attempt_is_continued_and_never_offered_to_be_dealt_over(client):
    code = play_daily(client)
    assert play_daily(client) == code
    assert Game.objects.count() == 1
    Game.objects.update(nodes=2)
    assert offered_room(client) is None
    assert play_daily(client, variant="pyramid") != code


def test_a_daily_deal_ends_no_game_under_way_however_old(client, set_time):
    under_way = saved_game(new_person(browser=client), "playing").room.code
    code = play_daily(client)
    assert code != under_way
    Game.objects.filter(room__code=code).update(nodes=5)
    set_time("2026-03-12T12:00")
    assert play_daily(client, "2026-03-12") not in (code, under_way)


def test_hosting_over_a_game_under_way_asks_first_and_only_for_that_game(client):
    driver = RoomDriver(new_person(browser=client))
    driver.move("6S", "a")
    form = {"room": offered_room(client), "deal": "617"}
    for unanswered in {}, {"ends": "another game"}:
        question = client.post("/host/", form | unanswered).text
        assert "End the game under way?" in question
        assert (driver.state.deal, Game.objects.count()) == (1, 1)
    assert "End the game" not in Client().post("/host/", form).text

    answer = dict(re.findall(r'name="(\w+)" value="(\w*)"', question))
    client.post("/host/", answer)
    assert driver.state.deal == 617


def test_untouched_deals_leave_no_rooms_behind(client, set_time):
    real = saved_game(new_person(browser=client), "playing").room
    set_time("2026-03-10T12:01")
    for variant in "freecell", "klondike", "spider1", "pyramid", "klondike3":
        play_daily(client, variant=variant)
    for deal in 1, 617:
        client.post("/host/", {"deal": deal})
    assert Room.objects.count() == 2
    assert f'href="/r/{real.code}/">Continue your game' in client.get("/").text


def test_a_room_that_has_been_talked_in_is_not_taken_for_another_pages_deal(client):
    client.post("/host/")
    Room.objects.update(last_line=1)
    client.post("/host/", {"deal": 1})
    assert Room.objects.count() == 2


def test_a_daily_deal_spares_a_room_in_which_a_game_is_being_presented(client):
    host = new_person(browser=client)
    driver = RoomDriver(host)
    present(driver.id, host, Present(type="present", id="1", game=driver.state.game, at=1))
    assert play_daily(client) != Room.objects.get(id=driver.id).code


def test_results_are_counted_by_week_back_from_today(client):
    person = new_person(browser=client)
    for days_ago, status in (0, "won"), (6, "unfinished"), (7, "won"), (83, "won"), (84, "won"):
        game = saved_game(person, status)
        Game.objects.filter(id=game.id).update(active_at=timezone.now() - timedelta(days_ago))
    weeks = recent_weeks(totals_of(person.id), "all")
    assert [(week.start, week.wins, week.played) for week in weeks if week.played] == [
        (date(2026, 3, 4), 1, 2),
        (date(2026, 2, 25), 1, 1),
        (date(2025, 12, 17), 1, 1),
    ]
    assert "<td>March 4</td><td>1</td><td>2</td>" in client.get("/games/").text
