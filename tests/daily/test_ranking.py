"""Which attempts are ranked, through the actions and with a clock that the test sets."""

from datetime import date
from functools import cache

import pytest
from django.utils import timezone

from games.actions import pruning
from games.actions.daily import set_listed
from games.actions.play.commands import play
from games.actions.play.saved_games import delete_game
from games.actions.players.device_links import create_device_link, redeem_device_link
from games.actions.rooms.hand_over import make_host
from games.actions.rooms.hosting import delete_room
from games.actions.transactions import locked_room
from games.actions.verdicts.assistance import assist
from games.models import DailyResult, Game, Player, Room
from games.protocol.commands import MakeMove
from games.queries.daily import own_daily, standings
from games.rules import deal
from games.rules.daily import daily_deal
from games.solver import solve
from tests.support.driver import RoomDriver, guest, refused
from tests.support.records import new_person

DAY = date(2026, 3, 10)
NUMBER = daily_deal("freecell", DAY)

pytestmark = pytest.mark.usefixtures("set_time")


@cache
def line():
    return solve(deal(NUMBER)).moves


def attempt(host=None):
    driver = RoomDriver(host)
    driver.send("deal", daily=DAY.isoformat(), listed=True)
    return driver


def make_moves(driver, moves):
    for seq, (card, to) in enumerate(((each.card, each.to) for each in moves), driver.state.seq):
        play(driver.id, driver.host, MakeMove(type="move", id=str(seq), seq=seq, card=card, to=to))
    return driver


def win(driver):
    assert make_moves(driver, line()).state.status == "won"
    return driver


def listed(reader=None):
    return standings(DAY, "freecell", reader and reader.id)


def own(person):
    return own_daily(person.id, DAY, "freecell")


def hand_over(driver, person):
    with locked_room(driver.id) as room:
        make_host(room, person)
    driver.host = person


def test_time_runs_from_the_deal_through_a_restart_and_the_fastest_is_first(set_time):
    slow = make_moves(attempt(), line()[:1])
    set_time("2026-03-10T12:05")
    slow.send("jump", node=0)
    fast = attempt()
    set_time("2026-03-10T12:07")
    win(slow), win(fast)
    assert [(each.name, each.time, each.moves) for each in listed()] == [
        (fast.host.name, 120_000, len(line())),
        (slow.host.name, 420_000, len(line())),
    ]


@pytest.mark.parametrize(
    "end",
    [
        lambda driver: driver.send("deal"),
        lambda driver: delete_game(driver.game.id, driver.host),
        lambda driver: delete_room(driver.id, driver.host),
        lambda driver: hand_over(driver, guest()),
    ],
    ids=["dealt again", "game deleted", "room deleted", "handed over"],
)
def test_a_second_attempt_fills_the_calendar_and_is_not_ranked(end):
    first = attempt()
    host = first.host
    end(first)
    win(attempt(host))
    assert listed() == []
    assert own(host).won == [DAY]


def test_a_game_that_changed_hands_is_ranked_for_nobody():
    driver, friend = attempt(), guest()
    founder = driver.host
    hand_over(driver, friend)
    hand_over(driver, founder)
    win(driver), win(attempt(friend))
    assert listed() == []


def test_a_win_after_help_or_after_practice_on_the_same_cards_is_not_ranked():
    assisted, advised = attempt(), attempt()
    assist(assisted.id, assisted.host, assisted.state.seq)
    Game.objects.filter(id=advised.game.id).update(advised=True)
    practised = attempt(make_moves(RoomDriver(deal=NUMBER), line()[:1]).host)
    hinted = RoomDriver(deal=NUMBER)
    assist(hinted.id, hinted.host, hinted.state.seq)
    for driver in assisted, advised, practised, attempt(hinted.host):
        assert not own(driver.host).attempt.rankable
        win(driver)
    assert listed() == []


@pytest.mark.parametrize(
    ("dealt", "won", "on_the_day"),
    [
        ("2026-03-09T10:00", "2026-03-11T11:59", True),
        ("2026-03-11T11:59", "2026-03-11T12:00", False),
    ],
)
def test_a_day_lasts_for_as_long_as_it_is_that_date_anywhere(set_time, dealt, won, on_the_day):
    set_time("2026-03-09T09:59")
    with refused("not_found"):
        attempt()
    set_time(dealt)
    driver = attempt()
    set_time(won)
    record = own(win(driver).host)
    assert bool(listed()) == on_the_day
    assert (record.won, record.caught_up) == (([DAY], []) if on_the_day else ([], [DAY]))


AUCKLAND, LOS_ANGELES = 13 * 60, -7 * 60


def attempt_on_page(client, person, **form):
    """The page deals in the person's idle room."""
    driver = RoomDriver(person) if not Room.objects.filter(host=person.id).exists() else None
    response = client.post("/daily/", {"date": DAY, "listed": "on", **form})
    assert response.status_code == 302
    return driver


@pytest.mark.parametrize(
    ("offset", "dealt", "won", "on_the_day"),
    [
        (AUCKLAND, "2026-03-09T11:00", "2026-03-10T10:59", True),
        (AUCKLAND, "2026-03-10T10:59", "2026-03-10T11:00", False),
        (AUCKLAND, "2026-03-10T12:00", "2026-03-10T12:01", False),
        (LOS_ANGELES, "2026-03-10T07:00", "2026-03-11T06:59", True),
        (LOS_ANGELES, "2026-03-11T06:59", "2026-03-11T07:00", False),
    ],
)
def test_on_the_page_a_day_is_the_players_own(client, set_time, offset, dealt, won, on_the_day):
    set_time(dealt)
    driver = attempt_on_page(client, new_person(browser=client), utc_offset=offset)
    set_time(won)
    assert own(driver.host).attempt.rankable == on_the_day
    record = own(win(driver).host)
    assert bool(listed()) == on_the_day
    assert (record.won, record.caught_up) == (([DAY], []) if on_the_day else ([], [DAY]))


@pytest.mark.parametrize(("offset", "status"), [(LOS_ANGELES, 404), (9999, 400), ("x", 400)])
def test_the_page_deals_no_day_that_has_not_begun_for_the_player(client, set_time, offset, status):
    set_time("2026-03-10T06:59")
    assert client.post("/daily/", {"date": DAY, "utc_offset": offset}).status_code == status
    assert not Room.objects.exists()


@pytest.mark.parametrize(("hours_ago", "on_the_day"), [(30, True), (1, False), (10**9, True)])
def test_a_win_belongs_to_the_day_on_which_it_was_made(client, set_time, hours_ago, on_the_day):
    driver = attempt_on_page(client, new_person(browser=client), utc_offset=0)
    *moves, last = line()
    make_moves(driver, moves)
    set_time("2026-03-11T20:00")
    driver.move(last.card, last.to, age=hours_ago * 3_600_000)
    assert own(driver.host).won == ([DAY] if on_the_day else [])
    assert [each.time for each in listed()] == ([32 * 3_600_000] if on_the_day else [])


def test_an_untouched_attempt_that_a_page_dealt_over_goes_on_with_its_time(client, set_time):
    win(attempt())
    driver = attempt_on_page(client, new_person(browser=client))
    attempt_on_page(client, driver.host, variant="pyramid")
    assert own(driver.host).attempt.rankable
    assert listed(driver.host)[0].game is None
    set_time("2026-03-10T12:05")
    attempt_on_page(client, driver.host)
    assert own(win(driver).host).attempt.time == 300_000


def test_replays_are_named_after_ones_own_attempt_or_the_day(set_time):
    game, reader = win(attempt()).game.id, attempt()
    assert [listed(each)[0].game for each in (None, guest(), reader.host)] == [None] * 3
    delete_game(reader.game.id, reader.host)
    assert listed(reader.host)[0].game == game
    set_time("2026-03-11T12:00")
    assert listed()[0].game == game


def test_a_result_outlasts_its_game_and_only_its_player_or_the_operator_unlists_it():
    driver = win(attempt())
    delete_game(driver.game.id, driver.host)
    assert [each.game for each in listed(driver.host)] == [None]
    set_listed(driver.host, DAY, "freecell", listed=False)
    assert listed() == []
    set_listed(driver.host, DAY, "freecell", listed=True)
    Player.objects.update(suspended_at=timezone.now())
    assert listed() == []
    Player.objects.update(suspended_at=None)
    assert len(listed()) == 1
    DailyResult.objects.update(barred=True)
    assert listed() == []


def test_a_server_without_public_lists_has_no_standings(settings):
    driver = win(attempt())
    settings.FREECELL_PUBLIC_LISTS = False
    assert listed() == []
    assert own(driver.host).attempt.moves == len(line())


@pytest.mark.parametrize("winner_is_the_browser", [True, False])
@pytest.mark.parametrize("later_moves", [0, 1])
def test_merging_keeps_a_ranked_win_over_a_deal_that_was_only_opened_before_it(
    set_time, winner_is_the_browser, later_moves
):
    opened, winner = attempt(), win(attempt()).host
    set_time("2026-03-10T13:00")
    make_moves(opened, line()[:later_moves])
    player, browser = (opened.host, winner) if winner_is_the_browser else (winner, opened.host)
    redeem_device_link(create_device_link(player)[0], browser, bring=True)
    assert [(each.person, each.moves) for each in listed()] == [(player.id, len(line()))]


def test_merging_keeps_the_attempt_that_was_played_first_and_any_win():
    player, browser = make_moves(attempt(), line()[:1]).host, win(attempt()).host
    redeem_device_link(create_device_link(player)[0], browser, bring=True)
    assert DailyResult.objects.get().player_id == player.id
    assert (listed(), own(player).won) == ([], [DAY])


def test_pruning_keeps_a_player_whose_only_trace_is_a_recent_result():
    driver, cutoff = attempt(), timezone.now()
    delete_room(driver.id, None)
    Game.objects.all().delete()
    Player.objects.update(created_at=cutoff.replace(year=2020))
    for year, due in (2027, 0), (2020, 1):
        DailyResult.objects.update(created_at=cutoff.replace(year=year))
        [players] = pruning.plan(cutoff, rooms=False, unfinished=False, won=False, players=True)
        assert len(players) == due
