"""What the home page and My games offer to someone who has played before."""

import re
from datetime import date, timedelta

import pytest
from django.utils import timezone

from games.actions.lesson.presenting import present
from games.models import Game, Room
from games.protocol.commands import Present
from games.queries.history import recent_weeks
from games.queries.tallies import totals_of
from games.rules.deal_tables import graded_deals
from tests.actions.table import Table
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.usefixtures("set_time")


def offered_room(client):
    found = re.search(r'name="room" value="(\w+)" checked', client.get("/").text)
    return found and found[1]


def play_daily(client, day="2026-03-10", **form):
    return client.post("/daily/", {"date": day, **form}).url.split("/")[2]


def test_the_home_page_offers_the_players_room_and_a_plain_post_still_opens_one(client):
    assert offered_room(client) is None
    client.post("/host/")
    for _ in range(5):
        client.post("/host/", {"room": offered_room(client), "difficulty": "hard"})
    assert Game.objects.get(status="playing").deal in graded_deals("freecell", "hard")
    client.post("/host/")
    assert Room.objects.count() == 2


def test_a_typed_number_is_dealt_whatever_the_difficulty(client):
    client.post("/host/", {"deal": "11982", "difficulty": "easy"})
    assert Game.objects.get().deal == 11982
    assert client.post("/host/", {"difficulty": "brutal"}).status_code == 400


def test_a_daily_attempt_is_continued_and_never_offered_to_be_dealt_over(client):
    code = play_daily(client)
    assert play_daily(client) == code
    assert Game.objects.count() == 1
    assert offered_room(client) is None
    assert play_daily(client, variant="pyramid") != code


def test_a_daily_deal_takes_a_room_that_was_left_and_spares_a_game_under_way(client, set_time):
    under_way = saved_game(new_person(browser=client), "playing").room.code
    code = play_daily(client)
    assert code != under_way
    Game.objects.filter(room__code=code).update(nodes=5)
    set_time("2026-03-12T12:00")
    assert play_daily(client, "2026-03-12") == code


def test_a_daily_deal_spares_a_room_in_which_a_game_is_being_presented(client):
    host = new_person(browser=client)
    table = Table(host)
    present(table.id, host, Present(type="present", id="1", game=table.state.game, at=1))
    assert play_daily(client) != Room.objects.get(id=table.id).code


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
